import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { start } from "../../src/main/cli/testing/run.ts";
import { TESTWEB } from "../testweb.ts";
import { CLI, scratch } from "./figures.ts";

export type World = Awaited<ReturnType<typeof serveWorld>>;

/** One of testweb's worlds, and a list of its links. */
export async function serveWorld(track: string, links = 1000) {
  const csv = join(scratch, `${track}-${links}.csv`);
  const server = spawn(TESTWEB, ["serve", track, "--links", String(links), "--csv", csv], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const { value: exported } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const variables = Object.fromEntries(
    String(exported)
      .split(" ")
      .slice(1)
      .map((pair) => pair.split("=")),
  );

  /** An empty library that sees only this world. */
  function library() {
    const env: Record<string, string> = {
      ...process.env,
      ...variables,
      PATH_MANAGER_DATA_DIR: mkdtempSync(join(scratch, "library-")),
    };
    async function run(...args: string[]): Promise<string> {
      const { status, out, err } = await start(env, args, CLI).ended;
      if (status !== 0 && status !== 2) throw new Error(`${args[0]} failed: ${err}`);
      return out;
    }
    return { env, run };
  }

  return { csv, library, age: () => server.stdin.write("after\n"), stop: () => server.stdin.end() };
}
