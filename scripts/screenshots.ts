// Remakes the pictures in docs/images from the sample lesson. After a build: npm run screenshots
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "playwright/test";
import { launchApp, ROOT } from "../e2e/harness/app.ts";
import { setTheme } from "../e2e/harness/looks.ts";
import { sealedEnv, serveDeadEnd } from "../e2e/harness/site.ts";
import { button, checkStatus, choose, chooseFromMenu, openSample, row, SAMPLE } from "../e2e/window.ts";

const images = process.argv[2] ?? join(ROOT, "docs/images");
const library = await mkdtemp(join(tmpdir(), "path-manager-pictures-"));
const outside = await serveDeadEnd();
const app = await launchApp(sealedEnv(library, outside));
const { window } = app;

async function picture(name: string, subject: Page | Locator): Promise<void> {
  await window.mouse.move(0, 0);
  await subject.screenshot({ path: join(images, `${name}.png`), animations: "disabled" });
}

async function pictureDialog(name: string, showing: string): Promise<void> {
  const dialog = window.getByRole("dialog");
  await dialog.getByText(showing).first().waitFor();
  // Square, with an edge, to stand on a white page.
  await window.locator(".dialog").evaluate(({ style }) => (style.borderRadius = "0"));
  await dialog.evaluate(({ style }) => Object.assign(style, { outline: "1px solid #c9cdd6", outlineOffset: "-1px" }));
  await picture(name, dialog);
  await window.keyboard.press("Escape");
}

try {
  await app.resize(1180, 720);
  await setTheme(window, "light");
  await openSample(window);
  await button(window, "Let a term pass").click();
  await row(window, SAMPLE.offTopic).getByText("Off topic").waitFor();
  await row(window, SAMPLE.moved).getByText("found the same page").waitFor();
  await checkStatus(window).getByText("Check finished").waitFor();
  await choose(window, SAMPLE.revised);
  await window.getByRole("insertion").first().waitFor();
  await picture("window", window);

  await app.resize(1024, 700);
  await choose(window, SAMPLE.pinned);
  await button(window, "See what changed").click();
  await pictureDialog("comparison", "Edited");

  await row(window, SAMPLE.deleted).getByRole("img", { name: "Broken" }).click();
  await pictureDialog("replace", "No copy of this page was found");

  await chooseFromMenu(window, "More for this path", "How the pages fit…");
  await pictureDialog("context", "Subject words");

  await button(window, "Ready for class?").click();
  await pictureDialog("ready", "Fix first");
} finally {
  await app.close();
  outside.close();
  await rm(library, { recursive: true, force: true });
}
