import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const CLI = join(ROOT, "out/main/cli.js");

export const scratch = mkdtempSync(join(tmpdir(), "path-manager-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export async function repeated<Value>(
  times: number,
  measure: (run: number) => Value | Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  for (let run = 0; run < times; run++) values.push(await measure(run));
  return values;
}

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function show(name: string, value: number, unit: string, most?: number): void {
  const verdict = most === undefined ? "" : `at most ${most}: ${value <= most ? "holds" : "MISSED"}`;
  console.log(
    `  ${name.padEnd(52)}${String(Number(value.toPrecision(3))).padStart(8)} ${unit.padEnd(16)}${verdict}`.trimEnd(),
  );
}
