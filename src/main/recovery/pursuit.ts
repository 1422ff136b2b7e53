import { Problem } from "../../shared/problem.ts";
import type { EngineName, Recovery, SourceReport } from "../../shared/recovery.ts";
import { siteOf } from "./address.ts";
import { candidatesOf, textMatches } from "./candidates.ts";
import { searchArchive } from "./captures.ts";
import { exploreNewSites, exploreOwnSite, guessByPattern, learnFrom } from "./explore.ts";
import { followAll, isSure, type Hunt, type Kit, type Source } from "./hunt.ts";
import { exposureOf, whyPrivate } from "./privacy.ts";
import { createSearcher, enginesFor, searchForCopies } from "./search.ts";
import { portraitOf, searchShelf } from "./shelf.ts";
import { followOwnLinks, rankSimilar, searchForSimilar, type PathSketch, type Similar } from "./similar.ts";
import type { Sites } from "./site.ts";
import type { Lost } from "./types.ts";

export interface FindOptions {
  /** False asks no search engine, and looks for no similar pages. */
  outside: boolean;
  /** Her own search words, in place of the page's. */
  words?: string | undefined;
  signal: AbortSignal;
  update?: ((recovery: Recovery) => void) | undefined;
  /** All, by default. */
  sources?: readonly Source[];
  /** In place of those in Settings. */
  engine?: EngineName | undefined;
  /** Looks for similar pages even when there is a sure copy. */
  thorough?: boolean;
  log?: ((line: string) => void) | undefined;
}

/** The stages of one hunt, which are apart so that a site's lost pages can learn from each other between them. */
export interface Pursuit {
  hunt: Hunt;
  findCopies(): Promise<void>;
  /** Tries what siblings have taught since. */
  followSiblings(): Promise<void>;
  findSimilar(): Promise<void>;
  finish(): Recovery;
}

export interface Shared {
  kit: Kit;
  sites: Sites;
  sketchPath: (path: Lost["path"], signal: AbortSignal) => Promise<PathSketch>;
}

type Outcome = Omit<SourceReport, "source">;

const state = (state: SourceReport["state"], note = ""): Outcome => ({ state, note });
const NOT_NEEDED = state("not-needed", "Not needed: the page was found.");

