import { type App, expect, type Site, test } from "./harness/index.ts";
import { article, RIVERS } from "./harness/lessons.ts";
import { button, choose, chooseFromMenu, dialog, entry, openSample, pane, row, rows, titles, toast } from "./window.ts";

async function writePath({ window }: App, site: Site): Promise<void> {
  for (const [name, text] of Object.entries(RIVERS)) site.pages[`/${name}`] = article(name, ...text);
  await button(window, "start with an empty path").click();
  await dialog(window, "New path").getByLabel("Name", { exact: true }).fill("Rivers");
  await dialog(window, "New path").getByLabel("Course").fill("Geography");
  await button(window, "Create").click();
  await window.getByLabel("Add a page").fill(
    Object.keys(site.pages)
      .map((path) => site.url + path)
      .join(" "),
  );
  await window.keyboard.press("Enter");
  await expect(titles(window)).toHaveText(["source", "meander", "delta"]);
}

test("pages are added, dragged, moved and removed, and each step can be undone", async ({ app, site }) => {
  const { window } = app;
  await writePath(app, site);
  await row(window, "delta").dragTo(row(window, "source"), { targetPosition: { x: 100, y: 5 } });
  await expect(titles(window)).toHaveText(["delta", "source", "meander"]);

  await app.call("createPath", "Coasts");
  await row(window, "delta").dragTo(entry(window, "Coasts"));
  await expect(toast(window)).toContainText("Moved 1 page to Coasts");
  await expect(titles(window)).toHaveText(["source", "meander"]);

  await row(window, "meander").click({ button: "right" });
  await app.answer("Remove from path");
  await expect(titles(window)).toHaveText(["source"]);

  await app.menu("undo");
  await expect(titles(window)).toHaveText(["source", "meander"]);
  await app.menu("undo");
  await expect(titles(window)).toHaveText(["delta", "source", "meander"]);
  await app.menu("redo");
  await entry(window, "Coasts").click();
  await expect(titles(window)).toHaveText(["delta"]);

  await choose(window, "delta");
  await chooseFromMenu(window, "More for this page", "Move to another path…");
  await button(window, "Move").click();
  await expect(window.getByText("No pages yet")).toBeVisible();
});

test("paths and courses are renamed, dated, duplicated, put away and deleted", async ({ app, site }) => {
  const { window } = app;
  await writePath(app, site);
  await window.getByLabel("Path name").fill("Rivers and lakes");
  await expect(entry(window, "Rivers and lakes")).toBeVisible();

  await button(window, "Set class date").click();
  await window.getByLabel("Class date").fill("2040-03-15");
  await button(window, "Save").click();
  await expect(button(window, /Class on .*15.*2040/)).toBeVisible();

  await chooseFromMenu(window, "More for this path", "Duplicate");
  await expect(window.getByLabel("Path name")).toHaveValue("Rivers and lakes (copy)");
  await chooseFromMenu(window, "More for this path", "Delete");
  await expect(entry(window, "(copy)")).toBeHidden();
  await button(toast(window), "Undo").click();
  await expect(rows(window)).toHaveCount(3);

  await entry(window, "Geography").click();
  await chooseFromMenu(window, "More for this course", "Rename…");
  await dialog(window, "Rename course").getByLabel("Name").fill("Year 8");
  await button(window, "Rename").click();
  await expect(window.getByRole("heading", { name: "Year 8" })).toBeVisible();
  await chooseFromMenu(window, "More for this course", "Put away");
  await expect(entry(window, "Rivers")).toHaveCount(0);
  await entry(window, "Put away").click();
  await expect(entry(window, "Rivers")).toHaveCount(2);
});

test("a note survives changes to the library as she types, and closing the app", async ({ launch, site }) => {
  const app = await launch();
  await writePath(app, site);
  await choose(app.window, "meander");
  const note = pane(app.window).getByLabel("Your note");
  for (const [index, words] of ["Sketch ", "a **billabong**", " here"].entries()) {
    await note.press("End");
    await note.pressSequentially(words);
    await app.call("createPath", `Other ${index}`);
    await expect(entry(app.window, `Other ${index}`)).toBeVisible();
  }
  await expect(pane(app.window).getByRole("strong")).toHaveText("billabong");

  // In a field, Undo is the field's own.
  await app.menu("undo");
  await expect(note).not.toHaveValue(/here$/);
  await expect(entry(app.window, "Other 2")).toBeVisible();
  await note.fill("Sketch a billabong now");
  await app.close();

  const { window } = await launch();
  await expect(pane(window).getByLabel("Title")).toHaveValue("meander");
  await expect(pane(window).getByLabel("Your note")).toHaveValue("Sketch a billabong now");
  await window.getByRole("searchbox").fill("billabong");
  await expect(titles(window)).toHaveText(["meander"]);
  await window.getByRole("searchbox").fill("distributaries");
  await expect(titles(window)).toHaveText(["delta"]);
});

test("a suggested page joins the end of the path", async ({ app: { window } }) => {
  await openSample(window);
  await chooseFromMenu(window, "More for this path", "Suggest more pages…");
  const suggestion = window.getByRole("checkbox").first();
  const title = await suggestion.getAttribute("aria-label");
  await suggestion.check();
  await button(window, "Add 1 page").click();
  await expect(titles(window).nth(9)).toHaveText(title!);
});

test("settings save themselves, and a wrong one is refused in words", async ({ app }) => {
  const { window } = app;
  await app.menu("settings");
  await window.getByLabel("Look for archived copies").uncheck();
  await window.getByRole("tab", { name: "Advanced" }).click();
  await window.getByLabel("Medium from").fill("20");
  await window.getByLabel("Similar pages wanted").fill("-3");
  await window.keyboard.press("Enter");
  await expect(toast(window).getByRole("alert")).toBeVisible();
  await expect(window.getByLabel("Similar pages wanted")).toHaveValue("10");
  expect(await app.call("settings")).toMatchObject({ archive: false, mediumChange: 0.2, similarResults: 10 });

  const searxng = window.getByRole("group", { name: "SearXNG" });
  await button(searxng, "Test").click();
  await expect(searxng.getByRole("status")).toContainText("SearXNG");

  const brave = window.getByRole("group", { name: "Brave" });
  await brave.getByPlaceholder("Paste your key").fill("made-up-key");
  await window.keyboard.press("Enter");
  await expect(brave.getByPlaceholder("A key is stored")).toHaveValue("");
  if (process.platform === "linux") await expect(brave).toContainText("no keychain");
  await button(brave, "Remove the key").click();
  await expect(brave.getByPlaceholder("Paste your key")).toBeVisible();
});
