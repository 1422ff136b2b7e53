/** Commands that list pages. */
import { assess, settledRows } from "../../library/judge.ts";
import type { Library } from "../../library/library.ts";
import { search as searchLibrary } from "../../library/search.ts";
import { attention as needingAttention } from "../../library/views.ts";
import { pathsNamed } from "../names.ts";
import { pageData, pageLines, pathsAnswer, statusOfRows } from "../rows.ts";
import type { Answer } from "../run.ts";
import { type Cell, table } from "../terminal.ts";

export async function listPages(library: Library, words: string[]): Promise<Answer> {
  const named = pathsNamed(library, words);
  const pathIds = named.map((path) => path.id);
  return pathsAnswer(library, named, await settledRows(library, pathIds));
}

export async function attention(library: Library): Promise<Answer> {
  await assess(library);
  const rows = await needingAttention(library);
  const lines = (): string[] => (rows.length > 0 ? pageLines(rows) : ["Nothing needs attention."]);
  return { data: { pages: rows.map(pageData) }, lines, status: statusOfRows(rows) };
}

export async function search(library: Library, words: string[]): Promise<Answer> {
  const hits = await searchLibrary(library, words.join(" "));
  const cells = hits.map(({ row, excerpt }): Cell[] => [
    [String(row.id), "dim"],
    [row.title, "bold"],
    excerpt || row.url,
  ]);
  return {
    data: { pages: hits.map(({ row, excerpt }) => ({ ...pageData(row), excerpt })) },
    lines: () => (hits.length > 0 ? table(cells) : ["No title, note or saved text holds these words."]),
  };
}
