import { setTimeout as sleep } from "node:timers/promises";
import { Problem } from "../../../shared/problem.ts";
import { runBatch } from "../batch.ts";

/** A worker whose jobs misbehave. */
export default (batch) =>
  runBatch(batch, ({ name }) => {
    while (name === "hang");
    if (name === "die") return new Promise(() => setImmediate(() => JSON.parse("{")));
    if (name === "refuse") throw new Problem("No links were found.");
    return name === "dawdle" ? sleep(150, name) : name;
  });
