/** The teacher's search of titles, notes and saved text. */
import { MOST_HITS, type SearchHit } from "../../shared/views.ts";
import { contentOf } from "../store/versions.ts";
import { entryLabels, pagesMatching, phrase, unindexedPages } from "../store/words.ts";
import { indexPages } from "./index-pages.ts";
import { rowsOf } from "./judge.ts";
import type { Library } from "./library.ts";
import { excerpt, folded, spaced } from "./search-text.ts";

const MOST_EXCERPTS = 30;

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
