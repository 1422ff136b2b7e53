import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./Markdown.tsx";

const html = (text) => renderToStaticMarkup(<Markdown text={text} onLink={() => {}} />);

test("shows emphasis, lists and web links", () => {
  const shown = html("Read **twice**\n\n- [the map](https://example.org/map)");
  expect(shown).toContain("<strong>twice</strong>");
  expect(shown).toContain('<li><a href="https://example.org/map">the map</a></li>');
});

test.each([
  "<script>alert(1)</script>",
  "<img src=x onerror=alert(1)>",
  "[x](javascript:alert(1))",
  "[x](file:///notes.txt)",
  "![x](data:image/png;base64,AAAA)",
])("keeps %s as text", (text) => {
  expect(html(text)).not.toMatch(/<(script|img|a)\b/);
});
