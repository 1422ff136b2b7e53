import { MOST_ANALYSED_CHARACTERS } from "./limits.ts";
import { EMPHASIS_END, EMPHASIS_START, LINK_END, LINK_START, type MarkedBlock } from "./marks.ts";
import type { Tag } from "./tagger.ts";
import { UNSPACED } from "./unspaced.ts";
import { isLatin, vocabularyOf, type Word } from "./vocabulary.ts";

/** One word where it stands on the page. Stop words are left out. */
export interface Occurrence {
  word: Word;
  tag: Tag;
  /** What joins it to the occurrence before: a space or nothing. Null where no phrase may cross. */
  joint: string | null;
  inHeading: boolean;
  /** Bold, italic or link text. */
  stressed: boolean;
}

const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
/** An address, which is no word; a word with its hyphens and apostrophes; or any other character. */
const TOKEN = /https?:\/\/[!-~]+|[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+){0,4}|\S/gu;
// A link that starts or ends inside a word, as in <a>volcano</a>es, and hints of where to break a line, leave it whole.
// oxlint-disable-next-line no-control-regex
const WITHIN_WORD = /[\u00ad\u200b]|[\x04\x05](?<=\w.)(?=\w)/g;

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
/** The segmenter's time grows faster than its input. */
const SEGMENTED_AT_ONCE = /.{1,200}/gu;

function segmentsOf(token: string): string[] {
  return token
    .match(SEGMENTED_AT_ONCE)!
    .flatMap((part) => Array.from(segmenter.segment(part), ({ segment }) => segment));
}

/** Splits the blocks into words and tags them. */
export async function read(blocks: MarkedBlock[], language: string): Promise<Occurrence[]> {
  const vocabulary = await vocabularyOf(language);
  const tokens: string[] = [];
  const occurrences: Occurrence[] = [];
  const tokenOf: number[] = [];
  let room = MOST_ANALYSED_CHARACTERS;

  for (const block of blocks) {
    if (room <= 0) break;
    const text = (block.marked ?? block.text).slice(0, room).replace(WITHIN_WORD, "");
    const unspaced = /[\u0e00-\u17ff\u3040-\u9fff]/.test(text);
    const inHeading = block.kind === "heading";
    let stress = 0;
    let joint: string | null = null;
    const add = (token: string, nextJoint: string) => {
      const word = vocabulary.wordOf(token);
      if (word.stem) {
        occurrences.push({ word, tag: "", joint: word.alone ? null : joint, inHeading, stressed: stress > 0 });
        tokenOf.push(tokens.length);
      }
      tokens.push(word.token);
      joint = word.alone ? null : nextJoint;
    };
    for (const token of text.match(TOKEN) ?? []) {
      if (token.charCodeAt(0) < 32) {
        if (token === EMPHASIS_START || token === LINK_START) stress++;
        if (token === EMPHASIS_END || token === LINK_END) stress = Math.max(0, stress - 1);
        if (token !== LINK_START && token !== LINK_END) joint = null;
      } else if (unspaced && HAS_UNSPACED.test(token))
        segmentsOf(token).forEach((segment, at, all) => add(segment, at < all.length - 1 ? "" : " "));
      else add(token, " ");
    }
    tokens.push(".");
    room -= block.text.length;
  }

  const tags = vocabulary.tag(tokens);
  // The tagger knows no other script, whose words pass for nouns.
  occurrences.forEach((occurrence, at) => (occurrence.tag = isLatin(occurrence.word.text) ? tags[tokenOf[at]!]! : "N"));
  return occurrences;
}
