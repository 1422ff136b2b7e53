import type { Offloaded } from "../offloaded.ts";

/** Runs a folder's jobs in this thread, through the same cloning as a worker's. */
export function inline<Jobs extends object>(jobs: Jobs): Offloaded<Jobs> {
  const entries = Object.entries(jobs).map(([name, job]) => [
    name,
    async (...args: unknown[]) => structuredClone(await job(...structuredClone(args))),
  ]);
  return Object.fromEntries(entries);
}
