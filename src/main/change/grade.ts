import type { Comparison, Grade } from "../../shared/change.ts";
import type { Settings } from "../../shared/settings.ts";

/** Johnson's score has no ceiling, so the thresholds are read as shares of this. */
export const JOHNSON_WHOLE = 100;

export function grade(
  comparison: Comparison,
  settings: Pick<Settings, "algorithm" | "mediumChange" | "highChange">,
): Grade {
  if (comparison.share === 0) return "none";
  const amount = settings.algorithm === "johnson" ? comparison.johnson / JOHNSON_WHOLE : comparison.share;
  return amount > settings.highChange ? "high" : amount >= settings.mediumChange ? "medium" : "low";
}
