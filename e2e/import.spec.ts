import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./harness/index.ts";
import { article, RIVERS } from "./harness/lessons.ts";
import { button, choose, dialog, entry, pane, titles, toast } from "./window.ts";

test("a handout comes in without what she unticks, and goes back repaired", async ({ app, site, folder }) => {
  const { window } = app;
  site.pages["/source"] = article("The source", ...RIVERS.source);
  site.pages["/bends"] = article("Meanders", ...RIVERS.meander);
  site.pages["/meanders"] = (_, response) => response.writeHead(301, { location: "/bends" }).end();
  const handout = `Start at [the source](${site.url}/source), then study [meanders](${site.url}/meanders).

Have a [break](${site.url}/games), or [write to me](mailto:teacher@school.example).`;
  const file = join(folder, "Rivers.md");
  await writeFile(file, handout);

  await app.menu("import");
  await app.answer([file]);
  await expect(dialog(window, "Import")).toContainText(/1 item was skipped.*mailto:.*email address/);
  await window.getByRole("checkbox", { name: "break" }).uncheck();
  await button(window, "Import 2 links").click();
  await expect(titles(window)).toHaveText(["the source", "meanders"]);

  await choose(window, "meanders");
  await button(pane(window), "Use the new address").click();
  await entry(window, "Still to change").click();
  await button(window, "Copy new address").click();
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(`${site.url}/bends`);

  const repaired = join(folder, "Repaired.md");
  await button(window, "Save a repaired copy…").click();
  await app.answer(repaired);
  await expect(toast(window)).toContainText("1 address changed");
  expect(await readFile(repaired, "utf8")).toBe(handout.replace("/meanders", "/bends"));
  expect(await readFile(file, "utf8")).toBe(handout);

  await window.getByRole("checkbox", { name: "meanders" }).check();
  await expect(entry(window, "Still to change")).toHaveText("Still to change");
});

test("pasted text keeps the links behind its words, and its subject is offered as a name", async ({ app, site }) => {
  const { window } = app;
  for (const [name, text] of Object.entries(RIVERS)) site.pages[`/${name}`] = article(name, ...text);
  const copied = {
    text: `Read about bends, and then ${site.url}/delta`,
    html: `<p>Read about <a href="${site.url}/meander">bends</a>, and then ${site.url}/delta</p>`,
  };
  await expect(button(window, /Paste links/)).toBeVisible();
  await window.evaluate(({ text, html }) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    clipboardData.setData("text/html", html);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, copied);
  await button(window, "Import 2 links").click();
  await expect(titles(window)).toHaveText(["bends", "delta"]);

  await button(window, /^Name it “.*river/i).click();
  await expect(window.getByLabel("Path name")).toHaveValue(/river/i);
});

test("a dropped file and a page of links are previewed, and text with no link loses nothing", async ({
  app,
  site,
  folder,
}) => {
  const { window } = app;
  const file = join(folder, "Coasts.txt");
  await writeFile(file, `${site.url}/cliffs`);
  await expect(button(window, /Paste links/)).toBeVisible();
  const chromium = await window.context().newCDPSession(window);
  const drag = { x: 200, y: 100, data: { items: [], files: [file], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver"] as const)
    await chromium.send("Input.dispatchDragEvent", { type, ...drag });
  await expect(window.getByText("Drop to import")).toBeVisible();
  await chromium.send("Input.dispatchDragEvent", { type: "drop", ...drag });
  await button(window, "Import 1 link").click();
  await expect(entry(window, "Coasts")).toBeVisible();

  await button(window, "Import").click();
  await window.getByLabel("Or paste them").fill("Nothing to see here");
  await button(window, "Continue").click();
  await expect(dialog(window, "Import").getByRole("alert")).toContainText(/no .*(link|address)/i);
  await button(dialog(window, "Import"), "Cancel").click();
  await expect(window.getByLabel("Or paste them")).toHaveValue("Nothing to see here");

  site.pages["/list"] = article("Reading list", `<a href="/source">The source</a>`, `<a href="/delta">Deltas</a>`);
  await window.getByLabel("Or paste them").fill(`${site.url}/list`);
  await window.getByLabel("This is a page of links").check();
  await button(window, "Continue").click();
  await button(window, "Import 2 links").click();
  await expect(titles(window)).toHaveText(["The source", "Deltas"]);
  await expect(window.getByRole("dialog")).toHaveCount(0);
});
