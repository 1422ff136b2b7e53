import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ARGUMENTS, PROGRAM } from "./harness/app.ts";
import { expect, test } from "./harness/index.ts";
import { writeTable } from "./harness/lessons.ts";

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
  await expect(app.window.getByRole("heading", { name: "Welcome" })).toBeVisible();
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

test("a text field has a menu to cut, copy and paste", async ({ app }) => {
  await app.menu("paste-links");
  const field = app.window.getByRole("dialog").getByRole("textbox").first();
  await field.fill("rivers");
  await field.selectText();
  await field.click({ button: "right", position: { x: 20, y: 14 } });
  expect((await app.answer(null)).buttons).toEqual(expect.arrayContaining(["Cut", "Copy", "Select All"]));
});
