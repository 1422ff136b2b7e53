/** Commands that only show what the library holds. */
import type { Against } from "../../../shared/change.ts";
import type { Difference, PageDetail } from "../../../shared/views.ts";
import { assess, settledRows } from "../../library/judge.ts";
import type { Library } from "../../library/library.ts";
import { difference, page, savedText } from "../../library/page-detail.ts";
import { search as searchLibrary } from "../../library/search.ts";
import { attention as needingAttention, overview } from "../../library/views.ts";
import { nameOf, pagesNamed, pathsNamed } from "../names.ts";
import { pageData, pageLines, pathsAnswer, statusOfRows } from "../rows.ts";
import type { Answer } from "../run.ts";
import { type Cell, heading, plain, styled, table } from "../terminal.ts";
import { counted } from "../../../shared/words.ts";

const PHRASES_SHOWN = 10;

export async function list(library: Library, words: string[]): Promise<Answer> {
  if (words.length > 0) {
    const named = pathsNamed(library, words);
    return pathsAnswer(
      library,
      named,
      await settledRows(
        library,
        named.map((path) => path.id),
      ),
    );
  }
  await assess(library);
  const { paths, courses } = await overview(library);
  const names = new Map(courses.map(({ id, name }) => [id, name]));
  const listed = paths.map(({ courseId, ...path }) => ({ ...path, course: names.get(courseId ?? 0) ?? null }));
  const row = (path: (typeof listed)[number]): Cell[] => [
    [`p${path.id}`, "dim"],
    [nameOf(path), "bold"],
    path.course ?? "",
    counted(path.pages, "page"),
    path.putAway ? ["put away", "dim"] : [path.attention > 0 ? `${path.attention} to look at` : "", "red"],
  ];
  const none = "The library has no paths yet. Bring some in with: path-manager import FILE";
  return { data: { paths: listed }, lines: () => (paths.length > 0 ? table(listed.map(row)) : [none]) };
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

function differenceLines({ rows }: Difference): string[] {
  const marked = {
    same: plain,
    added: (text: string) => styled(`{+${text}+}`, "green"),
    removed: (text: string) => styled(`[-${text}-]`, "red"),
  };
  return rows.flatMap((row, i) => {
    const isFolded = (at: number): boolean => ["same", "ignored"].includes(rows[at]?.kind ?? "");
    if (isFolded(i)) return isFolded(i - 1) ? [] : [styled("  …", "dim")];
    return `  ${row.pieces.map((piece) => marked[piece.kind](piece.text)).join("")}`;
  });
}

function detailLines(detail: PageDetail): string[] {
  const { comparison, standing, keyphrases } = detail;
  const phrases = (kind: "exact" | "similar"): string | undefined =>
    keyphrases?.[kind]
      .slice(0, PHRASES_SHOWN)
      .map(({ text }) => text)
      .join(", ");
  const facts = {
    Address: detail.url,
    State: detail.sentence,
    "Moved to": detail.movedTo,
    Approved: detail.change && (detail.approved ? "yes" : "not yet"),
    Note: detail.annotation,
    Pinned: detail.pinned && `${detail.pinned.text} (${detail.pin ?? "not looked for yet"})`,
    Ignored: detail.ignored.map(({ text }) => text).join(" | "),
    From: detail.places.map(({ file, where }) => [file, where].filter(Boolean).join(", ")).join("; "),
    Change:
      comparison &&
      `${Math.ceil(comparison.share * 100)}% of the words; proportional ${comparison.proportional.toFixed(2)}, Johnson ${comparison.johnson.toFixed(1)}`,
    Context: standing && `${standing.angle.toFixed(1)}° from the path; shift ${standing.shift.toFixed(1)}°`,
    Titles: detail.titles
      .map(({ title, sliding, rooted }) => `${title} (sliding ${sliding.toFixed(2)}, rooted ${rooted.toFixed(2)})`)
      .join("; "),
    "Exact list": phrases("exact"),
    "Similar list": phrases("similar"),
  };
  return [
    heading(detail.title),
    ...Object.entries(facts).flatMap(([name, value]) =>
      value ? `  ${styled(name.padEnd(13), "dim")}${plain(value)}` : [],
    ),
    ...(detail.timeline.length > 0 ? ["", heading("History")] : []),
    ...table(detail.timeline.map(({ at, words }): Cell[] => [[new Date(at).toLocaleString(), "dim"], words])),
  ];
}

export async function show(
  library: Library,
  word: string,
  options: { against?: Against; text?: boolean },
): Promise<Answer> {
  const { id, pathId } = pagesNamed(library, word)[0]!;
  if (options.text) {
    const saved = savedText(library, id);
    return {
      data: saved,
      lines: () => saved.blocks.flatMap((block) => [(block.kind === "heading" ? heading : plain)(block.text), ""]),
    };
  }
  await settledRows(library, [pathId]);
  const detail = await page(library, id);
  const base = detail.versions.find(({ roles }) => options.against && roles.includes(options.against));
  const changes = detail.change === null ? null : await difference(library, id, base?.id);
  const changed = changes?.comparison.summary
    ? ["", heading(changes.comparison.summary), ...differenceLines(changes)]
    : [];
  return { data: { ...pageData(detail), difference: changes }, lines: () => [...detailLines(detail), ...changed] };
}
