// The CPU time to read and compare very long and hostile pages: node bench/long-pages.ts
import { difference } from "../src/main/change/difference.ts";
import { parsePage } from "../src/main/page/parse.ts";
import { pdfOf, stored } from "../src/main/page/testing/pages.ts";

const LINES = 45;
const HOSTILE_BYTES = 8_000_000;

let seed = 1;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
/** Made-up words, a few common and most rare, as in real text. */
const word = () =>
  Math.floor(20_000 ** random() * 37)
    .toString(26)
    .replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]!);
const line = () => Array.from({ length: 14 }, word).join(" ");
const bookOf = (lines: string[]) =>
  pdfOf(
    [...Map.groupBy(lines, (_, at) => Math.floor(at / LINES)).values()].map((page) =>
      page.map((text, at) => [740 - at * 13 - Math.floor(at / 5) * 10, 10, text]),
    ),
  );

const read = async (bytes: Uint8Array, type: string) => stored(await parsePage(bytes, type, "https://school.example/"));

async function msOf(work: () => unknown) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

await read(bookOf([line()]), "application/pdf");
const books: Record<string, Record<string, number>> = {};
for (const pages of [30, 300]) {
  const lines = Array.from({ length: pages * LINES }, line);
  const bytes = bookOf(lines);
  const row = { read: await msOf(() => read(bytes, "application/pdf")) };
  const before = await read(bytes, "application/pdf");
  const against = async (edited: string[]) => {
    const after = await read(bookOf(edited), "application/pdf");
    return msOf(() => difference(before, after, []));
  };
  books[`PDF of ${pages} pages`] = {
    ...row,
    "one line edited": await against(lines.with(7, line())),
    "every paragraph reflowed": await against([line(), ...lines]),
    "all rewritten": await against(lines.map(line)),
  };
}
console.table(books);

const filled = (piece: string) => piece.repeat(HOSTILE_BYTES / Buffer.byteLength(piece));
const HOSTILE = {
  "deep nesting": () => filled("<div>"),
  "stray closing tags": () => "<div>".repeat(250) + filled("</dir>"),
  "a million blocks": () => filled("<p>a b c"),
  "one word": () => filled("a"),
  "one word of Chinese": () => filled("火山"),
  "two words over and over": () => filled("a b "),
  "numbers and signs": () => filled("1.2-'"),
  "character references": () => filled("&amp;&not"),
  attributes: () => `<p ${filled("a=b ")}>`,
  links: () => filled("<a href=/a>b</a>"),
  "line breaks": () => filled("a<br>"),
  "table cells": () => `<table><tr>${filled("<td>a")}`,
  "accents on one letter": () => `a${filled("\u0301\u0323")}`,
};
const hostile: Record<string, Record<string, number>> = {};
for (const [name, html] of Object.entries(HOSTILE)) {
  const [bytes, other] = [Buffer.from(html()), Buffer.from(`b ${html()}`)];
  const row = { read: await msOf(() => read(bytes, "text/html")) };
  const [before, after] = [await read(bytes, "text/html"), await read(other, "text/html")];
  hostile[`8 MB: ${name}`] = { ...row, compared: await msOf(() => difference(before, after, [])) };
}
console.table(hostile);
