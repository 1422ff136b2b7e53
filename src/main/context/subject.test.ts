import { expect, test } from "vitest";
import { assessPath } from "./jobs.ts";
import { counted, pathOf } from "./testing/pages.ts";

const subject = async (...pages) => (await assessPath(pathOf(...pages))).subject;

test("a page that repeats one word fools A1 but not B1, as the paper warns", async () => {
  const honest = counted({ volcano: 6, lava: 2 });
  const { a1, b1 } = await subject(honest, honest, counted({ casino: 900 }));
  expect(a1).toEqual(["casino", "volcano", "lava"]);
  expect(b1).toEqual(["volcano", "casino", "lava"]);
});

test("A1 favours the page that links, and B1 the page that is linked to", async () => {
  const { a1, b1 } = await subject(counted({ hub: 2 }, [2]), counted({ loner: 3 }), counted({ authority: 1 }));
  expect(a1).toEqual(["hub", "loner", "authority"]);
  expect(b1[0]).toBe("authority");
});

test("links to the page itself and out of the path count for nothing", async () => {
  const { a1 } = await subject(counted({ hub: 2 }, [0, 7, 8]), counted({ loner: 3 }));
  expect(a1).toEqual(["loner", "hub"]);
});

test("B1 takes five words from a page, and a noun wins a tie", async () => {
  const { b1 } = await subject(counted({ ash: 7, basalt: 6, crater: 5, dome: 4, flowing: 3, eruption: 3, fissure: 2 }));
  expect(b1).toEqual(["ash", "basalt", "crater", "dome", "eruption"]);
});
