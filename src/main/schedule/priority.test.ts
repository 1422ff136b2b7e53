import { expect, test } from "vitest";
import { ORDERS, priority } from "./priority.ts";

const page = { category: "news", pageRank: 0.4, revisits: 0, changes: 0, daysWatched: 0, daysWaited: 1 };

test("with no history, the priority is half category and half PageRank", () => {
  expect(priority(page)).toBeCloseTo(0.5 * 0.97 + 0.5 * 0.4);
});

test("with one, it is a tenth PageRank and nine tenths modification", () => {
  expect(priority({ ...page, revisits: 8, changes: 2 })).toBeCloseTo(0.1 * 0.4 + 0.9 * 0.25);
});

test("freshness is won neither on a page that never changes nor on one that always does", () => {
  const [never, weekly, always] = [0, 30, 100].map((changes) =>
    ORDERS.freshness({ ...page, revisits: 100, changes, daysWatched: 200, daysWaited: 5 }),
  );
  expect(weekly).toBeGreaterThan(never);
  expect(weekly).toBeGreaterThan(always);
});
