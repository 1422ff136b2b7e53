import { expect, test } from "vitest";
import { pageRank } from "./pagerank.ts";

test("the ranks solve the equations of a small web", () => {
  const [a, b, c] = pageRank([[1, 2], [2], [0]]);
  expect(a).toBeCloseTo(0.05 + 0.85 * c, 4);
  expect(b).toBeCloseTo(0.05 + (0.85 * a) / 2, 4);
  expect(c).toBeCloseTo(0.05 + 0.85 * (a / 2 + b), 4);
});

test("a page with no links shares its rank among all", () => {
  const [a, b] = pageRank([[1], []]);
  expect(a + b).toBeCloseTo(1);
  expect(b / a).toBeCloseTo(1.85);
});
