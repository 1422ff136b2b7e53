import { expect, test } from "vitest";
import { outlineOf, pagesOf, read, titledOf, urlsOf } from "../testing/files.ts";
import { xlsx } from "../testing/make.ts";

const E = "https://example.org";
const CLEAN = `path,url,title,annotation\nVolcanoes,${E}/a?x=1,Küste,"Read, then ask"\nVolcanoes,${E}/b,Ash,\n`;
const withoutPlaces = (found) =>
  found.paths.map(({ name, pages }) => [name, pages.map(({ url, title, annotation }) => [url, title, annotation])]);

test.each(
  Object.entries({
    clean: CLEAN,
    semicolons: CLEAN.replace(/,(?! )/g, ";").replaceAll('"', ""),
    "Excel's line that names the separator": `sep=;\r\n${CLEAN.replace(/,(?! )/g, ";")}`,
    "tabs in UTF-16": Buffer.from(`\ufeff${CLEAN.replace(/,(?! )/g, "\t")}`, "utf16le"),
    "a byte-order mark and old line ends": `\ufeff${CLEAN.replaceAll("\n", "\r")}`,
    "a title and empty rows": `Links,,,\nMs Rey, autumn\n\n${CLEAN.replaceAll("\n", "\n,,,\n")}`,
    "other names and letter case": CLEAN.replace("path,url,title,annotation", "Lesson, Web Address ,TITLE,Notes"),
    "a header that only mentions links": CLEAN.replace("url", "Link to the resource (URL)"),
    "spaces after the commas": CLEAN.replace(/,(?! )/g, ", "),
    "no scheme": CLEAN.replaceAll("https://", ""),
    "a name typed again in other letter case": CLEAN.replace(`Volcanoes,${E}/b`, `volcanoes ,${E}/b`),
    "many empty rows below": CLEAN + ",,,\r\n".repeat(300_000),
    "the header again": CLEAN.replace(`\nVolcanoes,${E}/b`, `\npath,url,title,annotation\nVolcanoes,${E}/b`),
  }),
)("a table with %s", async (_, content) => {
  const found = await read("links.csv", content);
  expect(withoutPlaces(found)).toEqual([
    [
      "Volcanoes",
      [
        [`${E}/a?x=1`, "Küste", "Read, then ask"],
        [`${E}/b`, "Ash", ""],
      ],
    ],
  ]);
  expect(found.skipped).toEqual([]);
});

test("a table with no header gives its addresses and the words beside them", async () => {
  expect(titledOf(await read("a.csv", `1,Magma,${E}/a\n2,Link,${E}/b`))).toEqual([
    [`${E}/a`, "Magma"],
    [`${E}/b`, "Link"],
  ]);
});

test.each(["", "url\n"])("a single column keeps the commas of its addresses", async (header) => {
  expect(urlsOf(await read("a.csv", `${header}${E}/@1.5,2.5,9z\n"${E}/b,c"\n${E}/d`))).toEqual([
    `${E}/@1.5,2.5,9z`,
    `${E}/b,c`,
    `${E}/d`,
  ]);
});

test("a second column of links is read, and one of pictures is not", async () => {
  expect(urlsOf(await read("a.csv", `url,Video link,cover,note\n${E}/a,${E}/v,${E}/c.png,see ${E}/n`))).toEqual([
    `${E}/a`,
    `${E}/v`,
  ]);
});

test("each bad row is named, and the rest are read", async () => {
  const found = await read("a.csv", `title,url\nA,${E}/a\nB,\nC,see the book\nD,${E}/d,e`);
  expect(urlsOf(found)).toEqual([`${E}/a`]);
  expect(found.skipped.map(({ why }) => why).sort()).toEqual([
    "It has no address (Row 3).",
    "It is not a full web address (Row 4).",
    expect.stringContaining("Row 5 has more cells than the header"),
  ]);
});

test("an open quotation mark is refused with its row", () =>
  expect(read("a.csv", `title,url\nA,${E}/a\n"B,${E}/b\nC,${E}/c`)).rejects.toThrow("quotation mark in row 3"));

test("a workbook's hyperlinks, formulas and merged cells are read, and a sheet of marks is not", async () => {
  const links = {
    name: "Links",
    rows: [
      ["Lesson", "Link"],
      ["Week 1", "Magma"],
      ["", `<f>HYPERLINK("${E}/f?a=1&amp;b=2","Ash")</f><v>Ash</v>`],
      ["Week 2", "<f>HYPERLINK(C4)</f><v>Lava</v>", `${E}/r`],
    ],
    after:
      '<mergeCells><mergeCell ref="A2:A3"/></mergeCells><hyperlinks><hyperlink ref="B2" r:id="h" location="part"/><hyperlink ref="A1" location="Marks!A1"/></hyperlinks>',
    targets: { h: `${E}/h` },
  };
  const found = await read(
    "a.xlsx",
    xlsx([
      {
        name: "Marks",
        rows: [
          ["Name", "Link"],
          ["A pupil", "absent"],
        ],
      },
      links,
    ]),
  );
  expect(outlineOf(found)).toEqual([
    [undefined, "Week 1", [`${E}/h#part`, `${E}/f?a=1&b=2`]],
    [undefined, "Week 2", [`${E}/r`]],
  ]);
  expect(pagesOf(found).map(({ title }) => title)).toEqual(["Magma", "Ash", "Lava"]);
  expect(found.skipped).toEqual([]);
});

test("sheets are the paths of a course", async () => {
  const found = await read(
    "Biology.xlsx",
    xlsx([
      { name: "Cells", rows: [[`${E}/a`]] },
      { name: "Genes", rows: [["", `${E}/b`]] },
    ]),
  );
  expect(outlineOf(found)).toEqual([
    ["Biology", "Cells", [`${E}/a`]],
    ["Biology", "Genes", [`${E}/b`]],
  ]);
});

test("addresses in columns of any name are links, but for a note's and a service's pictures", async () => {
  const found = await read(
    "a.csv",
    `Topic,Reading,Video link,Homework,Notes,cover\nCells,${E}/read,${E}/film,Do ${E}/quiz first,Or ${E}/note,${E}/a.png\n`,
  );
  expect(urlsOf(found)).toEqual([`${E}/film`, `${E}/read`, `${E}/quiz`]);
});
