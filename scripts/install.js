// Installs the dependencies if one is missing or is not the lock file's version.
// This alone runs on the machine's own Node. It installs Node 24, which every later step of an npm script uses.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {});
const { dependencies, devDependencies } = read("package.json");
const { packages } = read("package-lock.json");

const isInstalled = (name) =>
  read(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`]?.version;

// npm writes this file last, so an install that was cut short lacks it.
const finished = existsSync("node_modules/.package-lock.json");

if (!finished || !Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing what Path Manager needs. This happens once, and can take a few minutes.");
  const { status } = spawnSync("npm install --include=dev --no-save --loglevel=error", {
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
