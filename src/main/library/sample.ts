import { Problem } from "../../shared/problem.ts";
import { insertEntry } from "../store/entries.ts";
import { pageIdsOf } from "../store/pages.ts";
import { allPaths, insertPath } from "../store/paths.ts";
import { readState, writeState } from "../store/state.ts";
import { announceChange, type Library, perLibrary } from "./library.ts";
import { edit } from "./step.ts";

interface SampleState {
  origin: string;
  aged: boolean;
}

export const sampleState = (library: Library): SampleState | undefined => readState(library.store, "sample");
const samplePaths = (library: Library): number[] =>
  allPaths(library.store).flatMap((path) => (path.sample ? path.id : []));
const served = perLibrary(() => new Set<string>());

async function listen(library: Library, port: number): Promise<string> {
  const { serveSample } = await import("../sample/server.ts");
  const server = await serveSample(port, () => sampleState(library)?.aged ?? false);
  served(library).add(server.origin);
  library.closing.addEventListener("abort", () => server.close());
  return server.origin;
}

/** Makes sure that the sample's web is there, if the library holds the sample. */
export async function serveSampleWeb(library: Library): Promise<void> {
  const state = sampleState(library);
  if (!state || served(library).has(state.origin) || samplePaths(library).length === 0) return;
  try {
    await listen(library, Number(new URL(state.origin).port));
  } catch (error) {
    // The other front is open on this library, and serves it.
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
  }
}

export async function openSample(library: Library): Promise<number> {
  const { store } = library;
  const [existing] = samplePaths(library);
  if (existing !== undefined) return existing;
  const [origin, { sampleLesson }] = await Promise.all([listen(library, 0), import("../sample/lesson.ts")]);
  const { name, pages } = sampleLesson(origin);
  return edit(library, "Open sample", () => {
    writeState(store, "sample", { origin, aged: false } satisfies SampleState);
    const pathId = insertPath(store, { name, sample: true });
    for (const [position, { url, title, annotation, pin }] of pages.entries()) {
      insertEntry(store, { pathId, position, url, title, annotation, pin });
    }
    return pathId;
  });
}

export async function letTermPass(library: Library): Promise<void> {
  const state = sampleState(library);
  if (!state) throw new Problem("Open the sample lesson first.");
  // Only a page that was read before the term can be seen to have changed.
  const { readQuietly } = await import("./read.ts");
  if (!state.aged) await readQuietly(library, pageIdsOf(library.store, "pathId", samplePaths(library)));
  writeState(library.store, "sample", { ...state, aged: true });
  announceChange(library);
}
