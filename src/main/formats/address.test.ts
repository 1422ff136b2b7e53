import { expect, test } from "vitest";
import { webAddress } from "./address.ts";
import { canRepair } from "./kinds.ts";

test.each([
  "http://example.org",
  "HTTPS://Example.org:8080/A%2fb?x=1&copy=2#Two words",
  "https://bücher.example/河",
  "http://[::1]/",
])("%s stays as written", (address) => expect(webAddress(` ${address}\n`)).toBe(address));

test.each(["example.org", "www.example.org/a?b=1", "localhost:8080/a", "10.0.0.1/a"])("%s gets its scheme", (typed) =>
  expect(webAddress(typed)).toBe(`https://${typed}`),
);

test.each([
  "",
  "volcanoes",
  "3.14",
  "http://",
  "htp://example.org",
  "http:/example.org",
  "https://https://example.org",
  "https://exa mple.org",
  "https://example,org",
  "https://example..org",
  "javascript:alert(1)",
  "file:///a",
  "a@example.org",
  "https://example.org/a\nb",
])("%j is malformed", (typed) => expect(webAddress(typed)).toBeNull());

test("only her own files of a kind that we write can be repaired", () => {
  expect(
    ["C:\\Week 1.DOCX", "/a/b.mbz", "/a/b.pdf", "/a/Bookmarks", "https://example.org/a.html"].filter(canRepair),
  ).toEqual(["C:\\Week 1.DOCX", "/a/b.mbz"]);
});