export async function pursue({ kit, sites, sketchPath }: Shared, lost: Lost, options: FindOptions): Promise<Pursuit> {
  const { signal, outside, log = () => {} } = options;
  const words = options.words?.trim() || undefined;
  const uses = (source: Source) => options.sources?.includes(source) ?? true;
  const [exposure, portrait] = await Promise.all([
    exposureOf(lost, kit),
    portraitOf({ kit, lost, uses }, lost.saved?.content ?? null),
  ]);
  const changed = () => options.update?.(snapshot(false));
  const hunt: Hunt = {
    kit,
    lost,
    exposure,
    portrait,
    signal,
    uses,
    changed,
    tried: new Set(),
    finds: [],
    archived: null,
  };
  const path = () => sketchPath(lost.path, signal);
  let similar: Similar[] = [];

  // Words that she typed herself are hers to send.
  const engines = enginesFor(kit, exposure.open || words ? null : whyPrivate(exposure), options.engine);
  const searcher = outside && Array.isArray(engines) ? createSearcher(hunt, engines, log) : null;
  const reports: Record<SourceReport["source"], Outcome> = {
    site: state(uses("site") ? "waiting" : "off"),
    library: state(uses("library") ? "waiting" : "off"),
    archive: uses("archive") ? await archiveAllowed(hunt) : state("off"),
    search: Array.isArray(engines)
      ? state("waiting", outside ? "" : "Not asked until you look for a replacement.")
      : engines,
  };

  function snapshot(finished: boolean): Recovery {
    return {
      candidates: candidatesOf(hunt, similar),
      sources: Object.entries(reports).map(([source, outcome]) => ({
        source: source as SourceReport["source"],
        ...outcome,
      })),
      keyphrases: hunt.portrait.keyphrases,
      queries: [...(searcher?.queries ?? [])],
      finished,
    };
  }

  /** One source's failure is reported, and stops no other. */
  async function consult(source: SourceReport["source"], work: () => Promise<Outcome | void>): Promise<void> {
    const before = reports[source];
    if (before.state !== "waiting" && before.state !== "done") return;
    reports[source] = state("working");
    changed();
    try {
      reports[source] = (await work()) ?? { ...before, state: "done" };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      reports[source] = state("failed", error.message);
    }
    changed();
  }

  async function askArchive(): Promise<void> {
    const { capture, leads } = await searchArchive(hunt, async () => (await path()).vector);
    if (capture) {
      const { url, date, page, kept, content } = capture;
      const why = `As the web archive saw it${kept === null ? "" : `; ${textMatches(kept)}`}`;
      hunt.archived = { url, date, why, kind: "archived", title: page.title || lost.label, sure: false };
      if (!lost.saved) hunt.portrait = await portraitOf(hunt, content);
    }
    if (!isSure(hunt)) await followAll(hunt, leads);
  }

  async function followSiblings(): Promise<void> {
    if (uses("pattern")) await guessByPattern(hunt, sites);
    if (uses("pattern") && uses("site") && !isSure(hunt)) await exploreNewSites(hunt, sites);
    learnFrom(hunt, sites);
  }

  changed();
  return {
    hunt,
    async findCopies() {
      // With no saved text, nothing can be compared until the archive has given some.
      const archiveFirst = !lost.saved;
      if (archiveFirst) await consult("archive", askArchive);
      if (lost.movedTo)
        await followAll(hunt, [
          {
            url: lost.movedTo,
            via: "where the old address leads",
            home: true,
            redirected: true,
            trusted: exposure.intranet,
          },
        ]);
      if (uses("pattern")) await guessByPattern(hunt, sites);
      let alive = false;
      if (!isSure(hunt))
        await consult("site", async () => {
          alive = await exploreOwnSite(hunt, sites);
          return state("done", alive ? "" : "The site itself is gone.");
        });
      if (!isSure(hunt)) await followSiblings();
      if (!isSure(hunt)) await consult("library", () => searchShelf(hunt, null));
      const wanted = !isSure(hunt);
      await Promise.all([
        wanted && !archiveFirst && consult("archive", askArchive),
        wanted &&
          searcher &&
          !words &&
          consult("search", () =>
            searchForCopies(hunt, searcher, alive ? siteOf(lost.url) : null).then(searcher.outcome),
          ),
      ]);
      learnFrom(hunt, sites);
    },
    async followSiblings() {
      if (!isSure(hunt)) await followSiblings();
    },
    async findSimilar() {
      if (!outside || (isSure(hunt) && !words && !options.thorough)) return;
      const context = await path();
      const linked = uses("context") ? await followOwnLinks(hunt, context) : [];
      await Promise.all([
        consult("library", () => searchShelf(hunt, { skip: context.keys, words })),
        searcher &&
          consult("search", () => searchForSimilar(hunt, searcher, context, linked, words).then(searcher.outcome)),
      ]);
      similar = rankSimilar(hunt, context, !!words);
    },
    finish() {
      for (const source of Object.keys(reports) as SourceReport["source"][])
        if (
          isSure(hunt) &&
          (reports[source].state === "waiting" || (reports[source].state === "needs-consent" && !words))
        )
          reports[source] = NOT_NEEDED;
      const recovery = snapshot(true);
      options.update?.(recovery);
      return recovery;
    },
  };
}

async function archiveAllowed({ kit, exposure }: Hunt): Promise<Outcome> {
  if (!kit.settings().archive) return state("off", "The web archive is turned off in Settings.");
  const own = kit.services.archiveUrl;
  const inside = own && !exposure.guarded && (await exposureOf({ url: own, walled: false }, kit)).intranet;
  return exposure.open || inside ? state("waiting") : state("private", whyPrivate(exposure));
}
