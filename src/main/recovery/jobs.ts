import type { Vector } from "../context/vector.ts";
import { unpack, type Packed } from "../page/pack.ts";
import { sketchOf, sumOf, type Sketch } from "./sketch.ts";

export { portray } from "./portrait.ts";
export { readRobots, readSitemap } from "./sitemap.ts";

export function sketchPage(content: Packed, url: string): Sketch {
  return sketchOf(unpack(content), url);
}

/** `shareable` is the subject less any word that only its private pages use. */
export function sketchPath(
  pages: { url: string; content: Packed; open: boolean }[],
  subject: string[],
): { pages: Sketch[]; vector: Vector; shareable: string[] } {
  const read = pages.map((page) => ({ ...page, content: unpack(page.content) }));
  const openWords = new Set(read.flatMap(({ open, content }) => (open ? content.terms.map((term) => term[4]) : [])));
  const sketches = read.map(({ url, content }) => ({ ...sketchOf(content, url), links: [] }));
  return {
    pages: sketches,
    vector: sumOf(sketches.map((sketch) => sketch.vector)),
    shareable: subject.filter((word) => openWords.has(word)),
  };
}
