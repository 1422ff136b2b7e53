import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../shared/settings.ts";
import { parsePage } from "../page/parse.ts";
import { ARTICLE, contentOf, PARAGRAPHS, paragraphs, stored } from "../page/testing/pages.ts";
import { compare } from "./compare.ts";
import { difference } from "./difference.ts";
import { grade } from "./grade.ts";
import { partToIgnore } from "./ignore.ts";

const compared = async (before, after, ignored = []) =>
  compare(await contentOf(before), await contentOf(after), ignored);
const graded = async (before, after) => grade(await compared(before, after), DEFAULT_SETTINGS);
const pageOf = (texts, isMain = () => true) =>
  stored({
    format: "text",
    title: "",
    language: "en",
    links: [],
    blocks: texts.map((text, at) => ({ kind: "paragraph", text, main: isMain(at) })),
  });
const OTHER = [
  "Borrowers who apply before Friday pay no arrangement fee, and may repay whenever they wish without any penalty at all.",
  "Our advisers compare hundreds of lenders every morning so that customers need never visit a branch or wait for a letter.",
];

describe("no change", () => {
  test.each([
    ["white space", ARTICLE.replaceAll(" ", " \n\t")],
    [
      "a redesign",
      `<nav><a href=/>Home</a></nav><article>${ARTICLE.replaceAll("p>", "div>")}</article><footer>New</footer>`,
    ],
    ["split paragraphs", ARTICLE.replaceAll(", ", ",</p><p>")],
    ["merged paragraphs", ARTICLE.replaceAll("</p>\n<p>", " ")],
    ["curly quotes", ARTICLE.replace("'", "’")],
    ["a heading in capitals", ARTICLE.replace("Volcanoes", "VOLCANOES")],
    ["a pull quote", `${ARTICLE}<blockquote>${PARAGRAPHS[1]}</blockquote>`],
    ...[
      "Обновлено: 12.03.2024",
      "阅读次数：120",
      "更新日：2024年3月1日",
      "Ultimo aggiornamento: 1 marzo 2024",
      "120 Aufrufe",
      "12 people found this helpful",
    ].map((stamp) => [stamp, `${ARTICLE}<p>${stamp}</p>`]),
    ["a token", `${ARTICLE}<p>7f3a9c0b2e4d6f8a1b3c5d7e</p>`],
  ])("%s", async (_, after) => {
    expect(await compared(ARTICLE, after)).toMatchObject({ share: 0, summary: "" });
    expect(await graded(after, ARTICLE)).toBe("none");
  });

  test("accents written apart from their letters", async () => {
    expect(await graded("<p>Un été à Pompéi", "<p>Un été à Pompéi".normalize("NFD"))).toBe("none");
  });

  test("the order of an unordered list", async () => {
    expect(await graded("<ul><li>A<li>B<li>C</ul>", "<ul><li>C<li>A<li>B</ul>")).toBe("none");
  });

  test("a block that is labelled differently but is still on the page", async () => {
    const [all, some] = [await pageOf(PARAGRAPHS), await pageOf(PARAGRAPHS, (at) => at % 2 === 0)];
    expect([compare(all, some, []).share, compare(some, all, []).share]).toEqual([0, 0]);
  });
});

describe("one corrected fact is a low change", () => {
  test.each([
    ["a year", "year 79", "year 97"],
    ["a word", "gentle", "steep"],
    ["a negation", "have always", "have not always"],
    ["a sign", "<p>It froze at 5 °C", "<p>It froze at -5 °C"],
    ["a decimal point", "<p>It is 1.5 km", "<p>It is 15 km"],
    ["a unit's case", "<p>It gives 5 mW", "<p>It gives 5 MW"],
    [
      "a cell",
      "<table><tr><td>Etna<td>Yes<tr><td>Fuji<td>No</table>",
      "<table><tr><td>Etna<td>No<tr><td>Fuji<td>Yes</table>",
    ],
    ["the order of steps", "<ol><li>Pour water<li>Add acid</ol>", "<ol><li>Add acid<li>Pour water</ol>"],
    ["a sign set as a dash", "<p>The low is 40", "<p>The low is –40"],
    ["a mathematical sign", "<p>A → B", "<p>A ⇌ B"],
    ["a book's date", "<p>She published the book in July 2007.", "<p>She published the book in July 2008."],
    ["a count of votes", "<ul><li>Lincoln, 180 votes</ul>", "<ul><li>Lincoln, 108 votes</ul>"],
    ["a third choice", "<p>(c) 1492", "<p>(c) 1493"],
    [
      "a sum",
      "<p>A train left 3 hours ago at full speed. How far is it?",
      "<p>A train left 4 hours ago at full speed. How far is it?",
    ],
    ["a character of Chinese", "<p>火山高三千米", "<p>火山高四千米"],
  ])("%s", async (_, was, is) => {
    const [before, after] = ARTICLE.includes(was) ? [ARTICLE, ARTICLE.replace(was, is)] : [ARTICLE + was, ARTICLE + is];
    expect(await graded(before, after)).toBe("low");
  });
});

test("the grade follows the share of words that differ", async () => {
  const whole = paragraphs(PARAGRAPHS);
  expect(await graded(whole, paragraphs([...PARAGRAPHS.slice(0, 4), ...OTHER]))).toBe("medium");
  expect(await graded(whole, paragraphs(PARAGRAPHS.slice(0, 2)))).toBe("high");
  expect((await compared(whole, paragraphs(OTHER))).share).toBe(1);
  expect(
    await graded("<p>火山是地壳的开口。岩浆从这里流到地面。", "<p>火山是地壳的开口。岩浆从这里流到海底深处。"),
  ).toBe("medium");
});

