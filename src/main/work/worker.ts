import { constants, getPriority, setPriority } from "node:os";
import { Tinypool } from "tinypool";
import { type Batch, type Outcome, runBatch } from "./batch.ts";
import type { Staffing } from "./crew.ts";

const BELOW_NORMAL = constants.priority.PRIORITY_BELOW_NORMAL;

const { givesWay } = Tinypool.workerData as Pick<Staffing, "givesWay">;
// Only on Linux is a priority one thread's own.
if (givesWay && process.platform === "linux" && getPriority() < BELOW_NORMAL) setPriority(BELOW_NORMAL);

// Loaded on first use, so that a worker pays only for the jobs that it is given.
const folders = {
  change: () => import("../change/jobs.ts"),
  context: () => import("../context/jobs.ts"),
  formats: () => import("../formats/jobs.ts"),
  library: () => import("../library/jobs.ts"),
  page: () => import("../page/jobs.ts"),
  recovery: () => import("../recovery/jobs.ts"),
  schedule: () => import("../schedule/jobs.ts"),
  status: () => import("../status/jobs.ts"),
};

export type Folders = { [Name in keyof typeof folders]: Awaited<ReturnType<(typeof folders)[Name]>> };

export default function work(batch: Batch): Promise<Outcome[]> {
  return runBatch(batch, async ({ folder, name, args }) => {
    const jobs = (await folders[folder as keyof Folders]()) as unknown as Record<
      string,
      (...args: unknown[]) => unknown
    >;
    return jobs[name]!(...args);
  });
}
