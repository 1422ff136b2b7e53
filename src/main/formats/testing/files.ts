import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { readFiles, repairCopy } from "../jobs.ts";

const scratch = mkdtempSync(join(tmpdir(), "formats-"));
afterAll(() => rmSync(scratch, { recursive: true }));
let count = 0;

/** Makes a folder of files, and gives its name. */
export function savedFolder(files) {
  const folder = join(scratch, String(count++));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const saved = (name, content) => join(savedFolder({ [name]: content }), name);

export const read = (name, content) => readFiles([saved(name, content)]);

export const pagesOf = (found) => found.paths.flatMap((path) => path.pages);

export const urlsOf = (found) => pagesOf(found).map((page) => page.url);

export const titledOf = (found) => pagesOf(found).map(({ url, title }) => [url, title]);

export const outlineOf = (found) =>
  found.paths.map(({ course, name, pages }) => [course, name, pages.map(({ url }) => url)]);

export const repaired = async (name, content, from, to) =>
  Buffer.from((await repairCopy(saved(name, content), [{ from, to }])).bytes);
