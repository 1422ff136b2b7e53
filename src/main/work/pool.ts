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
/** A thread spends over a second loading and compiling what it runs, so each of a check's two stages has its own. */
const CREWS = { parsers: Math.ceil(THREADS / 2), taggers: Math.floor(THREADS / 2), others: THREADS };
/** From 2,048 up, V8 lets garbage grow to four times what is alive, and not twice. */
const HEAP_MB = 2000;
/** A quarter of V8's own choice, which costs a check no time and saves it a third of its memory. */
const YOUNG_HEAP_MB = 48;
/** A worker that a huge file has swollen past this is replaced. Garbage counts too, so pages alone must stay below it. */
const RECYCLE_BYTES = 500 * 2 ** 20;
const IDLE_MS = 60_000;

interface Rule {
  crew: keyof typeof CREWS;
  /** What she is waiting for goes first. */
  priority: number;
  seconds: number;
}

const RULES: Record<keyof Folders, Rule> = {
  status: { crew: "parsers", priority: 0, seconds: 60 },
  page: { crew: "taggers", priority: 0, seconds: 60 },
  change: { crew: "others", priority: 2, seconds: 60 },
  formats: { crew: "others", priority: 2, seconds: 300 },
  library: { crew: "others", priority: 2, seconds: 300 },
  recovery: { crew: "others", priority: 1, seconds: 60 },
  context: { crew: "taggers", priority: 0, seconds: 300 },
  schedule: { crew: "others", priority: 0, seconds: 300 },
};

// `.ts` when run from source, `.js` when built.
const workerFile = `./worker${extname(import.meta.url)}`;
const WORKER = new URL(workerFile, import.meta.url).href;

async function start(filename: string, size: number) {
  const [{ Tinypool }, { default: PQueue }] = await Promise.all([import("tinypool"), import("p-queue")]);
  const threads = new Tinypool({
    filename,
    minThreads: 1,
    maxThreads: size,
    idleTimeout: IDLE_MS,
    maxMemoryLimitBeforeRecycle: RECYCLE_BYTES,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  // A worker's death also rejects its task, which is where it is dealt with.
  threads.on("error", () => {});
  // Tasks wait in a queue of our own, so that a time limit counts only the time that a task runs.
  return { threads, queue: new PQueue({ concurrency: size }) };
}

/** A crew starts at its first job. A worker that hangs or dies fails that job alone. */
export function createPool(filename = WORKER, rules = RULES): Pool {
  const crews: Partial<Record<Rule["crew"], ReturnType<typeof start>>> = {};

  async function run(task: Task): Promise<unknown> {
    const { crew, priority, seconds } = rules[task.folder];
    const { threads, queue } = await (crews[crew] ??= start(filename, CREWS[crew]));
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
      const started = await Promise.all(Object.values(crews));
      for (const { queue } of started) queue.clear();
      await Promise.all(started.map(({ threads }) => threads.destroy()));
    },
  };
}
