// Main-content extraction beside Readability, and the CPU time that a page takes to read: node bench/content.ts
import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import { packText } from "../src/main/page/jobs.ts";
import { parsePage } from "../src/main/page/parse.ts";
import { records } from "./testweb.ts";

const TIMED_PAGES = 1_000;

const pages = records<{ url: string | null; html: string; text: string; truth: string }>("real-pages").map((page) => ({
  ...page,
  bytes: Buffer.from(page.html),
}));
type Page = (typeof pages)[number];

const parse = (page: Page) => parsePage(page.bytes, "text/html; charset=utf-8", page.url ?? "http://page.test/");
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

function shinglesOf(text: string) {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return Map.groupBy(
    words.slice(3).map((_, at) => words.slice(at, at + 4).join(" ")),
    (shingle) => shingle,
  );
}

/** The article extraction benchmark's measure: precision and recall of four-word shingles, each averaged over pages. */
function f1(found: string[], chosen: (page: Page) => boolean) {
  const precisions: number[] = [];
  const recalls: number[] = [];
  pages.forEach((page, at) => {
    if (!chosen(page)) return;
    const [ours, truth] = [shinglesOf(found[at]!), shinglesOf(page.text)];
    let shared = 0;
    for (const [shingle, all] of ours) shared += Math.min(all.length, truth.get(shingle)?.length ?? 0);
    if (ours.size) precisions.push(shared / [...ours.values()].flat().length);
    if (truth.size) recalls.push(shared / [...truth.values()].flat().length);
  });
  return Number((2 / (1 / mean(precisions) + 1 / mean(recalls))).toFixed(3));
}

async function extraction(extract: (page: Page) => Promise<string> | string) {
  const start = cpuMs();
  const found: string[] = [];
  for (const page of pages) found.push(await extract(page));
  const ms = Number(((cpuMs() - start) / pages.length).toFixed(1));
  return {
    "ms a page": ms,
    F1: f1(found, () => true),
    "F1 where people labelled": f1(found, (page) => page.truth === "people"),
  };
}

// First, so that it includes loading the tagger and the word list.
const start = cpuMs();
let bytes = 0;
for (let n = 0; n < TIMED_PAGES; n++) bytes += (await packText(await parse(pages[n % pages.length]!))).content.length;
const [ms, kilobytes] = [cpuMs() - start, bytes / 1000].map((total) => (total / TIMED_PAGES).toFixed(1));
console.log(`Parsed, tagged, signed and packed, ${TIMED_PAGES} times: ${ms} ms of CPU and ${kilobytes} KB a page`);

const textOf = async (page: Page, all: boolean) =>
  (await parse(page)).blocks.flatMap(({ main, text }) => (all || main ? text : [])).join("\n");
console.table({
  "All visible text": await extraction((page) => textOf(page, true)),
  "Path Manager": await extraction((page) => textOf(page, false)),
  // Tags become spaces, or the last word of one paragraph would run into the first of the next.
  Readability: await extraction((page) => {
    const html = new Readability(parseHTML(page.html).document).parse()?.content ?? "";
    return parseHTML(`<html><body>${html.replace(/<\/?(?:p|div|li|h\d|br|td|th)\b/g, " $&")}</body></html>`).document
      .body.textContent;
  }),
});
