import { randomUUID } from "node:crypto";
import type { ImportSource } from "../../shared/api.ts";
import type { Skipped } from "../../shared/exchange.ts";
import { Problem } from "../../shared/problem.ts";
import type { ImportPreview } from "../../shared/views.ts";
import type { Brought, CarriedPage } from "./carried.ts";
import { type Library, perLibrary } from "./library.ts";
import { addressesOf, knownPaths, mergePath, removedSince } from "./merge.ts";
import { edit } from "./step.ts";

const previews = perLibrary(() => new Map<string, Brought>());

async function readLinksPage(library: Library, typed: string): Promise<Brought> {
  const { fetchPage } = await import("./fetch-page.ts");
  return library.jobs.library.readLinksPage(await fetchPage(library, typed));
}

/** Reads the source and changes nothing. */
export async function previewImport(library: Library, source: ImportSource): Promise<ImportPreview> {
  const { store, jobs } = library;
  const brought = "url" in source ? await readLinksPage(library, source.url) : await jobs.library.readSource(source);
  const known = knownPaths(store, brought.paths);
  const skipped: Skipped[] = [...brought.skipped];
  for (const [path, match] of known) {
    const removed = removedSince(store, match);
    const isRemoved = (page: CarriedPage): boolean => addressesOf(page).some((url) => removed.has(url));
    for (const { url } of path.pages.filter(isRemoved)) {
      skipped.push({ text: url, why: "You took it out of this path after an earlier import." });
    }
    path.pages = path.pages.filter((page) => !isRemoved(page));
  }
  const token = randomUUID();
  previews(library).clear();
  previews(library).set(token, brought);
  const paths = brought.paths.map((path) => ({
    name: path.name,
    course: path.course ?? null,
    known: known.has(path),
    pages: path.pages.map(({ url, title, places }) => ({ url, title, where: places[0]?.where ?? "" })),
  }));
  return { token, paths, skipped };
}

/** All of it or none of it, in one transaction. */
export function finishImport(library: Library, token: string, unticked: [number, number][]): number[] {
  const brought = previews(library).get(token);
  if (!brought) throw new Problem("This import is no longer open. Choose the file again.");
  const left = new Set(unticked.map(String));
  const ids = edit(library, "Import", () => {
    const known = knownPaths(library.store, brought.paths);
    return brought.paths.flatMap((path, i) => {
      const pages = path.pages.filter((_, j) => !left.has(String([i, j])));
      if (pages.length === 0 && path.pages.length > 0) return [];
      return mergePath(library.store, { ...path, pages }, known.get(path));
    });
  });
  previews(library).delete(token);
  return ids;
}
