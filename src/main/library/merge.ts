/** Puts an imported path into the library. Nothing that is already written there is overwritten. */
import type { Store } from "../store/database.ts";
import {
  entriesOfPath,
  type Entry,
  type EntryFields,
  insertEntry,
  positionsBefore,
  updateEntry,
} from "../store/entries.ts";
import { adoptLatest, pageIdFor } from "../store/pages.ts";
import { allPaths, insertPath, type PathRecord, type PathSource, pathSources, updatePath } from "../store/paths.ts";
import { insertVersion } from "../store/versions.ts";
import type { CarriedPage, CarriedPath } from "./carried.ts";

type KnownPath = PathRecord & PathSource;

const keyOf = (path: { course?: string | null; name: string }): string => `${path.course ?? ""}\n${path.name}`;
const fileOf = (path: CarriedPath): string | null => path.pages[0]?.places[0]?.file ?? null;
const addressesOf = (entry: Entry): string[] => [
  entry.url,
  entry.sourceUrl,
  ...entry.replacements.map(({ from }) => from),
];

/** A name is not enough, since every course has a "Week 1": the file must be the same too, or half of the links. */
export function knownPaths(store: Store, incoming: CarriedPath[]): Map<CarriedPath, KnownPath> {
  const sources = new Map(pathSources(store).map((source) => [source.id, source]));
  const paths = allPaths(store).map((path) => ({ ...path, ...sources.get(path.id)! }));
  const [byName, bySource] = [Map.groupBy(paths, keyOf), Map.groupBy(paths, (path) => path.sourceKey)];
  const known = new Map<CarriedPath, KnownPath>();
  const taken = new Set<KnownPath>();
  for (const path of incoming.filter(({ name }) => name)) {
    const isSame = (other: KnownPath): boolean => {
      if (other.sourceFile !== null && other.sourceFile === fileOf(path)) return true;
      const held = new Set([...other.sourceUrls, ...entriesOfPath(store, other.id).flatMap(addressesOf)]);
      return (
        path.pages.filter((page) => held.has(page.url)).length * 2 >= Math.min(path.pages.length, other.pages || 1)
      );
    };
    const namesakes = [...(bySource.get(keyOf(path)) ?? []), ...(byName.get(keyOf(path)) ?? [])];
    const match = namesakes.find((other) => !taken.has(other) && isSame(other));
    if (!match) continue;
    known.set(path, match);
    taken.add(match);
  }
  return known;
}

/** Links that an earlier import brought, and that she has since deleted or moved to another path. */
export function removedSince(store: Store, path: KnownPath): Set<string> {
  return new Set(path.sourceUrls).difference(new Set(entriesOfPath(store, path.id).flatMap(addressesOf)));
}

function signaturesOf(store: Store, { url, saved, approvedAt }: CarriedPage): EntryFields {
  if (!saved) return {};
  const pageId = pageIdFor(store, url);
  const ids = saved.versions.map((version) => insertVersion(store, pageId, version));
  adoptLatest(store, pageId, ids[saved.latest]!);
  return { originalId: ids[saved.original], approvedId: ids[saved.approved], approvedAt };
}

function fillBlanks(store: Store, entry: Entry, page: CarriedPage): void {
  const files = new Set(page.places.map((place) => place.file));
  const isCurrent = entry.url === page.url;
  updateEntry(store, entry.id, {
    title: entry.title || page.title,
    annotation: entry.annotation || page.annotation,
    pin: entry.pin || page.pin,
    ignored: entry.ignored.length > 0 ? undefined : page.ignored,
    places: [...entry.places.filter((place) => !files.has(place.file)), ...page.places],
    // Her material now holds the address that she chose here, so that fix is made.
    sourceUrl: isCurrent && files.size > 0 ? (page.sourceUrl ?? page.url) : undefined,
    ...(isCurrent && entry.originalId === null ? signaturesOf(store, page) : {}),
  });
}

function addEntries(store: Store, pathId: number, beforeId: number | null, pages: CarriedPage[]): void {
  const positions = positionsBefore(store, pathId, beforeId, pages.length);
  for (const [i, page] of pages.entries()) {
    const { url, title, annotation, places, pin, ignored, belongs, useSaved, sourceUrl } = page;
    const fields = { url, title, annotation, places, pin, ignored, belongs, useSaved, sourceUrl };
    insertEntry(store, { pathId, position: positions[i]!, ...fields, ...signaturesOf(store, page) });
  }
}

export function mergePath(store: Store, path: CarriedPath, known: KnownPath | undefined): number {
  const sourceUrls = [...new Set([...(known?.sourceUrls ?? []), ...path.pages.map((page) => page.url)])];
  const source = { sourceKey: keyOf(path), sourceFile: fileOf(path), sourceUrls };
  const { name, course, classDate } = path;
  const pathId = known?.id ?? insertPath(store, { name, course, classDate, ...source });
  if (known) updatePath(store, pathId, { classDate: known.classDate ?? classDate, ...source });

  const unmatched = new Set(entriesOfPath(store, pathId));
  const addressed = [...unmatched].flatMap((entry) => addressesOf(entry).map((url) => ({ url, entry })));
  const byAddress = Map.groupBy(addressed, ({ url }) => url);
  // A new link goes just before the next one of the file that the path already holds.
  let fresh: CarriedPage[] = [];
  for (const page of path.pages) {
    const held = byAddress.get(page.url);
    const entry = held?.find((each) => unmatched.has(each.entry))?.entry;
    if (!held) fresh.push(page);
    if (!entry) continue;
    unmatched.delete(entry);
    fillBlanks(store, entry, page);
    if (fresh.length > 0) addEntries(store, pathId, entry.id, fresh);
    fresh = [];
  }
  addEntries(store, pathId, null, fresh);
  return pathId;
}
