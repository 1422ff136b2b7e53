import type { Library } from "./library.ts";

const WEEK_MS = 7 * 24 * 3600_000;

export async function duePageIds({ store }: Library): Promise<number[]> {
  return store.column<number>(
    `select id from pages where ifnull(checkedAt, 0) < ?
      and id in (select pageId from entries join paths on paths.id = pathId where not putAway and not sample)`,
    Date.now() - WEEK_MS,
  );
}
