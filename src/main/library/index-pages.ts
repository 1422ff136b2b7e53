import { contentOf } from "../store/versions.ts";
import { indexPage, unindexedPages } from "../store/words.ts";
import { type Library, perLibrary } from "./library.ts";
import { chunks, inTurn, paced } from "./pace.ts";

const INDEX_BATCH = 8;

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
