import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const ENTRY = fileURLToPath(new URL("../main.ts", import.meta.url));

/** The real command line, in a process of its own. */
export function start(env: NodeJS.ProcessEnv, args: string[], entry = ENTRY) {
  const child = spawn(process.execPath, [entry, ...args], {
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, ended: ended.then(([out, err, [status]]) => ({ out, err, status: status as number | null })) };
}
