// Runs the main end-to-end test, or the ones named, on the app that `npm run package` left in dist/.
// Playwright needs Node's inspector, which a fuse turns off, so it drives a copy with that one fuse on again.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { flipFuses, FuseV1Options, FuseVersion } from "@electron/fuses";

const PACKED: Record<string, [folder: string, program: string]> = {
  linux: ["linux-unpacked", "path-manager-app"],
  win32: ["win-unpacked", "Path Manager.exe"],
  darwin: [process.arch === "arm64" ? "mac-arm64" : "mac", "Path Manager.app/Contents/MacOS/Path Manager"],
};

const [folder, name] = PACKED[process.platform]!;
const copy = mkdtempSync(join(tmpdir(), "path-manager-package-"));
try {
  cpSync(join("dist", folder), copy, { recursive: true, verbatimSymlinks: true });
  const program = join(copy, name);
  await flipFuses(program, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: process.platform === "darwin",
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
  const tests = process.argv.length > 2 ? process.argv.slice(2) : ["main-job"];
  const playwright = ["scripts/with-display.ts", "node_modules/playwright/cli.js", "test", ...tests];
  const env = { ...process.env, PATH_MANAGER_PACKED_APP: program };
  process.exitCode = spawnSync(process.execPath, playwright, { stdio: "inherit", env }).status ?? 1;
} finally {
  rmSync(copy, { recursive: true, force: true });
}
