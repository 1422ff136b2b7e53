/** Which pages to visit today. */

export const LONGEST_WAIT_DAYS = 7;

export interface Waiting {
  id: number;
  /** Until it will have waited a week: 0 is today, and less is overdue. */
  daysLeft: number;
  worth: number;
}

/**
 * Takes the pages that cannot be left if every page is to be seen within its week, then fills what remains of the budget
 * by worth. `spent` pages have been visited today, and are not among `waiting`.
 */
export function choose(waiting: Waiting[], spent: number, budget: number): number[] {
  const allowance = Math.max(budget, Math.ceil((waiting.length + spent) / LONGEST_WAIT_DAYS));
  const byDeadline = waiting.toSorted((a, b) => a.daysLeft - b.daysLeft || b.worth - a.worth);
  let pressing = 0;
  for (const [at, { daysLeft }] of byDeadline.entries()) {
    pressing = Math.max(pressing, at + 1 - Math.max(0, daysLeft) * allowance);
  }
  const byWorth = byDeadline.splice(pressing).sort((a, b) => b.worth - a.worth);
  return [...byDeadline, ...byWorth.slice(0, Math.max(0, allowance - spent - pressing))].map((page) => page.id);
}
