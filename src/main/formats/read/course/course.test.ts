import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { outlineOf, pagesOf, read, repaired, urlsOf } from "../../testing/files.ts";
import { cartridgeParts, moodleParts, tarGz, webLink, zip } from "../../testing/make.ts";
import { escapeText } from "../../write/html.ts";

const E = "https://example.org";
const prose = (path) => escapeText(`<p>See <a href="${E}/${path}">this</a>.</p>`);

test("a cartridge that is not well-formed gives what it can, and names what it cannot", async () => {
  const items = [
    ["One", "1.xml", webLink(`${E}/1`)],
    ["Two", "2.xml", '<webLink><title>Two</title><url href="https://exa'],
    ["Three", "3.xml", webLink(`${E}/3`)],
  ];
  const found = await read("a.imscc", zip(cartridgeParts("Cells&nbsp;& tissues", [["Week 1", items]])));
  expect(outlineOf(found)).toEqual([["Cells & tissues", "Week 1", [`${E}/1`, `${E}/3`]]]);
  expect(found.skipped).toEqual([{ text: "Two", why: expect.stringContaining("damaged") }]);
});

test("a cartridge's pages and discussions are read, also when its folder was zipped again", async () => {
  const parts = cartridgeParts("Biology", [
    ["Week 1", [["Page", "wiki/a page.html", `<a href="${E}/page">x</a><a href="%24WIKI_REFERENCE%24/pages/b">y</a>`]]],
    ["Week 2", [["Talk", "t.xml", `<topic><text><![CDATA[<a href="${E}/talk?a=1&amp;b=2">x</a>]]></text></topic>`]]],
  ]);
  const file = zip(Object.fromEntries(Object.entries(parts).map(([name, part]) => [`export/${name}`, part])));
  expect(await read("a.zip", file).then((found) => [outlineOf(found), found.skipped])).toEqual([
    [
      ["Biology", "Week 1", [`${E}/page`]],
      ["Biology", "Week 2", [`${E}/talk?a=1&b=2`]],
    ],
    [],
  ]);
  const fixed = await repaired("a.zip", file, `${E}/talk?a=1&b=2`, `${E}/new?c=1&d=2`);
  expect(String(Buffer.from(unzipSync(fixed)["export/t.xml"]))).toContain(`<![CDATA[<a href="${E}/new?c=1&amp;d=2">`);
});

test("Canvas's own list of modules is repaired with the cartridge's", async () => {
  const item = (url) => `<item><content_type>ExternalUrl</content_type><title>T</title><url>${url}</url></item>`;
  const modules = (first) =>
    `<modules><module><title>Week 1</title><items>${item(first)}${item(`${E}/only-here`)}</items></module></modules>`;
  const file = zip({
    ...cartridgeParts("Biology", [["Week 1", [["A", "a.xml", webLink(`${E}/a`)]]]]),
    "course_settings/module_meta.xml": modules(`${E}/a`),
  });
  expect(urlsOf(await read("a.imscc", file))).toEqual([`${E}/a`, `${E}/only-here`]);
  const parts = unzipSync(await repaired("a.imscc", file, `${E}/a`, `${E}/new`));
  expect(String(Buffer.from(parts["course_settings/module_meta.xml"]))).toBe(modules(`${E}/new`));
});

const COURSE = {
  ...moodleParts("Biology", [
    [
      "$@NULL@$",
      [
        [
          "forum",
          "Talk",
          `<intro>${prose("intro")}</intro><discussions><discussion><posts><post><message>${prose("pupil")}</message></post></posts></discussion></discussions>`,
        ],
      ],
    ],
    [
      "Cells",
      [
        [
          "url",
          "Membranes",
          `<intro>${escapeText("<p>Read <b>twice</b>.</p><p>Take notes.</p>")}</intro><externalurl>${E}/url?a=1&amp;b=2</externalurl>`,
        ],
        ["subsection", "Extra", "<name>Extra</name>"],
        [
          "book",
          "Book",
          `<chapters><chapter><content>${prose("book")}${escapeText('<a href="$@PAGEVIEWBYID*1@$">x</a>')}</content></chapter></chapters>`,
        ],
        [
          "wiki",
          "Wiki",
          `<subwikis><subwiki><pages><page><contents>${prose("pupil")}</contents></page></pages></subwiki></subwikis>`,
        ],
      ],
      `<summary>${prose("summary")}</summary>`,
    ],
    [
      "Extra",
      [["label", "Label", `<intro>${prose("label")}</intro>`]],
      "<component>mod_subsection</component><itemid>3</itemid>",
    ],
  ]),
  "users.xml": `<users><user><url>${E}/pupil</url></user></users>`,
  "files/ab/abcdef": Buffer.from([0, 255, 1, 254]),
};

