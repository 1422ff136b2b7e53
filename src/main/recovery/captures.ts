import { Problem } from "../../shared/problem.ts";
import type { Packed } from "../page/pack.ts";
import { listCaptures, play, timestampOf, type Capture } from "./archive.ts";
import type { Hunt, Lead } from "./hunt.ts";
import { containment, cosine, likenessOf } from "./likeness.ts";
import { MOST_CAPTURES_READ } from "./limits.ts";
import type { Sketch, Vector } from "./sketch.ts";

export interface Archived {
  /** The last capture of the real page. */
  capture: { url: string; date: number; content: Packed; page: Sketch; kept: number | null } | null;
  /** Where the archive saw the address lead. */
  leads: Lead[];
}

/** The newest, then ever further back: a dead page can have years of captures of its error page. */
function spread(captures: Capture[]): Capture[] {
  const last = captures.length - 1;
  const places = Array.from({ length: MOST_CAPTURES_READ }, (_, step) =>
    last < MOST_CAPTURES_READ ? last - step : last - Math.ceil(last * (step / (MOST_CAPTURES_READ - 1)) ** 2),
  );
  return [...new Set(places)].flatMap((place) => captures[place] ?? []);
}

export async function searchArchive(hunt: Hunt, path: () => Promise<Vector>): Promise<Archived> {
  const { kit, lost, portrait, signal } = hunt;
  const seenAt = timestampOf(lost.lastSeenAt ?? lost.saved?.at ?? Date.now());
  let failure: Problem | undefined;
  const captures = await listCaptures(kit, lost.url, signal).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    failure = error;
    // Playback often works while the index does not, and leads to the nearest capture.
    return [{ timestamp: seenAt, original: lost.url, redirect: false, unlisted: true }];
  });

  const pages = captures.filter((capture) => !capture.redirect);
  const before = pages.findLast(({ timestamp }) => timestamp <= seenAt);
  const redirect = captures.findLast((capture) => capture.redirect);
  const order = new Set([redirect, lost.saved && before, ...spread(pages)].filter((capture) => !!capture));
  const leads: Lead[] = [];
  const unproven: NonNullable<Archived["capture"]>[] = [];
  for (const listed of order) {
    const played = await play(kit, listed, signal);
    if (!played) continue;
    if ("movedTo" in played) {
      if (new URL(played.movedTo).pathname !== "/" || new URL(lost.url).pathname === "/")
        leads.push({
          url: played.movedTo,
          via: "where the archive saw the old address lead",
          home: true,
          foretold: true,
        });
      continue;
    }
    const page = await kit.jobs.sketchPage(played.content, lost.url);
    const { verdict, kept, sameTitle, cosine } = likenessOf(portrait, page, { home: true });
    const capture = { ...played, page, kept };
    // The address is the same whatever was captured, so only the text or the title can vouch for a capture.
    if (kept === null ? sameTitle : verdict !== "other" && (kept >= 0.3 || cosine >= 0.5)) return { capture, leads };
    if (kept === null) unproven.push(capture);
  }
  if (failure && !unproven.length && !leads.length) throw failure;

  const context = unproven.length > 1 ? await path() : portrait.vector;
  const fit = ({ page }: { page: Sketch }) => cosine(portrait.vector, page.vector) + cosine(context, page.vector);
  const fittest = unproven.toSorted((a, b) => fit(b) - fit(a))[0];
  const newest = unproven.find(
    (one) => one === fittest || containment(fittest!.page.shingles, one.page.shingles) >= 0.5,
  );
  return { capture: newest ?? null, leads };
}
