import { create } from "zustand";
import type { Stop } from "../../shared/exchange.ts";
import { viewer } from "./bridge.ts";

/** The class waits this long for a fresh verdict. Then the last check's serves until it comes. */
const PATIENCE_MS = 4_000;

/** Whether each stop is withheld, by its position. A stop that is still being read has no entry. */
export const useVerdicts = create<Record<number, boolean | undefined>>(() => ({}));

/** The latest reading of each stop. An earlier one may still be under way, and end after it. */
const asked = new Map<number, symbol>();

/** A page may have been parked, or have come back, since the last check. So it is read again before it is shown. */
export function vet(stops: Stop[], at: number): void {
  const stop = stops[at];
  if (!stop || asked.has(at)) return;
  const reading = Symbol();
  asked.set(at, reading);
  function decide(withheld: boolean): void {
    if (asked.get(at) === reading) useVerdicts.setState({ [at]: withheld });
  }
  const patience = setTimeout(decide, PATIENCE_MS, stop.withheld);
  void viewer
    .call("isWithheldNow", at)
    .catch(() => stop.withheld)
    .then((withheld) => {
      clearTimeout(patience);
      decide(withheld);
    });
}

export function vetAgain(stops: Stop[], at: number): void {
  asked.delete(at);
  useVerdicts.setState({ [at]: undefined });
  vet(stops, at);
}
