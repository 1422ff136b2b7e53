/** How much a page deserves a visit. */
import { type Category, usualRate } from "./category.ts";

export interface Factors {
  category: Category;
  /** As a share of the highest in the library. */
  pageRank: number;
  /** Visits after the first, how many of them found a change, and the days that they span. */
  revisits: number;
  changes: number;
  daysWatched: number;
  daysWaited: number;
}

/** The revisits that make a history. */
const HISTORY = 3;
/** A category's rate counts for as much as this many changes seen. */
const PRIOR_CHANGES = 0.5;

/** The category factor is the chance that a page of that kind changes within a week. */
export const withoutHistory = ({ category, pageRank }: Factors): number =>
  0.5 * -Math.expm1(-7 * usualRate(category)) + 0.5 * pageRank;

export const withHistory = ({ pageRank, changes, revisits }: Factors): number =>
  0.1 * pageRank + 0.9 * (changes / revisits);

/** Choi and Xiong's priority. */
export const priority = (page: Factors): number => (page.revisits < HISTORY ? withoutHistory(page) : withHistory(page));

/** Changes a day. One visit may hide several changes, so the count seen is too low, the more so as it nears the visits. */
function changeRate({ category, revisits, changes, daysWatched }: Factors): number {
  const likelyChanges = revisits * Math.log((revisits + 0.5) / (Math.max(0, revisits - changes) + 0.5));
  return (PRIOR_CHANGES + likelyChanges) / (PRIOR_CHANGES / usualRate(category) + daysWatched);
}

/**
 * The days of freshness that a visit now would win, for a page that changes at random at a steady rate. It is small for
 * a page that seldom changes, and also for one that will be stale again tomorrow whatever we do.
 */
function freshnessGain(page: Factors): number {
  const rate = changeRate(page);
  const expected = rate * page.daysWaited;
  return ((0.9 + 0.1 * page.pageRank) * (1 - Math.exp(-expected) * (1 + expected))) / rate;
}

export const ORDERS = {
  freshness: freshnessGain,
  // Times the wait, so that a page is visited in proportion to its priority, and the same few do not win every day.
  "choi-xiong": (page: Factors): number => priority(page) * page.daysWaited,
};
