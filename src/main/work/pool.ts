import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { Problem } from "../../shared/problem.ts";
import type { Offloaded } from "./offloaded.ts";
import type { Folders, Outcome, Task } from "./worker.ts";

export type Jobs = { [Name in keyof Folders]: Offloaded<Folders[Name]> };

export interface Pool {
  jobs: Jobs;
  close(): Promise<void>;
}

const THREADS = Math.min(4, Math.max(2, availableParallelism()));
/** From 2,048 up, V8 lets garbage grow to four times what is alive, and not twice. */
const HEAP_MB = 2000;
/** A quarter of V8's own choice, which costs a check no time and saves it a third of its memory. */
const YOUNG_HEAP_MB = 48;
/** A worker that a huge file has swollen past this is replaced. Garbage counts too, so pages alone must stay below it. */
const RECYCLE_BYTES = 500 * 2 ** 20;
const IDLE_MS = 60_000;

/** What she is waiting for goes ahead of a check's pages. */
const RULES: Record<keyof Folders, { priority: number; seconds: number }> = {
  change: { priority: 2, seconds: 60 },
  formats: { priority: 2, seconds: 300 },
  library: { priority: 2, seconds: 300 },
  recovery: { priority: 1, seconds: 60 },
  status: { priority: 1, seconds: 60 },
  context: { priority: 0, seconds: 300 },
  schedule: { priority: 0, seconds: 300 },
};

// `.ts` when run from source, `.js` when built.
const workerFile = `./worker${extname(import.meta.url)}`;
const WORKER = new URL(workerFile, import.meta.url).href;

async function start(filename: string) {
  const [{ Tinypool }, { default: PQueue }] = await Promise.all([import("tinypool"), import("p-queue")]);
  const threads = new Tinypool({
    filename,
    minThreads: 1,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    maxMemoryLimitBeforeRecycle: RECYCLE_BYTES,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  // A worker's death also rejects its task, which is where it is dealt with.
  threads.on("error", () => {});
  // Tasks wait in a queue of our own, so that a time limit counts only the time that a task runs.
  return { threads, queue: new PQueue({ concurrency: THREADS }) };
}

/** Workers start at the first job. One that hangs or dies fails that job alone. */
export function createPool(filename = WORKER, rules = RULES): Pool {
  let started: ReturnType<typeof start> | undefined;

  async function run(task: Task): Promise<unknown> {
    const { threads, queue } = await (started ??= start(filename));
    const { priority, seconds } = rules[task.folder];
    const outcome = await queue.add(
      async () => {
        const limit = new AbortController();
        const timer = setTimeout(() => limit.abort(), seconds * 1000);
        try {
          return (await threads.run(task, { signal: limit.signal })) as Outcome;
        } catch (error) {
          if (limit.signal.aborted) throw new Problem(`This took more than ${seconds} seconds, and was given up.`);
          if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
          throw new Problem("This needs more memory than Path Manager allows itself, and was given up.");
        } finally {
          clearTimeout(timer);
        }
      },
      { priority },
    );
    if ("problem" in outcome) throw new Problem(outcome.problem);
    return outcome.result;
  }

  const jobsOf = (folder: keyof Folders): object =>
    new Proxy(
      {},
      {
        get:
          (_, name: string) =>
          (...args: unknown[]) =>
            run({ folder, name, args }),
      },
    );

  return {
    jobs: Object.fromEntries((Object.keys(rules) as (keyof Folders)[]).map((name) => [name, jobsOf(name)])) as Jobs,
    async close() {
      const pool = await started;
      pool?.queue.clear();
      await pool?.threads.destroy();
    },
  };
}
