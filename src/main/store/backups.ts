import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type Database from "better-sqlite3";
import type { Backup } from "../../shared/views.ts";

export type Occasion = "daily" | "manual" | "before-upgrade" | "before-restore";

const DAILY_KEPT = 7;
const NAME = /^library-([\d-]+T\d\d)-(\d\d)-(\d\d)-(\d+Z)-[a-z-]+\.sqlite$/;

// Kept outside the library, since it is needed most when the library cannot be read.
const pointer = (folder: string): string => join(folder, "backup-folder.txt");
const ownFolder = (folder: string): string => join(folder, "backups");

export const stamp = (): string => new Date().toISOString().replace(/[:.]/g, "-");

const chosenPlace = (folder: string): string =>
  existsSync(pointer(folder)) ? readFileSync(pointer(folder), "utf8") : "";

export function chosenBackupFolder(folder: string): string {
  return chosenPlace(folder) && dirname(chosenPlace(folder));
}

/** A library keeps to a folder of its own inside the chosen one, which colleagues may have chosen too. */
export function chooseBackupFolder(folder: string, chosen: string): void {
  if (chosen && resolve(chosen) === chosenBackupFolder(folder)) return;
  if (chosen) mkdirSync(chosen, { recursive: true });
  writeFileSync(pointer(folder), chosen && mkdtempSync(join(resolve(chosen), "path-manager-")));
}

/** A chosen folder may be on a drive that is unplugged today. */
function backupFolder(folder: string): string {
  const chosen = chosenBackupFolder(folder);
  return chosen && existsSync(chosen) ? chosenPlace(folder) : ownFolder(folder);
}

/** Newest first. */
export function listBackups(folder: string): Backup[] {
  return [...new Set([ownFolder(folder), backupFolder(folder)])]
    .filter((place) => existsSync(place))
    .flatMap((place) => readdirSync(place).flatMap((name) => (NAME.test(name) ? describe(join(place, name)) : [])))
    .toSorted((a, b) => b.at - a.at);
}

/** Dated by its name where it can be, since copying a folder of backups gives them all one time. */
function describe(file: string): Backup[] {
  const named = NAME.test(basename(file)) && Date.parse(basename(file).replace(NAME, "$1:$2:$3.$4"));
  const found = statSync(file, { throwIfNoEntry: false });
  return found ? [{ file, at: named || Math.round(found.mtimeMs), bytes: found.size }] : [];
}

/** `vacuum into` reads every row, so a damaged library fails here and never displaces a good backup. */
export function writeBackup(db: Database.Database, folder: string, occasion: Occasion, target?: string): Backup {
  if (!target) mkdirSync(backupFolder(folder), { recursive: true });
  const place = target ?? backupFolder(folder);
  const isFolder = existsSync(place) && statSync(place).isDirectory();
  const file = isFolder ? join(place, `library-${stamp()}-${occasion}.sqlite`) : place;
  const part = `${file}.part`;
  try {
    rmSync(part, { force: true });
    db.prepare("vacuum into ?").run(part);
    renameSync(part, file);
  } finally {
    rmSync(part, { force: true });
  }
  const daily = listBackups(folder).filter((backup) => backup.file.endsWith("-daily.sqlite"));
  for (const old of daily.slice(DAILY_KEPT)) rmSync(old.file, { force: true });
  return describe(file)[0]!;
}
