import { expect, test } from "vitest";
import { fold } from "./fold.ts";

const shape = (kinds) =>
  fold(kinds.split("").map((kind) => ({ kind: kind === "." ? "same" : "modified" })))
    .map(({ folded, rows }) => (folded ? `[${rows.length}]` : rows[0].kind === "same" ? "." : "x"))
    .join("");

test.each([
  ["....x.....xx..x", "[3].x.[3].xx..x"],
  [".....", "[5]"],
  ["x", "x"],
  ["", ""],
])("%s folds to %s", (kinds, folded) => {
  expect(shape(kinds)).toBe(folded);
});
