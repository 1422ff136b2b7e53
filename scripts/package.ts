// Runs electron-builder, on the runtime that ELECTRON_OVERRIDE_DIST_PATH names if there is one. Arguments are passed on.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
const runtime = folder
  ? [`-c.electronDist=${folder}`, `-c.electronVersion=${readFileSync(join(folder, "version"), "utf8").trim()}`]
  : [];
const builder = ["node_modules/electron-builder/cli.js", "--publish=never", ...runtime, ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, builder, { stdio: "inherit" }).status ?? 1;
