import { availableParallelism } from "node:os";
import { extname } from "node:path";
import type { Crew, Terms } from "./crew.ts";
import type { Offloaded } from "./offloaded.ts";
import type { Folders } from "./worker.ts";

export type Jobs = { [Name in keyof Folders]: Offloaded<Folders[Name]> };

export interface Pool {
  jobs: Jobs;
  close(): Promise<void>;
}

const THREADS = Math.min(4, Math.max(2, availableParallelism()));
/** A thread spends over a second loading and compiling what it runs, so each of a check's two stages has its own. */
const CREWS = {
  // Parsing is the slower stage, so it sets a check's pace.
  parsers: { threads: Math.ceil(THREADS / 2), batchSize: 16, givesWay: false },
  taggers: { threads: Math.floor(THREADS / 2), batchSize: 16, givesWay: true },
  others: { threads: THREADS, batchSize: 1, givesWay: true },
};

type Rule = Terms & { crew: keyof typeof CREWS };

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

/** A crew starts at its first job. */
export function createPool(filename = WORKER, rules = RULES): Pool {
  const crews: Partial<Record<Rule["crew"], Promise<Crew>>> = {};

  async function run(folder: keyof Folders, name: string, args: unknown[]): Promise<unknown> {
    const { crew, ...terms } = rules[folder];
    crews[crew] ??= import("./crew.ts").then(({ createCrew }) => createCrew(filename, CREWS[crew]));
    return (await crews[crew]).run({ folder, name, args }, terms);
  }

  const jobsOf = (folder: keyof Folders): object =>
    new Proxy(
      {},
      {
        get:
          (_, name: string) =>
          (...args: unknown[]) =>
            run(folder, name, args),
      },
    );

  return {
    jobs: Object.fromEntries((Object.keys(rules) as (keyof Folders)[]).map((name) => [name, jobsOf(name)])) as Jobs,
    async close() {
      await Promise.all(Object.values(crews).map(async (crew) => (await crew).close()));
    },
  };
}
