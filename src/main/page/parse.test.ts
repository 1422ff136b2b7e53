import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOST_BLOCKS, MOST_CHARACTERS, MOST_LINKS } from "./limits.ts";
import { parsePage } from "./parse.ts";
import { ARTICLE, PARAGRAPHS, paragraphs, parse, pdfOf, stored } from "./testing/pages.ts";

const URL = "https://school.example/";
const textsOf = (page) => page.blocks.map(({ text }) => text);

describe("charsets", () => {
  const latin = (text) => Buffer.from(text, "latin1");
  test.each([
    ["UTF-8 with no declaration", Buffer.from("<title>Küste</title>"), "text/html", "Küste"],
    ["a meta tag alone", latin('<meta charset="windows-1252"><title>\xc9t\xe9</title>'), "text/html", "Été"],
    [
      "a late meta tag",
      latin(`<!--${"x".repeat(3000)}--><meta charset=latin1><title>\xc9t\xe9</title>`),
      "text/html",
      "Été",
    ],
    [
      "the header over the meta tag",
      latin("<meta charset=utf-8><title>\xc4\xe0</title>"),
      'text/html; Charset="Windows-1251"',
      "Да",
    ],
    ["Shift JIS", latin("<title>\x89\xce\x8eR</title>"), "text/html;charset=shift_jis", "火山"],
    [
      "a byte order mark over the header",
      Buffer.from("\ufeff<title>河 🌍</title>"),
      "text/html; charset=latin1",
      "河 🌍",
    ],
    ["UTF-16", Buffer.from("\ufeff<title>Küste</title>", "utf16le"), "text/html", "Küste"],
  ])("%s", async (_, bytes, type, title) => expect((await parsePage(bytes, type, URL)).title).toBe(title));
});

describe("HTML", () => {
  test("keeps what a reader sees, block by block", async () => {
    const page = await parse(`<title> Cells &amp;\n tissues </title><style>p{}</style><script>a<b</script>
      <svg><title>Icon</title></svg><h2>Cell <i>wall</i></h2>Loose&nbsp;te&shy;xt<br>goes on<br> <br>Apart\x1b
      <ul><li><p>One</p></ul><ol><li>First</ol><table><tr><th>Mass<td>5 kg</table><select><option>No</select>`);
    expect(page.title).toBe("Cells & tissues");
    expect(page.blocks.map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
      "heading: Cell wall",
      "paragraph: Loose text goes on",
      "paragraph: Apart",
      "item: One",
      "paragraph: First",
      "paragraph: Mass | 5 kg",
    ]);
  });

  test("lists each web link once, absolute, menus too", async () => {
    const { links } = await parse(`<base href="/geo/"><nav><a href="/">Home</a><a href="ash">Menu</a></nav>
      <main>${ARTICLE}<p>Read more about the <a href="ash">ash cloud</a> and look at <a href="m?z=3&copy=2&amp;a=1">a map</a>,
      which shows how far it drifted. <a href="#top">Top</a> <a href="javascript:go()">Go</a> <a href="http://[">Bad</a></main>`);
    expect(links).toEqual([
      { url: "https://www.school.example/", text: "Home", main: false },
      { url: "https://www.school.example/geo/ash", text: "ash cloud", main: true },
      { url: "https://www.school.example/geo/m?z=3&copy=2&a=1", text: "a map", main: true },
    ]);
  });

  test("notes a refresh, the canonical address, a password field and scripts", async () => {
    const page = await parse(`<noscript><meta http-equiv=refresh content="0;url=/no-scripts"></noscript>
      <META HTTP-EQUIV="Refresh" CONTENT="5; URL='/gone'"><link rel=canonical href=/rocks><script></script><input type=PASSWORD>`);
    expect(page).toMatchObject({
      refresh: { url: "https://www.school.example/gone", seconds: 5 },
      canonical: "https://www.school.example/rocks",
      hasPasswordField: true,
      scripts: 1,
    });
    expect((await parse('<meta http-equiv="refresh" content="300">')).refresh).toBeNull();
  });

  test("preformatted text breaks at blank lines", async () => {
    expect(textsOf(await parse("<pre>One\n<b>line</b>\n\nTwo</pre>"))).toEqual(["One line", "Two"]);
  });

  test("an XHTML script may close itself", async () => {
    expect(textsOf(await parsePage(Buffer.from("<script src='a'/><p>Lava</p>"), "application/xhtml+xml", URL))).toEqual(
      ["Lava"],
    );
  });

  test("the text overrules a template's language", async () => {
    const french =
      "Un volcan est un relief qui résulte de la montée du magma puis de son éruption à la surface de la Terre. ";
    expect((await parse(`<html lang="en"><p>${french.repeat(2)}`)).language).toBe("fr");
    expect((await parse(`<html lang="de">${ARTICLE}`)).language).toBe("en");
    expect((await parse('<html lang="pt-BR"><p>Olá')).language).toBe("pt");
    expect((await parse("<p>42")).language).toBe("");
  });
});

