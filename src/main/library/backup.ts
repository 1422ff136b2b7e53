import type { Backup } from "../../shared/views.ts";
import { listBackups } from "../store/backups.ts";
import { allPaths } from "../store/paths.ts";
import type { Library } from "./library.ts";
import { refuseIfLibrary } from "./save-file.ts";

export { listBackups };
export { restore, startAfresh } from "../store/restore.ts";

const DAY_MS = 24 * 3600_000;

export const backups = (library: Library): Backup[] => listBackups(library.host.folder);

export async function backUp(library: Library, target?: string): Promise<Backup> {
  if (target) await refuseIfLibrary(library, target);
  return library.jobs.library.backUp(library.host.folder, "manual", target);
}

/** At most once a day, and only after a change, so that idle days do not rotate the older backups away. */
export async function backUpIfDue(library: Library): Promise<void> {
  const { store, host, jobs } = library;
  const [changes] = store.column<number>("select total_changes()");
  if (!changes || store.unwritable || Date.now() - (backups(library)[0]?.at ?? 0) < DAY_MS) return;
  if (allPaths(store).length > 0) await jobs.library.backUp(host.folder, "daily");
}
