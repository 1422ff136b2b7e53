import type { ExportFormat } from "../../shared/exchange.ts";
import type { Store } from "../store/database.ts";
import { entriesOfPath, type Entry } from "../store/entries.ts";
import { pageById } from "../store/pages.ts";
import { pathById } from "../store/paths.ts";
import { versionById } from "../store/versions.ts";
import type { CarriedPage, CarriedPath } from "./carried.ts";
import { fixesMade } from "./fixes.ts";
import { settledRows } from "./judge.ts";
import { lesson } from "./lesson.ts";
import type { Library } from "./library.ts";
import { paced } from "./pace.ts";
import { saveFile } from "./save-file.ts";
import { shownTitle } from "./verdict.ts";

function savedOf(store: Store, { pageId, originalId, approvedId }: Entry): CarriedPage["saved"] {
  const latestId = pageById(store, pageId)!.latestId;
  if (originalId === null || approvedId === null || latestId === null) return undefined;
  const ids = [...new Set([originalId, approvedId, latestId])];
  const versions = ids.map((id) => versionById(store, id)!);
  return {
    versions,
    original: ids.indexOf(originalId),
    approved: ids.indexOf(approvedId),
    latest: ids.indexOf(latestId),
  };
}

function wholePage(store: Store, entry: Entry): CarriedPage {
  const { url, title, annotation, places } = entry;
  return {
    url,
    title,
    annotation,
    places,
    pin: entry.pin || undefined,
    ignored: entry.ignored.length > 0 ? entry.ignored : undefined,
    belongs: entry.belongs || undefined,
    useSaved: entry.useSaved || undefined,
    approvedAt: entry.approvedAt ?? undefined,
    sourceUrl: url === entry.sourceUrl || url === entry.tickedUrl ? undefined : entry.sourceUrl,
    replacements: entry.replacements.length > 0 ? entry.replacements : undefined,
    saved: savedOf(store, entry),
  };
}

function listedPage(store: Store, { url, title, annotation, pageId }: Entry): CarriedPage {
  return { url, title: shownTitle(title, pageById(store, pageId)!.title, url), annotation, places: [] };
}

async function carried(store: Store, id: number, page: typeof wholePage): Promise<CarriedPath> {
  const { name, course, classDate } = pathById(store, id);
  const pages = await paced(entriesOfPath(store, id), (entry) => page(store, entry));
  return { name, course: course ?? undefined, classDate: classDate ?? undefined, pages };
}

export async function exportText(library: Library, pathIds: number[], format: ExportFormat): Promise<string> {
  const { store, jobs } = library;
  if (format === "handout")
    return jobs.formats.writeHandout(await paced(pathIds, (id) => lesson(library, id)), Date.now());
  if (format === "report") {
    const rows = Map.groupBy(await settledRows(library, pathIds), (row) => row.pathId);
    const paths = pathIds.map((id) => ({
      name: pathById(store, id).name,
      rows: rows.get(id) ?? [],
      fixes: fixesMade(library, id),
    }));
    return jobs.formats.writeReport(paths, Date.now());
  }
  const page = format === "path" ? wholePage : listedPage;
  return jobs.library.writeCarried(format, await paced(pathIds, (id) => carried(store, id, page)));
}

export async function exportTo(library: Library, file: string, pathIds: number[], format: ExportFormat): Promise<void> {
  await saveFile(library, file, await exportText(library, pathIds, format));
}
