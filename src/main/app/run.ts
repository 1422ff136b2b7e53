import { rmSync } from "node:fs";
import { app, powerMonitor } from "electron";
import { API_CHECKS, callChecked } from "./arguments.ts";
import { closeLibrary, library } from "./current-library.ts";
import { log } from "./log.ts";
import { answerMainWindow } from "./main-window.ts";
import { inProfile } from "./profile.ts";
import { shellApi } from "./shell-api.ts";
import { inTray } from "./tray.ts";

/** Just after waking, the network is often not back yet. */
const WAKING_MS = 10_000;

/** Everything that the window did not have to wait for. */
export function run(): void {
  log(`Path Manager ${app.getVersion()} started.`);
  // Only previews and the reader have a session on disk. They wipe it as they close, which a crash prevents.
  rmSync(inProfile("Partitions"), { recursive: true, force: true });
  answerMainWindow(async (name, args) =>
    callChecked(API_CHECKS, { ...(await library()).api, ...shellApi }, name, args),
  );
  void library();

  powerMonitor.on("resume", () => setTimeout(async () => (await library()).watching.tick(), WAKING_MS));
  app.on("window-all-closed", () => {
    if (process.platform !== "darwin" && !inTray()) app.quit();
  });
  app.once("will-quit", (event) => {
    event.preventDefault();
    void closeLibrary().finally(() => app.exit());
  });
}
