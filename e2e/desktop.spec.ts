import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import { libraryFile } from "../src/main/store/database.ts";
import { ARGUMENTS, PROGRAM } from "./harness/app.ts";
import { expect, test, type App } from "./harness/index.ts";

const pathNames = async (app: App) => (await app.call("overview")).paths.map(({ name }) => name);

function writeTable(folder: string, siteUrl: string): string {
  const file = join(folder, "week 1.csv");
  writeFileSync(file, `path,url,title\nGlaciers,${siteUrl}/ice,How ice moves\n`);
  return file;
}

test("a second launch hands its file to the first and ends", async ({ app, env, folder, site }) => {
  writeTable(folder, site.url);
  await promisify(execFile)(PROGRAM, [...ARGUMENTS, "week 1.csv"], { env, cwd: folder });
  await expect(app.window.getByRole("dialog")).toContainText("Glaciers");
  expect(app.electron.windows()).toHaveLength(1);
});

test("a file named at launch is opened, and another library has an app of its own", async ({
  app,
  launch,
  folder,
  site,
}) => {
  const other = await launch({
    env: { PATH_MANAGER_DATA_DIR: join(folder, "other") },
    args: [writeTable(folder, site.url)],
  });
  await expect(other.window.getByRole("dialog")).toContainText("Glaciers");
  await expect(app.window.getByRole("dialog")).toBeHidden();
});

test("the open window shows what the command line changes", async ({ app, cli, folder, site }) => {
  await app.call("createPath", "Rivers");
  await cli("import", writeTable(folder, site.url));
  await expect(app.window.getByText("Glaciers").first()).toBeVisible();
  expect(await cli("list")).toContain("Rivers");
});

test("the window's size is remembered", async ({ launch }) => {
  const first = await launch();
  await first.resize(1010, 640);
  await first.close();
  const { window } = await launch();
  await expect.poll(() => window.evaluate(() => [innerWidth, innerHeight])).toEqual([1010, 640]);
});

test("the app outlives its window only if she chose the tray", async ({ app }) => {
  test.skip(process.platform === "darwin", "There, every app outlives its windows.");
  const closeWindow = () => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
  await app.call("changeSettings", { watchInTray: true });
  await app.window.evaluate(() => new Promise((done) => setTimeout(done, 1000)));
  await Promise.all([app.window.waitForEvent("close"), closeWindow()]);

  const reopened = app.electron.waitForEvent("window");
  await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById("settings")!.click());
  const window = await reopened;
  await expect(window.getByRole("dialog")).toContainText("Settings");
  await window.evaluate(`pathManager.call("changeSettings", { watchInTray: false })`);
  await Promise.all([app.electron.waitForEvent("close"), closeWindow()]);
});

test("on waking, what is due is checked, and one notification tells of it", async ({ app, cli, folder, site }) => {
  await cli("import", writeTable(folder, site.url));
  await app.call("overview");
  await app.electron.evaluate(({ powerMonitor }) => [powerMonitor.emit("resume"), powerMonitor.emit("resume")]);
  const notified = () => app.electron.evaluate(() => native.notified.map(({ title, body }) => `${title} ${body}`));
  await expect.poll(notified, { timeout: 40_000 }).toEqual([expect.stringContaining("Glaciers")]);
  expect(site.asked).toContain("/ice");
});

test("a backup is restored into the open window, after she confirms", async ({ app }) => {
  await app.call("createPath", "Rivers");
  const { file } = await app.call("backUp");
  await app.call("createPath", "Glaciers");
  await Promise.all([app.call("restore", file), app.answer("Cancel")]);
  await expect(app.window.getByText("Glaciers").first()).toBeVisible();
  await Promise.all([app.call("restore", file), app.answer("Restore")]);
  await expect(app.window.getByText("Glaciers")).toHaveCount(0);
  expect(await pathNames(app)).toEqual(["Rivers"]);
});

test("a file that is no backup is refused, and the library stays open", async ({ app, folder, site }) => {
  await app.call("createPath", "Rivers");
  const refused = expect(app.call("restore")).rejects.toThrow("not a whole backup");
  await app.answer(writeTable(folder, site.url));
  await app.answer("Restore");
  await refused;
  expect(await pathNames(app)).toEqual(["Rivers"]);
});

test("a damaged library is announced and kept, and its backup is offered", async ({ launch, env }) => {
  const folder = env.PATH_MANAGER_DATA_DIR!;
  const before = await launch();
  await before.call("createPath", "Rivers");
  await before.call("backUp");
  await before.close();
  const damaged = readFileSync(libraryFile(folder)).subarray(0, 5000);
  writeFileSync(libraryFile(folder), damaged);

  const app = await launch();
  expect(await app.answer("Restore Latest Backup")).toMatchObject({ message: "Your library is damaged" });
  await expect(app.window.getByText("Rivers").first()).toBeVisible();
  const kept = readdirSync(folder).find((name) => /^damaged-.*sqlite$/.test(name))!;
  expect(readFileSync(join(folder, kept))).toEqual(damaged);
});

test("a library from a newer version is refused untouched", async ({ launch, cli, env, folder, site }) => {
  await cli("import", writeTable(folder, site.url));
  const file = libraryFile(env.PATH_MANAGER_DATA_DIR!);
  new Database(file).exec("pragma user_version = 9999").close();
  const before = readFileSync(file);

  const app = await launch();
  expect((await app.answer("Try Again")).detail).toContain("newer Path Manager");
  await Promise.all([app.electron.waitForEvent("close"), app.answer("Quit")]);
  expect(readFileSync(file)).toEqual(before);
});

test("a library whose folder cannot be made is explained", async ({ launch, folder, site }) => {
  const app = await launch({ env: { PATH_MANAGER_DATA_DIR: join(writeTable(folder, site.url), "library") } });
  const [, shown] = await Promise.all([app.electron.waitForEvent("close"), app.answer("Quit")]);
  expect(shown.detail).toContain("week 1.csv");
});

test("a text field has a menu to cut, copy and paste", async ({ app }) => {
  await app.menu("paste-links");
  const field = app.window.getByRole("dialog").getByRole("textbox").first();
  await field.fill("rivers");
  await field.selectText();
  await field.click({ button: "right", position: { x: 20, y: 14 } });
  expect((await app.answer(null)).buttons).toEqual(expect.arrayContaining(["Cut", "Copy", "Select All"]));
});