test("counts each part, and says it in words", async () => {
  const after = `<h1>Volcanoes</h1><h2>Loans</h2>${paragraphs([PARAGRAPHS[0].replace("crust", "shell"), ...PARAGRAPHS.slice(1, 4)])}`;
  const { parts, summary } = await compared(ARTICLE, after);
  expect(parts.paragraphs).toEqual({ added: 0, deleted: 2, modified: 1, before: 6, after: 4 });
  expect(parts.headings).toEqual({ added: 1, deleted: 0, modified: 0, before: 1, after: 2 });
  expect(summary).toBe("1 paragraph edited, 2 removed, 1 heading added");
});

test("the proportional score is symmetric, and Johnson's is not", async () => {
  const [long, short] = [paragraphs(PARAGRAPHS), paragraphs(PARAGRAPHS.slice(0, 4))];
  const [cut, grown] = [await compared(long, short), await compared(short, long)];
  const { added, deleted, before, after } = cut.parts.keywords;
  expect(cut.proportional).toBeCloseTo((2 / 10 + (added + deleted) / (before + after)) / 2);
  expect(cut.johnson).toBe(2 * (2 * 2) + 0.5 * (added + 2 * deleted));
  expect(grown.proportional).toBe(cut.proportional);
  expect(grown.johnson).toBeLessThan(cut.johnson);
  expect(grade({ ...cut, johnson: 51 }, { ...DEFAULT_SETTINGS, algorithm: "johnson" })).toBe("high");
});

test("a link with a new address is counted, though the page reads the same", async () => {
  const linked = (href) => ARTICLE.replace("Pompeii", `<a href=${href}>Pompeii</a>`);
  expect(await compared(linked("/a"), linked("/b"))).toMatchObject({
    share: 0,
    parts: { links: { modified: 1, added: 0 } },
  });
});

test("files compare by checksum", async () => {
  const file = async (bytes) => stored(await parsePage(Buffer.from(bytes), "image/png", "https://school.example/"));
  expect(compare(await file("a"), await file("a"), []).share).toBe(0);
  expect(compare(await file("a"), await file("b"), [])).toMatchObject({ share: 1, summary: "The file is different" });
});

describe("an ignored part", () => {
  const withPart = (...part) => [...PARAGRAPHS.slice(0, 2), ...part, ...PARAGRAPHS.slice(2)];
  const summaryOf = async (was, texts) => {
    const before = await pageOf(withPart(was));
    return compare(before, await pageOf(texts), [partToIgnore(before, was)]).summary;
  };

  test("is found by the blocks around it, whatever it says or if it is gone", async () => {
    expect(await summaryOf(OTHER[0], withPart(OTHER[1]))).toBe("");
    expect(await summaryOf(OTHER[0], PARAGRAPHS)).toBe("");
  });

  test("is found by its likeness when it moves", async () => {
    expect(await summaryOf("Tremors today: 14", [...PARAGRAPHS, "Tremors today: 9"])).toBe("");
  });

  test("hides no change beside it", async () => {
    expect(await summaryOf("Tremors today: 14", withPart("Tremors today: 9", OTHER[0]))).toBe("1 paragraph added");
    expect(await summaryOf(OTHER[0], withPart(OTHER[1]).with(3, PARAGRAPHS[2].replace("gentle", "steep")))).toBe(
      "1 paragraph edited",
    );
  });
});

describe("the difference", () => {
  test("marks words, and shows a removed block where it stood", async () => {
    const before = await pageOf(["Etna is 3,300 m high.", PARAGRAPHS[0], PARAGRAPHS[1], PARAGRAPHS[2]]);
    const { rows } = difference(
      before,
      await pageOf(["Etna is 3,357 m high.", PARAGRAPHS[0], PARAGRAPHS[2], OTHER[0]]),
      [],
    );
    expect(rows.map(({ kind }) => kind)).toEqual(["modified", "same", "removed", "same", "added"]);
    expect(rows[0].pieces).toEqual([
      { kind: "same", text: "Etna is " },
      { kind: "removed", text: "3,300 " },
      { kind: "added", text: "3,357 " },
      { kind: "same", text: "m high." },
    ]);
  });

  test("always spells the new page, and shows every word that was lost", async () => {
    const word = fc.constantFrom(..."lava ash rock the of hot cold 79 1.5 crater vent gas".split(" "));
    const texts = fc.array(
      fc.array(word, { minLength: 1, maxLength: 12 }).map((words) => `${words.join(" ")}.`),
      { maxLength: 6 },
    );
    const property = fc.asyncProperty(texts, texts, texts, async (shared, old, now) => {
      const after = [...now, ...shared];
      const { rows, comparison } = difference(await pageOf([...shared, ...old]), await pageOf(after), []);
      const spelled = (row) => row.pieces.flatMap(({ kind, text }) => (kind === "removed" ? [] : text)).join("");
      expect(rows.map(spelled).filter(Boolean)).toEqual(after);
      const shown = rows.flatMap((row) => row.pieces.map(({ text }) => text)).join(" ");
      for (const lost of old.join(" ").split(/\.? |\.$/)) expect(shown).toContain(lost);
      expect(comparison.share > 0).toBe(comparison.summary !== "");
      expect(comparison.share).toBeLessThanOrEqual(1);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
