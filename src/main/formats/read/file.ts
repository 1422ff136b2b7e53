/** Tells a file's format by its content, and loads the one reader that it needs. */
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Found } from "../../../shared/exchange.ts";
import { Problem } from "../../../shared/problem.ts";
import { extensionOf } from "../kinds.ts";
import { decodeFile } from "./encoding.ts";
import { wholePart } from "./passage.ts";
import type { Reading } from "./reading.ts";

export const titleOf = (file: string): string => basename(file).replace(/(?<=.)\.\w+$/, "");

export async function readAnyFile(file: string): Promise<Reading | Found> {
  return readAnyText(decodeFile(await readFile(file)), file);
}

export async function readAnyText(text: string, file: string): Promise<Reading | Found> {
  const source = wholePart(text);
  const head = text.slice(0, 4096).trimStart();
  const extension = extensionOf(file);
  if (!head) throw new Problem("It is empty.");
  if (head.startsWith("{")) return (await import("../path-file.ts")).readPathFile(JSON.parse(text));
  if (/^<(?:[!?]|[a-z]+\d?[\s>])/i.test(head)) {
    const { isBookmarkFile, readBookmarks } = await import("./bookmarks.ts");
    return isBookmarkFile(text) ? readBookmarks(source) : (await import("./html.ts")).readHtml(source);
  }
  const { delimiterOf, readCsv } = await import("./csv.ts");
  const delimiter = delimiterOf(text, extension === "csv" || extension === "tsv");
  if (delimiter) return readCsv(source, delimiter, titleOf(file));
  return (await import("./text.ts")).readPlainText(source);
}