test.each([
  ["tar.gz", tarGz],
  ["zip", zip],
])("a Moodle backup as %s gives the teacher's links in order, and no pupil's", async (_, packed) => {
  const found = await read("a.mbz", await packed(COURSE));
  expect(outlineOf(found)).toEqual([
    ["Biology", "General", [`${E}/intro`]],
    ["Biology", "Cells", [`${E}/summary`, `${E}/url?a=1&b=2`, `${E}/label`, `${E}/book`]],
  ]);
  expect(pagesOf(found)[2]).toMatchObject({
    title: "Membranes",
    annotation: "Read twice.\n\nTake notes.",
    places: [{ where: "Cells > Membranes" }],
  });
  expect(found.skipped).toEqual([{ text: "Wiki", why: expect.stringContaining("entries are not read") }]);
  expect(JSON.stringify(found)).not.toContain(`${E}/pupil`);
});

test("a repaired tar.gz is the backup with the new address, down to the sizes in its index", async () => {
  const name = "activities/book_4/book.xml";
  const expected = await tarGz({
    ...COURSE,
    [name]: COURSE[name].replace("/book&quot;", "/new?a=1&amp;amp;b=2&quot;"),
  });
  const fixed = await repaired("a.mbz", await tarGz(COURSE), `${E}/book`, `${E}/new?a=1&b=2`);
  expect(gunzipSync(fixed).equals(gunzipSync(expected))).toBe(true);
});

test("a tar.gz is repaired wherever the stream's chunks cut its parts", async () => {
  const page = (url, at) => ["page", "Page", `<content>${"word ".repeat(at * 997)}${url}</content>`];
  const backup = (url) =>
    tarGz(moodleParts("Biology", [["Cells", Array.from({ length: 60 }, (_, at) => page(url, at))]]));
  const longer = `${E}/${"long".repeat(80)}`;
  const fixed = await repaired("a.mbz", await backup(`${E}/a`), `${E}/a`, longer);
  expect(gunzipSync(fixed).equals(gunzipSync(await backup(longer)))).toBe(true);
});

test("what a Moodle backup holds but is not read is named", async () => {
  const content = `${prose("page")}${escapeText('<a href="@@PLUGINFILE@@/Lab%20sheet.pdf?time=1">x</a><img src="@@PLUGINFILE@@/a.png">')}`;
  const activities = [
    ["resource", "Slides", ""],
    ["quiz", "Test", ""],
    ["page", "Page", `<content>${content}</content>`],
  ];
  const { skipped } = await read("a.mbz", await tarGz(moodleParts("Biology", [["Cells", activities]])));
  expect(skipped).toEqual([
    { text: "Slides", why: expect.stringContaining("uploaded files are not read (Cells)") },
    { text: "Test", why: expect.stringContaining("questions are not read (Cells)") },
    { text: "Lab sheet.pdf", why: expect.stringContaining("(Cells > Page)") },
  ]);
});

test("a cartridge's documents are named once, and a quiz's instructions stay in its module", async () => {
  const items = [
    ["Sheet", "web_resources/Lab sheet.docx", ""],
    ["Cell", "web_resources/cell.png", ""],
    ["Quiz", "q.xml", ""],
  ];
  const parts = cartridgeParts("Biology", [["Week 1", items]]);
  const manifest = parts["imsmanifest.xml"].replace(
    '<file href="q.xml"/>',
    '<dependency identifierref="meta"/></resource><resource identifier="meta" type="associatedcontent"><file href="meta.xml"/>',
  );
  const meta = `<quiz><description>${prose("quiz")}</description></quiz>`;
  const found = await read("a.imscc", zip({ ...parts, "imsmanifest.xml": manifest, "meta.xml": meta }));
  expect(outlineOf(found)).toEqual([["Biology", "Week 1", [`${E}/quiz`]]]);
  expect(found.skipped).toEqual([{ text: "Lab sheet.docx", why: expect.stringContaining("(Week 1 > Sheet)") }]);
});
