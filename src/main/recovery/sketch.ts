import { crc32 } from "node:zlib";
import type { Block, Content, PageLink, Term } from "../../shared/content.ts";
import { withoutSiteName } from "../change/titles.ts";
import { rarity } from "../page/rarity.ts";
import { cleanAddress } from "./address.ts";
import { MOST_PAGE_LINKS, MOST_SHINGLES } from "./limits.ts";
import { namesIn, wordsOf } from "./words.ts";

/** Of length 1, or empty. `stems` holds hashes, in rising order. */
export interface Vector {
  stems: Uint32Array;
  weights: Float32Array;
}

/** A page boiled down in a worker, so that the main thread can compare two in microseconds. */
export interface Sketch {
  url: string;
  /** Without the site's name. */
  title: string;
  /** The words of its title, and of its first heading. */
  names: string[][];
  format: Content["format"];
  language: string;
  checksum: string;
  /** Hashes of each run of three words, in rising order: of the main content, and of the whole page. */
  shingles: Uint32Array;
  allShingles: Uint32Array;
  vector: Vector;
  /** The share of its paragraphs that use a word of its title. */
  focus: number;
  /** The share of its main content that is link text. */
  linkShare: number;
  links: PageLink[];
  phrases: string[];
}

const SHINGLE_WORDS = 3;

function shinglesOf(blocks: Block[]): Uint32Array {
  const shingles = new Set<number>();
  for (const block of blocks) {
    const words = wordsOf(block.text).map((word) => crc32(word));
    for (let at = 0; at <= Math.max(0, words.length - SHINGLE_WORDS) && at < words.length; at++) {
      let hash = 0;
      for (let next = at; next < at + SHINGLE_WORDS; next++)
        hash = Math.imul(hash ^ (words[next] ?? 0), 0x9e3779b1) ^ (hash >>> 15);
      shingles.add(hash >>> 0);
    }
  }
  return Uint32Array.from(shingles).sort().slice(0, MOST_SHINGLES);
}

function unit(weights: Map<number, number>): Vector {
  const stems = Uint32Array.from(weights.keys()).sort();
  const length = Math.sqrt(weights.values().reduce((sum, weight) => sum + weight ** 2, 0)) || 1;
  return { stems, weights: Float32Array.from(stems, (stem) => weights.get(stem)! / length) };
}

export function vectorOf(terms: Term[]): Vector {
  return unit(
    new Map(
      terms.map(([stem, count, asNoun, inHeadings, word]) => [
        crc32(stem),
        (count + inHeadings) ** 0.75 * Math.min(rarity(word), 6) * (0.5 + (0.5 * asNoun) / count),
      ]),
    ),
  );
}

export function sumOf(vectors: Vector[]): Vector {
  const sum = new Map<number, number>();
  for (const { stems, weights } of vectors)
    stems.forEach((stem, at) => sum.set(stem, (sum.get(stem) ?? 0) + weights[at]!));
  return unit(sum);
}

const lengthOf = (parts: { text: string }[]): number => parts.reduce((sum, { text }) => sum + text.length, 0);

export function sketchOf(content: Content, url: string): Sketch {
  const main = content.blocks.filter((block) => block.main);
  const title = withoutSiteName(content.title, url);
  const heading = main.slice(0, 3).find((block) => block.kind === "heading")?.text ?? "";
  const names = [title, heading].map(namesIn).filter((words) => words.length);
  const paragraphs = main.filter((block) => block.kind === "paragraph").slice(0, 30);
  const onTitle = paragraphs.filter(({ text }) => namesIn(text).some((word) => names[0]?.includes(word)));
  return {
    url,
    title,
    names,
    format: content.format,
    language: content.language,
    checksum: content.signature.checksum,
    shingles: shinglesOf(main),
    allShingles: shinglesOf(content.blocks),
    vector: vectorOf(content.terms),
    focus: onTitle.length / (paragraphs.length || 1),
    linkShare: Math.min(1, lengthOf(content.links.filter((link) => link.main)) / (lengthOf(main) || 1)),
    links: content.links.slice(0, MOST_PAGE_LINKS).flatMap((link) => {
      const address = cleanAddress(link.url);
      return address ? { url: address, text: link.text.slice(0, 200), main: link.main } : [];
    }),
    phrases: content.keyphrases.similar.slice(0, 4).map((phrase) => phrase.text),
  };
}
