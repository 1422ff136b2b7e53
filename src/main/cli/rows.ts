/** Pages as the command line prints them. */
import type { Grade } from "../../shared/change.ts";
import type { PageRow } from "../../shared/views.ts";
import type { Library } from "../library/library.ts";
import { subjectOf } from "../store/facts.ts";
import type { PathRecord } from "../store/paths.ts";
import type { Answer } from "./run.ts";
import { type Cell, heading, nameOf, type Style, styled, table } from "./terminal.ts";

const COLOURS: Record<Grade, Style> = { none: "reset", low: "green", medium: "yellow", high: "red" };

export function pageData({ reason, sentence, standing, pathId: _, ...row }: PageRow): object {
  return {
    ...row,
    reason: sentence,
    reasonCode: reason,
    checkedAt: row.checkedAt && new Date(row.checkedAt).toISOString(),
    contextShift: standing?.shift ?? null,
    contextAngle: standing?.angle ?? null,
  };
}

function marker(row: PageRow): Cell {
  if (row.status === "broken") return ["! broken", "red"];
  if (row.offTopic) return ["⚑ off topic", "red"];
  if (row.change && row.change !== "none") return [`⚑ ${row.change}`, COLOURS[row.change]];
  if (row.status === "unverified") return ["? unverified", "yellow"];
  return row.status === "moved" ? ["→ moved", "cyan"] : [row.status ? "✓ ok" : "· new", "dim"];
}

export function pageLines(rows: PageRow[]): string[] {
  return table(
    rows.map((row): Cell[] => [
      [String(row.id), "dim"],
      marker(row),
      [row.title, row.status === "broken" ? "gray" : COLOURS[row.change ?? "none"]],
      row.sentence,
      [process.stdout.isTTY ? new URL(row.url).host : row.url, "dim"],
    ]),
  );
}

export const statusOfRows = (rows: PageRow[]): Answer["status"] =>
  rows.some((row) => row.concern) ? "attention" : undefined;

/** The answer of `check`, and of `list` for named paths. */
export function pathsAnswer(library: Library, paths: PathRecord[], rows: PageRow[]): Answer & { data: object } {
  const byPath = Map.groupBy(rows, (row) => row.pathId);
  const shown = paths.map((path) => ({
    ...path,
    subject: subjectOf(library.store, path.id),
    rows: byPath.get(path.id) ?? [],
  }));
  return {
    data: {
      paths: shown.map(({ id, name, course, classDate, subject, rows }) => {
        return { id, name, course, classDate, subject: subject.b1, subjectA1: subject.a1, pages: rows.map(pageData) };
      }),
    },
    lines: () =>
      shown.flatMap((path) => [
        `${heading(nameOf(path))}  ${styled(path.subject.b1.join(", "), "dim")}`.trimEnd(),
        ...pageLines(path.rows),
        "",
      ]),
  };
}
