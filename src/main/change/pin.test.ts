import { expect, test } from "vitest";
import { ARTICLE, PARAGRAPHS, parse } from "../page/testing/pages.ts";
import { findPin, pinFragment } from "./pin.ts";

const PASSAGE = "erupted in the year 79 and buried the Roman towns";

test("a passage is intact whatever its spacing, case and paragraph breaks", async () => {
  expect(findPin(await parse(ARTICLE.replace(" and buried", "<p>And  buried")), PASSAGE)).toEqual({ state: "intact" });
});

test("an altered passage comes with the sentence that stands there now", async () => {
  const page = await parse(ARTICLE.replace("79", "790").replace("<p>Mount", "<p>It was sudden. Mount"));
  expect(findPin(page, PASSAGE)).toEqual({ state: "altered", now: PARAGRAPHS[1].replace("79", "790") });
  expect(findPin(page, "in the year 79").state).toBe("altered");
  expect(findPin(await parse("<p>它很美。富士山高三千米。"), "富士山高四千米")).toEqual({
    state: "altered",
    now: "富士山高三千米。",
  });
});

test("a passage is gone though its small words remain", async () => {
  expect(findPin(await parse(ARTICLE.replace(PARAGRAPHS[1], "")), PASSAGE)).toEqual({ state: "gone" });
});

test("a fragment names a short passage whole, and a long one by its ends", () => {
  expect(pinFragment(" red-hot lava, ash & gas ")).toBe("#:~:text=red%2Dhot%20lava%2C%20ash%20%26%20gas");
  expect(decodeURIComponent(pinFragment(PARAGRAPHS[1]))).toBe(
    "#:~:text=Mount Vesuvius erupted in the,under six metres of ash.",
  );
  expect(pinFragment("Lava\n\nis hot")).toBe("#:~:text=Lava,is%20hot");
});