describe("other formats", () => {
  test("plain text breaks at blank lines, and markup in it is text", async () => {
    const page = await parsePage(Buffer.from("One <b>\r\nline\r\n \r\nTwo"), "text/plain", URL);
    expect([page.format, textsOf(page)]).toEqual(["text", ["One <b> line", "Two"]]);
  });

  test("a PDF gives headings and paragraphs, without its running head and page numbers", async () => {
    const margins = (number) => [
      [760, 9, "Earth Science"],
      [30, 9, `${number}`],
    ];
    const pdf = pdfOf([
      [
        ...margins(1),
        [700, 20, "Volcanoes"],
        [670, 11, "Lava is rock that has mel-"],
        [656, 11, "ted deep in the ground."],
        [620, 11, "Ash falls far away"],
        [606, 11, "and buries fields"],
      ],
      [...margins(2), [700, 11, "and whole towns"], [686, 11, "in a single day."]],
    ]);
    const page = await parsePage(pdf, "application/octet-stream", URL);
    expect([page.format, page.title]).toEqual(["pdf", "Volcanoes"]);
    expect(page.blocks.filter(({ main }) => main).map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
      "heading: Volcanoes",
      "paragraph: Lava is rock that has melted deep in the ground.",
      "paragraph: Ash falls far away and buries fields and whole towns in a single day.",
    ]);
  });

  test.each([
    ["an image", Buffer.from("\x89PNG"), "image/png"],
    ["bytes of no stated type", Buffer.from([1, 0, 2]), undefined],
    ["a damaged PDF", Buffer.from("%PDF-1.4 and no more"), "application/pdf"],
    ["a PDF with no text", pdfOf([[]]), "application/pdf"],
  ])("%s is a file with a checksum", async (_, bytes, type) => {
    expect(await parsePage(bytes, type, URL)).toMatchObject({
      format: "file",
      fileChecksum: expect.stringMatching(/^\w{64}$/),
    });
  });
});

describe("hostile pages", () => {
  test("text is read at any depth", async () => {
    expect(textsOf(await parse(`${"<div><b>".repeat(20_000)}${paragraphs(PARAGRAPHS)}`))).toEqual(PARAGRAPHS);
    expect(textsOf(await parse("<p><font>Line".repeat(2_000)))).toEqual(Array(2_000).fill("Line"));
  });

  test("blocks, links and characters stop at their limits", async () => {
    const many = await parse(Array.from({ length: MOST_BLOCKS + 100 }, (_, n) => `<p><a href=/${n}>x</a>`).join(""));
    expect([many.blocks.length, many.links.length]).toEqual([MOST_BLOCKS, MOST_LINKS]);
    const word = await stored(await parse("é".repeat(MOST_CHARACTERS + 100)));
    expect([word.blocks[0].text.length, word.terms]).toEqual([MOST_CHARACTERS, []]);
  });

  test("any soup of tags gives tidy blocks that survive storing", async () => {
    const tags = "p div a b br li ul table tr td h1 title svg script form main nav x-y".split(" ");
    const piece = fc.oneof(
      fc.constantFrom(...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`, `<${tag}/>`, `<${tag} href="/" class=menu>`])),
      fc.constantFrom(
        "&amp",
        "&#0;",
        "&#xD800;",
        "<!--",
        "-->",
        "__proto__",
        "constructor",
        "can't",
        "火山",
        PARAGRAPHS[0],
      ),
      fc.string({ unit: "binary" }),
    );
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 60, size: "max" }), async (pieces) => {
      const page = await parse(pieces.join(""));
      const content = await stored(page);
      for (const { text } of content.blocks) expect(text).toMatch(/^[^\s\p{Cc}](?: ?[^\s\p{Cc}])*$/u);
      expect([content.title, textsOf(content), content.links]).toEqual([page.title, textsOf(page), page.links]);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
