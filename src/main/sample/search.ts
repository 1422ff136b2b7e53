/** The sample web's search engine, which answers as SearXNG does. */
import type { SampleWeb } from "./web.ts";

const RESULTS = 10;
const EXCERPT = 200;

/** With a space at each end, so that `includes` finds whole words. */
const spaced = (text: string): string => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;

/** Like today's engines it relaxes a query: any word or quoted phrase will do, and rare ones count for more. */
export function search(web: SampleWeb, origin: string, query: string): object {
  const pages = [...web.pages].map(([address, { title, body }]) => {
    const text = body.replaceAll(/<[^>]*>/g, "");
    return { url: origin + address, title, text, words: spaced(`${title} ${text}`), score: 0 };
  });
  for (const term of query.replaceAll(/\bsite:\S+/g, "").match(/"[^"]*"|\S+/g) ?? []) {
    const holding = pages.filter((page) => page.words.includes(spaced(term)));
    for (const page of holding) page.score += Math.log(1 + pages.length / holding.length);
  }
  const results = pages
    .filter((page) => page.score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, RESULTS)
    .map(({ url, title, text }) => ({ url, title, content: text.slice(0, EXCERPT), engine: "sample" }));
  return { query, results, unresponsive_engines: [] };
}
