// Loaded before the command line: notes each run's peak memory and the size of the library that it leaves.
import { appendFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("exit", () => {
    const { size } = statSync(join(process.env.PATH_MANAGER_DATA_DIR, "library.sqlite"));
    // Not `resourceUsage().maxRSS`, which starts from the size of the parent process, and testweb is large.
    const peakKb = Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
    const run = { peakMb: peakKb / 1024, libraryKb: size / 1024 };
    appendFileSync(process.env.METER_FILE, `${JSON.stringify(run)}\n`);
  });
}
