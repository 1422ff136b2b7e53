import { expect, test } from "vitest";
import { moved, nextGap, pageAfter, range, toggled } from "./order.ts";

const ids = [10, 20, 30, 40];

test("a range runs from its anchor to its cursor, either way", () => {
  expect(range(ids, 20, 40)).toEqual([20, 30, 40]);
  expect(range(ids, 30, 10)).toEqual([30, 20, 10]);
});

test("toggling adds a page as the cursor, or takes it out", () => {
  expect(toggled([30], 10)).toEqual([30, 10]);
  expect(toggled([30, 10], 30)).toEqual([10]);
});

test("pages are never put before one of themselves", () => {
  expect(pageAfter(ids, [20, 30], 1)).toBe(40);
  expect(pageAfter(ids, [40], 3)).toBeNull();
});

test("moved pages gather in the gap", () => {
  expect(moved(ids, [10, 40], 2)).toEqual([20, 10, 40, 30]);
});

test("a step passes one neighbour, and stops at the ends", () => {
  expect(pageAfter(ids, [30], nextGap(ids, [30], -1))).toBe(20);
  expect(pageAfter(ids, [10, 20], nextGap(ids, [10, 20], 1))).toBe(40);
  expect(pageAfter(ids, [30], nextGap(ids, [30], 1))).toBeNull();
  expect(nextGap(ids, [10], -1)).toBeUndefined();
  expect(nextGap(ids, [40], 1)).toBeUndefined();
});
