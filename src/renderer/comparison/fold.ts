import type { DifferenceRow } from "../../shared/change.ts";

interface Stretch {
  /** The position of its first row, which stays the same while others are unfolded. */
  start: number;
  folded: boolean;
  rows: DifferenceRow[];
}

/** Every row by itself, but for runs of unchanged rows. One of those stays in sight on each side of a change. */
export function fold(rows: DifferenceRow[]): Stretch[] {
  const isQuiet = (at: number) => (rows[at]?.kind ?? "same") === "same";
  const stretches: Stretch[] = [];
  rows.forEach((row, at) => {
    const folded = isQuiet(at - 1) && isQuiet(at) && isQuiet(at + 1);
    const last = stretches.at(-1);
    if (folded && last?.folded) last.rows.push(row);
    else stretches.push({ start: at, folded, rows: [row] });
  });
  return stretches;
}
