import { expect, test } from "vitest";
import { readText } from "../jobs.ts";
import { pagesOf, read, titledOf, urlsOf } from "../testing/files.ts";

const E = "https://example.org";

test.each([
  [`See ${E}/Mercury_(planet). Also (${E}/a), then ${E}/b!`, [`${E}/Mercury_(planet)`, `${E}/a`, `${E}/b`]],
  [`“${E}/a”, <${E}/b>, '${E}/c' and [${E}/d]`, [`${E}/a`, `${E}/b`, `${E}/c`, `${E}/d`]],
  [`${E}/a,${E}/b;${E}/c`, [`${E}/a`, `${E}/b`, `${E}/c`]],
  [`${E}/@1.5,2.5,9z\n${E}/l?ids[]=1,2`, [`${E}/@1.5,2.5,9z`, `${E}/l?ids[]=1,2`]],
  [`Old: https://web.archive.org/web/1999/${E}/a`, [`https://web.archive.org/web/1999/${E}/a`]],
  [`请看${E}/河。然后`, [`${E}/河`]],
  [
    "Try www.example.org, or bbc.co.uk/bitesize.\n2. example.com",
    ["https://www.example.org", "https://bbc.co.uk/bitesize", "https://example.com"],
  ],
  [`Node.js/React, e.g. me@example.org/x\nnotes.txt\nREADME.md\nMr.Smith\n${E}`, [E]],
  [`${E}/a_(b)\n${E}/Washington,_D.C.\n${E}/Help!`, [`${E}/a_(b)`, `${E}/Washington,_D.C.`, `${E}/Help!`]],
  [`${E}/a,\n${E}/b;`, [`${E}/a`, `${E}/b`]],
])("%j", async (text, urls) => expect(urlsOf(await readText(text))).toEqual(urls));

test("pasted text is an unnamed path, with no places", async () => {
  expect(await readText(`Volcanoes: ${E}/a\nhtp://example.org/b`)).toEqual({
    paths: [{ name: "", pages: [{ url: `${E}/a`, title: "Volcanoes", annotation: "", places: [] }] }],
    skipped: [{ text: "htp://example.org/b", why: "The address is malformed (Line 2)." }],
  });
});

test("cells pasted from a spreadsheet keep their titles", async () => {
  expect(titledOf(await readText(`Magma\t${E}/a\nAsh\t${E}/b`))).toEqual([
    [`${E}/a`, "Magma"],
    [`${E}/b`, "Ash"],
  ]);
});

test("a link remembers its line and its sentence", async () => {
  const [page] = pagesOf(await read("week 1.txt", `Hello\r\nStart here. Then read ${E}/a twice. Bring a pen.`));
  expect(page.places).toEqual([
    { file: expect.stringMatching(/week 1\.txt$/), where: "Line 2", sentence: `Then read ${E}/a twice.` },
  ]);
});

test("text with no links says so", () => expect(readText("Only words.")).rejects.toThrow("No links were found"));
