import type { Replacement } from "../../shared/api.ts";
import { Problem } from "../../shared/problem.ts";
import { statusOf, wordsFor } from "../../shared/verdicts.ts";
import type { Store } from "../store/database.ts";
import { entriesOfPage, type Entry, entryById, updateEntry } from "../store/entries.ts";
import { pageById, pageIdFor, type PageRecord, recordLeads } from "../store/pages.ts";
import { versionById } from "../store/versions.ts";
import { addressOf } from "./fetch-page.ts";
import type { Library } from "./library.ts";
import { readQuietly } from "./read.ts";
import { edit, named } from "./step.ts";
import { shownTitle } from "./verdict.ts";

function useSavedCopy(store: Store, entry: Entry): void {
  if (entry.approvedId === null) throw new Problem("No text of this page has been saved.");
  updateEntry(store, entry.id, { useSaved: true });
}

function lead(store: Store, entry: Entry, { url, kind }: Replacement, page: PageRecord): void {
  const isSamePage = kind === "copy" || kind === "archived";
  const anchor = isSamePage && !url.includes("#") ? new URL(entry.url).hash : "";
  const oldTitle = versionById(store, entry.approvedId)?.title ?? "";
  // A title that only repeated the old page's own would now misname another page.
  const misnames = !isSamePage && [oldTitle, shownTitle("", oldTitle, entry.url)].includes(entry.title);
  const at = Date.now();
  if (kind === "copy") recordLeads(store, entry.pageId, url, null);
  updateEntry(store, entry.id, {
    url: url + anchor,
    title: misnames ? "" : entry.title,
    originalId: page.latestId,
    approvedId: page.latestId,
    approvedAt: page.latestId && at,
    belongs: !isSamePage || entry.belongs,
    useSaved: false,
    ignored: isSamePage ? entry.ignored : [],
    // A fix that she ticked off is what her material holds now.
    sourceUrl: entry.tickedUrl ?? entry.sourceUrl,
    tickedUrl: null,
    replacements: [...entry.replacements, { at, from: entry.url, to: url + anchor }],
  });
}

/** Each new page is read first, for fresh signatures. If one of them is dead, nothing is replaced. */
export async function replace(library: Library, asked: Replacement[]): Promise<void> {
  const { store } = library;
  const replacements = asked.map((each) => (each.kind === "saved" ? each : { ...each, url: addressOf(each.url) }));
  const urls = [...new Set(replacements.flatMap(({ kind, url }) => (kind === "saved" ? [] : url)))];
  const pageOf = (url: string): PageRecord => pageById(store, pageIdFor(store, url))!;
  await readQuietly(library, [...new Set(store.write(() => urls.map((url) => pageOf(url).id)))]);

  edit(library, named("Replace", replacements.length, "link"), () => {
    for (const url of urls) {
      const { reason } = pageOf(url);
      if (!reason || (statusOf(reason) !== "broken" && reason !== "no-such-host")) continue;
      throw new Problem(`Nothing was replaced, since ${url} does not work. ${wordsFor(reason)}.`);
    }
    const chosen = replacements.flatMap((replacement) => {
      const entry = entryById(store, replacement.pageId);
      const entries = replacement.everywhere ? entriesOfPage(store, entry.pageId) : [entry];
      return entries.map((each) => [each.id, { entry: each, replacement }] as const);
    });
    for (const { entry, replacement } of new Map(chosen).values()) {
      if (replacement.kind === "saved") useSavedCopy(store, entry);
      else lead(store, entry, replacement, pageOf(replacement.url));
    }
  });
}
