/** Finding things in the library's own pages, for the teacher and for recovery. */
import { MOST_HITS, type SearchHit } from "../../shared/views.ts";
import type { Shelf, StoredPage } from "../recovery/types.ts";
import { movesOn } from "../store/pages.ts";
import { contentOf } from "../store/versions.ts";
import {
  countIndexed,
  countMatching,
  entryLabels,
  type IndexedPage,
  indexPage,
  pagesMatching,
  phrase,
  unindexedPages,
} from "../store/words.ts";
import { rowsOf } from "./judge.ts";
import { type Library, perLibrary } from "./library.ts";
import { chunks, inTurn, paced } from "./pace.ts";
import { excerpt, folded, linkToken, spaced } from "./search-text.ts";

const INDEX_BATCH = 8;
const MOST_EXCERPTS = 30;
const MOST_LINKING = 20;

const indexing = perLibrary(inTurn);

/** Apart from the check, which is quicker without it. */
export function indexPages(library: Library): Promise<void> {
  const { store, jobs } = library;
  return indexing(library)(async () => {
    await paced(
      chunks(unindexedPages(store), INDEX_BATCH),
      async (pages) => {
        const words = await jobs.library.wordsOf(pages.map((page) => contentOf(store, page.latestId)));
        store.write(() => {
          for (const [i, page] of pages.entries()) if (words[i]) indexPage(store, page.id, page.latestId, words[i]);
        });
      },
      2,
    );
  });
}

export async function search(library: Library, typed: string): Promise<SearchHit[]> {
  const { store } = library;
  const words = folded(typed).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [];
  // The window does not wait for a long backlog, which is being indexed behind it.
  if (!library.host.background || unindexedPages(store).length <= MOST_HITS) await indexPages(library);

  const entries = entryLabels(store);
  const labelled = entries
    .filter(({ label }) => words.every((word) => folded(label).includes(word)))
    .slice(0, MOST_HITS);
  const query = `{title text}: (${words.map((word) => `${phrase(spaced(word))}*`).join(" ")})`;
  const byPage = Map.groupBy(entries, (entry) => entry.pageId);
  const inText = pagesMatching(store, query, MOST_HITS, "any").flatMap(({ id, latestId }) =>
    (byPage.get(id) ?? []).filter((entry) => !labelled.includes(entry)).map((entry) => ({ id: entry.id, latestId })),
  );
  const hits = [
    ...labelled.map(({ id }) => ({ id, excerpt: "" })),
    ...inText.map(({ id, latestId }, i) => ({
      id,
      excerpt: i < MOST_EXCERPTS ? excerpt(contentOf(store, latestId)!, words) : "",
    })),
  ].slice(0, MOST_HITS);
  const rows = new Map((await rowsOf(library, { ids: hits.map((hit) => hit.id) })).map((row) => [row.id, row]));
  return hits.flatMap((hit) => (rows.has(hit.id) ? { row: rows.get(hit.id)!, excerpt: hit.excerpt } : []));
}

export function shelfOf(library: Library): Shelf {
  const { store } = library;
  let indexed: Promise<void> | undefined;
  const ready = (): Promise<void> => (indexed ??= indexPages(library));
  const stored = ({ url, walled, latestId }: IndexedPage): StoredPage => ({
    url,
    walled: Boolean(walled),
    content: contentOf(store, latestId)!,
  });
  const inText = (phrases: string[]): string =>
    `{title text}: (${phrases.map((each) => phrase(spaced(each))).join(" OR ")})`;
  return {
    async search(phrases, most) {
      await ready();
      return phrases.length > 0 ? pagesMatching(store, inText(phrases), most, "working").map(stored) : [];
    },
    async linkingTo(url) {
      await ready();
      return pagesMatching(store, `links: ${linkToken(url)}`, MOST_LINKING, "any").map(stored);
    },
    async frequencies(phrases) {
      await ready();
      return {
        pages: countIndexed(store),
        holding: await paced(phrases, (each) => countMatching(store, inText([each]))),
      };
    },
    movesOn: (host) => movesOn(store, host),
  };
}
