/** Files in and out. Each reader and writer is loaded when it is first needed. */
import type { ExportFormat, Found, PortablePath } from "../../shared/exchange.ts";

export const readFiles = async (names: string[]): Promise<Found> =>
  (await import("./read/sources.ts")).readFiles(names);

export const readText = async (text: string): Promise<Found> => (await import("./read/sources.ts")).readText(text);

const WRITERS = {
  path: async () => (await import("./path-file.ts")).writePathFile,
  bookmarks: async () => (await import("./write/bookmarks.ts")).writeBookmarks,
  csv: async () => (await import("./write/csv.ts")).writeCsv,
  markdown: async () => (await import("./write/markdown.ts")).writeMarkdown,
};

export const writePaths = async (
  format: Exclude<ExportFormat, "report" | "handout">,
  paths: PortablePath[],
): Promise<string> => (await WRITERS[format]())(paths);
