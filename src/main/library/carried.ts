/** Paths between the formats and the store, whose saved versions take several forms on the way. */
import type { PortablePage, PortablePath } from "../../shared/exchange.ts";
import type { Version } from "../store/versions.ts";

export interface CarriedPage<Saved = Version> extends Omit<PortablePage, "saved"> {
  saved?: { versions: Saved[]; original: number; approved: number; latest: number };
}

export interface CarriedPath<Saved = Version> extends Omit<PortablePath, "pages"> {
  pages: CarriedPage<Saved>[];
}

export function withVersions<From, To>(pages: CarriedPage<From>[], convert: (version: From) => To): CarriedPage<To>[] {
  return pages.map(({ saved, ...page }) =>
    saved ? { ...page, saved: { ...saved, versions: saved.versions.map(convert) } } : page,
  );
}
