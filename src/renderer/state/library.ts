/** What the window knows of the library, and when to ask again. */
import { create } from "zustand";
import type { Settings } from "../../shared/settings.ts";
import type { NetworkTrouble } from "../../shared/verdicts.ts";
import type { CheckProgress } from "../../shared/views.ts";
import { call, messageOf, on } from "../bridge.ts";
import { showProblem, showToast, dismissUndo } from "./toast.ts";

/** A running check reports changes all the time, and the screen needs only a few of them a second. */
const REFRESH_GAP_MS = 400;
/** Her own edit is announced just before it is answered, and one refresh serves for both. */
const ANSWER_MS = 30;

interface LibraryState {
  /** Goes up whenever what is on the screen may be out of date. */
  revision: number;
  /** Of the last check that she asked for, and of one that the schedule started. */
  progress: CheckProgress | null;
  watching: CheckProgress | null;
  trouble: NetworkTrouble | null;
}

export const useLibrary = create<LibraryState>(() => ({ revision: 0, progress: null, watching: null, trouble: null }));

let lastRefresh = -Infinity;
let plannedRefresh: number | undefined;

function refresh() {
  clearTimeout(plannedRefresh);
  plannedRefresh = undefined;
  lastRefresh = performance.now();
  useLibrary.setState(({ revision }) => ({ revision: revision + 1 }));
}

export function listenToLibrary(): void {
  on("changed", () => {
    plannedRefresh ??= window.setTimeout(
      refresh,
      Math.max(ANSWER_MS, lastRefresh + REFRESH_GAP_MS - performance.now()),
    );
  });
  on("progress", (progress) =>
    useLibrary.setState(({ trouble }) => ({
      [progress.unasked ? "watching" : "progress"]: progress,
      trouble: progress.trouble ?? (progress.state === "done" && progress.checked > 0 ? null : trouble),
    })),
  );
  on("problem", showProblem);
}

/** Waits for a call and shows its failure, if any. Resolves with whether it worked. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    showProblem(messageOf(error));
    return false;
  }
}

/** Like `attempt` for a change to the library. `done` is announced with an Undo button. */
export async function edit(work: Promise<unknown>, done?: string): Promise<boolean> {
  // An older Undo button would now undo this step instead of its own.
  dismissUndo();
  const worked = await attempt(work);
  refresh();
  if (worked && done) showToast(done, "undo");
  return worked;
}

export const changeSettings = (change: Partial<Settings>): Promise<boolean> => edit(call("changeSettings", change));
