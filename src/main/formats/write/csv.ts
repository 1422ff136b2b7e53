import { stringify } from "csv-stringify/sync";
import type { PortablePath } from "../../../shared/exchange.ts";
import { pathName } from "./document.ts";

/** Keeps a spreadsheet from running the text. Apostrophes already there get one more, so that the reader can undo it. */
const guarded = (text: string): string => text.trim().replace(/^(?='*[=+\-@])/, "'");

export function writeCsv(paths: PortablePath[]): string {
  const rows = paths.flatMap(({ name, course = "", classDate = "", pages }) =>
    pages.map(({ url, title, annotation }) => [pathName(name), url, title, annotation, course, classDate].map(guarded)),
  );
  // Excel needs the byte-order mark to read UTF-8. Where it splits at semicolons, only quotes keep a cell whole.
  return stringify([["path", "url", "title", "annotation", "course", "class date"], ...rows], {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /[;\t\r\n]/,
  });
}
