import { expect, test } from "vitest";
import { outlineOf, read, repaired, titledOf, urlsOf } from "../testing/files.ts";

const E = "https://example.org";
const LESSON = `---
title: "Rivers"
---
Read [the **delta** page](${E}/a "Tip"), [floods][f] and <${E}/c>. ![Map](${E}/map.png)
Then _${E}/d_ and ${E}/__init__.py, <a href="${E}/e?a=1&amp;b=2">this</a>, [spaced](<${E}/g h>) and [${E}/a](${E}/a).

    curl ${E}/code

<iframe src="${E}/film" title="Film"></iframe>

[f]: ${E}/f_\\(x
[unused]: ${E}/unused
`;

test("every form of link is read, and pictures and code are not", async () => {
  const found = await read("a.md", LESSON);
  expect(found.paths[0].name).toBe("Rivers");
  expect(titledOf(found)).toEqual([
    [`${E}/a`, "the delta page"],
    [`${E}/f_(x`, "floods"],
    [`${E}/c`, ""],
    [`${E}/d`, ""],
    [`${E}/__init__.py`, ""],
    [`${E}/e?a=1&b=2`, "this"],
    [`${E}/g h`, "spaced"],
    [`${E}/film`, "Film"],
  ]);
});

test.each([
  [`${E}/a`, LESSON.replaceAll(`${E}/a`, `${E}/new`)],
  [`${E}/f_(x`, LESSON.replace("f_\\(x", "new")],
  [`${E}/c`, LESSON.replace("/c>", "/new>")],
  [`${E}/d`, LESSON.replace("/d_", "/new_")],
  [`${E}/e?a=1&b=2`, LESSON.replace("e?a=1&amp;b=2", "new")],
  [`${E}/g h`, LESSON.replace("g h", "new")],
])("%s is repaired", async (from, expected) =>
  expect(String(await repaired("a.md", LESSON, from, `${E}/new`))).toBe(expected),
);

test("paths of several courses keep them", async () => {
  const found = await read(
    "a.md",
    `# Week 1\n\nCourse: Biology\n\n[a](${E}/a)\n\n# Week 1\n\nCourse: History\n\n[b](${E}/b)\n\n# Loose\n\n[c](${E}/c)`,
  );
  expect(outlineOf(found)).toEqual([
    ["Biology", "Week 1", [`${E}/a`]],
    ["History", "Week 1", [`${E}/b`]],
    [undefined, "Loose", [`${E}/c`]],
  ]);
});

test("a frame within a line is a link, and the marks that strike an address out are no part of it", async () => {
  const text = `Not ~~${E}/old~~. Watch <iframe src="${E}/film"></iframe> or ${E}/last <img src="${E}/a.png">`;
  expect(urlsOf(await read("a.md", text))).toEqual([`${E}/old`, `${E}/film`, `${E}/last`]);
  expect(String(await repaired("a.md", text, `${E}/old`, `${E}/new`))).toBe(text.replace("/old", "/new"));
});

test("a link keeps the spaces in its file's name", async () => {
  const text = `[Sheet](${E}/lab sheet 2.pdf) and [Tip](${E}/a "See b.pdf")`;
  expect(titledOf(await read("a.md", text))).toEqual([
    [`${E}/lab sheet 2.pdf`, "Sheet"],
    [`${E}/a`, "Tip"],
  ]);
  expect(String(await repaired("a.md", text, `${E}/lab sheet 2.pdf`, `${E}/new`))).toBe(
    text.replace("lab sheet 2.pdf", "new"),
  );
});

test("a footnote's mark or a line break ends an address", async () => {
  const found = await read("a.md", `See ${E}/a[^1], ${E}/b<sup>2</sup> and ${E}/c<br>next`);
  expect(urlsOf(found)).toEqual([`${E}/a`, `${E}/b`, `${E}/c`]);
});
