import { expect, onTestFinished, test } from "vitest";
import { Problem } from "../../shared/problem.ts";
import { createPool } from "./pool.ts";

function unruly() {
  const rules = {
    patient: { crew: "parsers", priority: 0, seconds: 50 },
    hasty: { crew: "parsers", priority: 0, seconds: 0.3 },
  };
  const pool = createPool(new URL("testing/unruly.ts", import.meta.url).href, rules);
  onTestFinished(() => pool.close());
  return pool.jobs;
}

test("a worker that hangs or dies costs its own job alone", async () => {
  const { patient, hasty } = unruly();
  const outcomes = await Promise.allSettled([
    patient.a(),
    hasty.hang(),
    patient.b(),
    patient.die(),
    patient.c(),
    patient.die(),
    patient.d(),
  ]);
  expect(outcomes.map((outcome) => outcome.value)).toEqual(["a", undefined, "b", undefined, "c", undefined, "d"]);
  expect(outcomes[1].reason.message).toMatch(/was given up/);
});

test("a problem crosses back as a problem", async () => {
  await expect(unruly().patient.refuse()).rejects.toThrow(Problem);
});
