/** Making and arranging paths. */
import type { LibraryApi } from "../../shared/api.ts";
import { Problem } from "../../shared/problem.ts";
import {
  deleteEntries,
  entriesById,
  entriesOfPath,
  entryById,
  insertEntry,
  positionsBefore,
  updateEntry,
} from "../store/entries.ts";
import { pageIdsOf } from "../store/pages.ts";
import { allPaths, deletePath, insertPath, pathById, updatePath } from "../store/paths.ts";
import type { Library } from "./library.ts";
import { edit, named } from "./step.ts";

export function createPath(library: Library, name: string, course?: string): number {
  return edit(library, "New path", () => insertPath(library.store, { name: name.trim(), course: course?.trim() }));
}

function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

export function editPaths(library: Library, ids: number[], change: Parameters<LibraryApi["editPaths"]>[1]): void {
  const { name, course, classDate, putAway } = change;
  if (classDate && !isDate(classDate)) throw new Problem(`“${classDate}” is not a date of the form 2027-09-30.`);
  const verb = name !== undefined ? "Rename" : putAway === undefined ? "Edit" : putAway ? "Put away" : "Bring back";
  edit(library, named(verb, ids.length, "path"), () => {
    const fields = {
      name: name?.trim(),
      course: course && course.trim(),
      classDate: classDate === "" ? null : classDate,
      putAway,
    };
    for (const id of ids) updatePath(library.store, pathById(library.store, id).id, fields);
  });
}

export function renameCourse(library: Library, id: number, name: string): void {
  if (!name.trim()) throw new Problem("A course needs a name.");
  edit(library, "Rename course", () => {
    const held = allPaths(library.store).filter((path) => path.courseId === id);
    for (const path of held) updatePath(library.store, path.id, { course: name.trim() });
  });
}

export function duplicatePath(library: Library, id: number): number {
  const { store } = library;
  return edit(library, "Duplicate path", () => {
    const { name, course, sample } = pathById(store, id);
    const pathId = insertPath(store, { name: name && `${name} (copy)`, course, sample });
    // The copy is not in her course material, so a fix to it is not one to make there.
    for (const { id: _, ...entry } of entriesOfPath(store, id)) insertEntry(store, { ...entry, pathId, places: [] });
    return pathId;
  });
}

export function deletePaths(library: Library, ids: number[]): void {
  edit(library, named("Delete", ids.length, "path"), () => {
    for (const id of ids) deletePath(library.store, id);
  });
}

/** To a path, or to a new one of the given name. */
export async function addPages(library: Library, to: number | { name: string }, text: string): Promise<number[]> {
  const { store } = library;
  const { paths, skipped } = await library.jobs.formats.readText(text);
  const pages = paths.flatMap((path) => path.pages);
  const ids = edit(library, named("Add", pages.length, "page"), () => {
    const pathId = typeof to === "number" ? pathById(store, to).id : insertPath(store, to);
    const positions = positionsBefore(store, pathId, null, pages.length);
    return pages.map(({ url, title, annotation }, i) =>
      insertEntry(store, { pathId, position: positions[i]!, url, title, annotation }),
    );
  });
  const [first, ...others] = skipped;
  const more = others.length > 0 ? `, nor ${others.length} more` : "";
  if (first) library.events.emit("problem", `“${first.text}” was not added${more}. ${first.why}`);
  library.later(async () => (await import("./read.ts")).readQuietly(library, pageIdsOf(store, "id", ids)));
  return ids;
}

export function editPage(library: Library, id: number, change: Parameters<LibraryApi["editPage"]>[1]): void {
  const { title, annotation, pin } = change;
  const name =
    pin !== undefined ? (pin ? "Pin passage" : "Unpin passage") : title !== undefined ? "Edit title" : "Edit note";
  const fields = { title: title?.trim(), annotation, pin: pin?.replace(/\s+/g, " ").trim() };
  const typedIn = pin === undefined ? `${name} ${id}` : undefined;
  edit(library, name, () => updateEntry(library.store, entryById(library.store, id).id, fields), typedIn);
}

export function movePages(library: Library, ids: number[], pathId: number, beforeId: number | null): void {
  const { store } = library;
  edit(library, named("Move", ids.length, "page"), () => {
    const moved = entriesById(store, ids);
    const positions = positionsBefore(store, pathById(store, pathId).id, beforeId, moved.length);
    for (const [i, { id }] of moved.entries()) updateEntry(store, id, { pathId, position: positions[i] });
  });
}

export function deletePages(library: Library, ids: number[]): void {
  edit(library, named("Remove", ids.length, "page"), () => deleteEntries(library.store, ids));
}
