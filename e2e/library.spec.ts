/** Backups, and a library that cannot be opened as it is. */
import { copyFileSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { libraryFile } from "../src/main/store/database.ts";
import { expect, test, type App } from "./harness/index.ts";
import { writeTable } from "./harness/lessons.ts";
import { button, entry, toast } from "./window.ts";

const pathNames = async (app: App) => (await app.call("overview")).paths.map(({ name }) => name);

test("Settings backs up into a folder of her choice, and restores from the list or a file", async ({ app, folder }) => {
  const { window } = app;
  const stick = join(folder, "stick");
  await app.call("createPath", "Rivers");
  await app.menu("settings");
  await window.getByRole("tab", { name: "Backups" }).click();
  await button(window, "Choose a folder…").click();
  await app.answer(stick);
  await expect(window.getByRole("tabpanel")).toContainText(stick);
  await button(window, "Back up now").click();
  await expect(button(window, "Restore…")).toHaveCount(1);
  expect((await app.call("backups"))[0]!.file).toContain(stick);

  await app.call("createPath", "Glaciers");
  const { file: later } = await app.call("backUp");
  await app.call("createPath", "Coasts");
  await expect(button(window, "Restore…")).toHaveCount(2);
  await button(window, "Restore…").last().click();
  await app.answer("Restore");
  await expect(toast(window)).toContainText("Restored");
  expect(await pathNames(app)).toEqual(["Rivers"]);

  await button(window, "Restore from a file…").click();
  await app.answer(later);
  await app.answer("Restore");
  await expect.poll(() => pathNames(app)).toEqual(["Rivers", "Glaciers"]);

  await button(window, "Use the library’s folder").click();
  await expect(window.getByRole("tabpanel")).toContainText("Beside your library");
});

test("the oldest daily backup can be restored on a day when another is due", async ({ app, env }) => {
  await app.call("createPath", "Rivers");
  const { file } = await app.call("backUp");
  const ofDay = (day: number) =>
    join(env.PATH_MANAGER_DATA_DIR!, `backups/library-2020-03-0${day}T08-00-00-000Z-daily.sqlite`);
  renameSync(file, ofDay(1));
  for (let day = 2; day <= 7; day++) copyFileSync(ofDay(1), ofDay(day));
  await app.call("createPath", "Glaciers");
  await Promise.all([app.call("restore", ofDay(1)), app.answer("Restore")]);
  expect(await pathNames(app)).toEqual(["Rivers"]);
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

test("a backup can take the place of a newer version's library, which is kept", async ({
  launch,
  cli,
  env,
  folder,
  site,
}) => {
  const library = env.PATH_MANAGER_DATA_DIR!;
  await cli("import", writeTable(folder, site.url));
  await cli("backup");
  new Database(libraryFile(library)).exec("pragma user_version = 9999").close();
  const newer = readFileSync(libraryFile(library));

  const app = await launch();
  await app.answer("Restore Latest Backup");
  await expect(entry(app.window, "Glaciers")).toBeVisible();
  const kept = readdirSync(library).find((name) => /^newer-.*sqlite$/.test(name))!;
  expect(readFileSync(join(library, kept))).toEqual(newer);
});

test("a library that can only be read says so, shows her paths, and refuses an edit in words", async ({
  launch,
  cli,
  env,
  folder,
  site,
}) => {
  test.skip(process.platform === "win32", "There, a symbolic link needs an administrator.");
  await cli("import", writeTable(folder, site.url));
  // Root may write anywhere. But SQLite follows no link to its log, and so cannot make one here.
  symlinkSync(join(folder, "nowhere"), `${libraryFile(env.PATH_MANAGER_DATA_DIR!)}-wal`);

  const app = await launch();
  expect(await app.answer("OK")).toMatchObject({ message: "Nothing can be saved" });
  await entry(app.window, "Glaciers").click();
  await app.window.getByLabel("Your note").fill("Look at the map");
  await expect(toast(app.window).getByRole("alert")).toContainText("Nothing can be saved");
  await expect(app.window.getByLabel("Your note")).toHaveValue("Look at the map");
});
