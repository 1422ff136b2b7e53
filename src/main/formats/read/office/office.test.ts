import { expect, test } from "vitest";
import { outlineOf, pagesOf, read, repaired, titledOf, urlsOf } from "../../testing/files.ts";
import { docx, field, pptx, rels, run } from "../../testing/make.ts";

const E = "https://example.org";
const p = (...runs) => `<w:p>${runs.join("")}</w:p>`;
const link = (id, text, more = "") => `<w:hyperlink r:id="${id}"${more}>${run(text)}</w:hyperlink>`;

test.each([
  field(['HYPERLINK "https://exam', 'ple.org/a"'], run("Cells")),
  `<w:fldSimple w:instr=" HYPERLINK &quot;${E}/a&quot; \\o &quot;A tip&quot;">${run("Cells")}</w:fldSimple>`,
  field([` HYPERLINK \\t "_blank" ${E}/a \\h`], field(["REF x"], run("Cel")) + run("ls")),
])("a Word field is a link, and its code is in no text", async (xml) => {
  const pages = pagesOf(await read("a.docx", docx(p(run("Read "), xml, run(" now.")))));
  expect(pages).toMatchObject([{ url: `${E}/a`, title: "Cells", places: [{ sentence: "Read Cells now." }] }]);
});

test("Word's split links, text boxes and bare addresses are read; deletions and the contents table are not", async () => {
  const body = [
    p(
      link("a", "Mag"),
      link("a", "ma"),
      `<w:txbxContent>${p(link("b", "Box"))}</w:txbxContent>`,
      run(" https://exam"),
      run("ple.org/bare"),
    ),
    p(
      `<w:pPr><w:rPr><w:del w:id="1"/></w:rPr></w:pPr><w:del>${link("c", "Gone")}</w:del>`,
      field(['HYPERLINK \\l "_Toc1"'], run("Contents")),
    ),
  ];
  const found = await read(
    "a.docx",
    docx(body.join(""), { a: `${E}/a`, b: `${E}/b`, c: `${E}/c`, unused: `${E}/unused` }),
  );
  expect(titledOf(found)).toEqual([
    [`${E}/b`, "Box"],
    [`${E}/a`, "Magma"],
    [`${E}/bare`, ""],
  ]);
  expect(found.skipped).toEqual([]);
});

test("headings in any language part a document, and a footnote stays with its heading", async () => {
  const heading = (text) => p('<w:pPr><w:pStyle w:val="Titre1"/></w:pPr>', run(text));
  const file = docx(
    heading("Un") + p(link("a", "A"), '<w:footnoteReference w:id="2"/>') + heading("Deux") + p(link("b", "B")),
    { a: `${E}/a`, b: `${E}/b`, s: ["styles", "styles.xml"], f: ["footnotes", "footnotes.xml"] },
    {
      "word/styles.xml": '<w:styles><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style></w:styles>',
      "word/footnotes.xml": `<w:footnotes><w:footnote w:id="2">${p(link("a", "Note"))}</w:footnote></w:footnotes>`,
      "word/_rels/footnotes.xml.rels": rels({ a: `${E}/note` }),
    },
  );
  expect(outlineOf(await read("Cours.docx", file))).toEqual([
    ["Cours", "Un", [`${E}/a`, `${E}/note`]],
    ["Cours", "Deux", [`${E}/b`]],
  ]);
});

test("of links that share a relationship, only the one replaced changes", async () => {
  const file = docx(
    p(link("a", "One", ' w:anchor="one"'), run(" "), link("a", "Two", ' w:anchor="two"'), run(" "), link("a", "Top")),
    { a: `${E}/a` },
  );
  expect(urlsOf(await read("a.docx", await repaired("a.docx", file, `${E}/a#one`, `${E}/new`)))).toEqual([
    `${E}/new`,
    `${E}/a#two`,
    `${E}/a`,
  ]);
});

test("visible text that spells the old address over several runs changes too", async () => {
  const file = docx(
    p(run("At "), `<w:hyperlink r:id="a">${run("example.")}${run("org/a")}</w:hyperlink>`, run(" today")),
    { a: `${E}/a` },
  );
  const [page] = pagesOf(await read("a.docx", await repaired("a.docx", file, `${E}/a`, `${E}/new`)));
  expect(page.places[0].sentence).toBe(`At ${E}/new today`);
});

test("slides come in their shown order and their sections, with linked shapes and films but no jumps", async () => {
  const text = (id, words, more = "") =>
    `<a:r><a:rPr><a:hlinkClick r:id="${id}"${more}/></a:rPr><a:t>${words}</a:t></a:r>`;
  const section = (name, id) =>
    `<p14:section name="${name}"><p14:sldIdLst><p14:sldId id="${id}"/></p14:sldIdLst></p14:section>`;
  const file = pptx(
    [
      [
        `<p:cNvPr/><p:ph type="ctrTitle"/><a:p><a:r><a:t>Rivers</a:t></a:r></a:p><p:cNvPr/><a:p>${text("a", "Del")}${text("b", "tas")}${text("j", "Next", ' action="ppaction://hlinksldjump"')}</a:p>`,
        { a: `${E}/a`, b: `${E}/a`, j: ["slide", "slide1.xml"] },
      ],
      [
        '<p:cNvPr><a:hlinkClick r:id="a"/></p:cNvPr><a:p><a:r><a:t>Button</a:t></a:r></a:p><p:cNvPr descr="Film"/><a:videoFile r:link="v"/>',
        { a: `${E}/b`, v: `${E}/v` },
      ],
    ],
    section("Start", 256) + section("End", 257),
  );
  const found = await read("a.pptx", file);
  expect(outlineOf(found)).toEqual([
    ["Rivers", "Start", [`${E}/a`]],
    ["Rivers", "End", [`${E}/b`, `${E}/v`]],
  ]);
  expect(pagesOf(found).map(({ title, places }) => [title, places[0].where])).toEqual([
    ["Deltas", "Slide 1"],
    ["Button", "Slide 2"],
    ["Film", "Slide 2"],
  ]);
});

test.each(['<w:vertAlign w:val="superscript"/>', '<w:position w:val="8"/>'])(
  "a number raised by %s is no part of the address before it, but a raised address is whole",
  async (style) => {
    const raised = (text) => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;
    const body = `<w:p>${run(`${E}/lava`)}${raised("2")}</w:p><w:p>${run("See ")}${raised(`${E}/a`)}${raised("sh")}</w:p>`;
    expect(urlsOf(await read("a.docx", docx(body)))).toEqual([`${E}/lava`, `${E}/ash`]);
  },
);
