/**
 * Tries each stated limit on the built command line, just below it and just past it, within 4 GB and 150 s. Every
 * request goes to a server on loopback. It needs Linux. Give words to run only the trials whose names hold one.
 *
 *   node bench/limits.ts [WORD...]
 */
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { serve } from "../src/main/web/testing/servers.ts";
import { FILE_TRIALS } from "./limits/files.ts";
import { PAGE_TRIALS } from "./limits/pages.ts";
import { CLI, scratch } from "./speed/figures.ts";

const MOST_BYTES = 4 * 2 ** 30;
const MOST_MS = 150_000;
const METER = join(import.meta.dirname, "speed/meter.js");

let page: RequestListener;
const proxy = await serve((request, response) =>
  request.url!.includes("/page") ? page(request, response) : response.writeHead(404).end(),
);

/** Its time, its peak memory and its last words. */
async function run(folder: string, ...args: string[]): Promise<string> {
  const services = ["HTTP_PROXY", "HTTPS_PROXY", "PATH_MANAGER_SEARXNG_URL", "PATH_MANAGER_ARCHIVE_URL"];
  const env = {
    ...Object.fromEntries(services.map((name) => [name, proxy.url])),
    PATH: process.env.PATH,
    PATH_MANAGER_DATA_DIR: join(folder, "library"),
    METER_FILE: join(mkdtempSync(join(folder, "meter-")), "peak"),
  };
  const command = [`--data=${MOST_BYTES}`, process.execPath, "--import", METER, CLI, ...args];
  const started = performance.now();
  const { promise, resolve } = Promise.withResolvers<string>();
  execFile("prlimit", command, { env, timeout: MOST_MS, maxBuffer: 2 ** 30 }, (error, out, err) => {
    const seconds = `${((performance.now() - started) / 1000).toFixed(1).padStart(6)} s`;
    if (error?.signal) return resolve(`${seconds}  KILLED by ${error.signal}`);
    const { peakMb } = JSON.parse(readFileSync(env.METER_FILE, "utf8")) as { peakMb: number };
    const words = err || (args[0] === "check" ? out.split("\t").slice(1, 4).join(" | ") : out.split("\n").at(-2)!);
    resolve(`${seconds} ${peakMb.toFixed().padStart(5)} MB  ${words.replace(/\s+/g, " ").slice(0, 130)}`);
  });
  return promise;
}

async function around(name: string, limit: number, trial: (folder: string, size: number) => Promise<string>) {
  const words = process.argv.slice(2);
  if (words.length > 0 && !words.some((word) => name.includes(word))) return;
  console.log(name);
  for (const [side, size] of Object.entries({ below: Math.floor(0.97 * limit), past: Math.ceil(1.03 * limit) })) {
    const folder = mkdtempSync(join(scratch, "trial-"));
    console.log(`  ${side.padEnd(5)} ${await trial(folder, size)}`);
    rmSync(folder, { recursive: true });
  }
}

for (const [name, [limit, write]] of Object.entries(FILE_TRIALS)) {
  await around(`File: ${name}`, limit, async (folder, size) => run(folder, "import", await write(folder, size)));
}
for (const [name, [limit, make]] of Object.entries(PAGE_TRIALS)) {
  await around(`Page: ${name}`, limit, async (folder, size) => {
    page = make(size);
    await run(folder, "add", "Trial", "http://site.test/page");
    return run(folder, "check");
  });
}
proxy.close();
