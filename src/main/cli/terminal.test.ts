import { expect, test } from "vitest";
import { table } from "./terminal.ts";

const rows = [
  ["1", "富士山", "Unchanged"],
  ["12", "A very long title that would never fit on one line of a terminal", "Gone"],
];

test("on a terminal, columns line up and the widest is cut to fit", () => {
  expect(table(rows, 40)).toEqual(["  1   富士山                   Unchanged", "  12  A very long title that…  Gone"]);
});

test("in a pipe, cells are whole and split by tabs alone", () => {
  expect(table([["a\tb", "c\nd"], ...rows], 0)).toEqual(["a b\tc d", ...rows.map((row) => row.join("\t"))]);
});
