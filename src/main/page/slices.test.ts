import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { memoOfSlices } from "./slices.ts";

test("gives what would be made of the slice, however little it may remember", async () => {
  const upper = memoOfSlices((text) => text.toUpperCase(), 5);
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("a", "b", "é", "火") }), fc.nat(4), fc.nat(4), (text, from, size) => {
      const [start, end] = [Math.min(from, text.length), Math.min(from + size, text.length)];
      expect(upper(text, start, end)).toBe(text.slice(start, end).toUpperCase());
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("makes a value once, wherever its text stands", () => {
  const make = vi.fn((text) => ({ text }));
  const at = memoOfSlices(make);
  expect(at("hot lava", 4, 8)).toBe(at("lava flows", 0, 4));
  expect(make).toHaveBeenCalledOnce();
});
