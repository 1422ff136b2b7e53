/** From launch until the app has drawn its list of pages, beside the time until an empty Electron window has drawn. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { electronBinary, sandboxFlags } from "../../scripts/desktop.ts";
import type { Bench } from "./commands.ts";
import { median, repeated, ROOT, scratch, show } from "./figures.ts";

const RUNS = 15;

function write(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

const drawn = `new Promise(function look(done) {
  requestAnimationFrame(() => (document.querySelector("[role=option]") ? setTimeout(done) : look(done)));
})`;
const watcher = write(
  "watcher.cjs",
  `const { app } = require("electron");
  process.argv = process.argv.filter((argument) => argument !== __filename);
  app.on("web-contents-created", (_, contents) => contents.once("dom-ready", async () => {
    await contents.mainFrame.executeJavaScript(${JSON.stringify(drawn)});
    console.log("drawn");
    app.quit();
  }));`,
);
const empty = write(
  "empty.cjs",
  `const { app, BrowserWindow } = require("electron");
  app.setPath("userData", __dirname + "/profile");
  app.on("session-created", (session) => session.setSpellCheckerLanguages([]));
  app.whenReady().then(() =>
    new BrowserWindow({ width: 1280, height: 820 }).loadFile(${JSON.stringify(write("empty.html", "<p role=option>Empty"))}));`,
);

const electron = electronBinary()!;

async function start(app: string, env: NodeJS.ProcessEnv): Promise<number> {
  const started = performance.now();
  const child = spawn(electron, [...sandboxFlags, "-r", watcher, app], { env, stdio: ["ignore", "pipe", "ignore"] });
  await once(child.stdout, "data");
  const taken = performance.now() - started;
  await once(child, "exit");
  return taken;
}

export async function appStart({ env }: Bench): Promise<void> {
  const rounds = await repeated(RUNS, async () => ({ bare: await start(empty, env), ours: await start(ROOT, env) }));
  console.log(`The app's start, with 10,000 pages; the median of ${RUNS} runs`);
  show("an empty Electron window", median(rounds.map(({ bare }) => bare)), "ms");
  show("Path Manager", median(rounds.map(({ bare, ours }) => ours / bare)), "× that", 1.5);
}
