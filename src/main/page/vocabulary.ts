import { LONGEST_WORD, MOST_SPELLINGS } from "./limits.ts";
import { detached } from "./marks.ts";
import { rarity } from "./rarity.ts";
import { ENGLISH_STOP_WORDS, stopWordsOf } from "./stop-words.ts";
import { loadTagger, type Tag, type Tagger } from "./tagger.ts";

/** What is known of a spelling, wherever it stands. */
export interface Word {
  /** As the tagger is given it. */
  token: string;
  /** In lower case, without a possessive or an elided article. */
  text: string;
  /** Empty for a stop word, a number or punctuation. */
  stem: string;
  rarity: number;
  /** No phrase runs through it. */
  alone: boolean;
}

export interface Vocabulary {
  wordOf(token: string): Word;
  tag(tokens: string[]): Tag[];
}

/** Other alphabets have no stemmer here; a word's opening letters stand in for its stem. */
const STEM_LETTERS = 6;

let tagger: Promise<Tagger> | undefined;
let spellings = 0;
const vocabularies = new Map<string, Promise<Vocabulary>>();

/** Text in an unknown language is read as English. */
export function vocabularyOf(language: string): Promise<Vocabulary> {
  if (spellings > MOST_SPELLINGS) {
    [tagger, spellings] = [undefined, 0];
    vocabularies.clear();
  }
  const code = language || "en";
  if (!vocabularies.has(code)) vocabularies.set(code, load(code));
  return vocabularies.get(code)!;
}

const noWord = (token: string): Word => ({ token, text: "", stem: "", rarity: 0, alone: true });

async function load(language: string): Promise<Vocabulary> {
  const english = await (tagger ??= loadTagger());
  const stopWords = language === "en" ? null : await stopWordsOf(language);
  const words = new Map<string, Word>();

  function learn(token: string): Word {
    if (!/^(?:\p{L}.|\p{sc=Han})/u.test(token)) return noWord(/^\d/.test(token) ? "10" : token > "~" ? "," : token);
    const spelling = token.toLowerCase();
    const text = spelling.replace(/^(?:[cdjlmnst]|qu|[a-z]{0,2}ll)'|'s$/g, "");
    if (ENGLISH_STOP_WORDS.has(text) || stopWords?.has(text) || /^[a-z]?$|'(?:t|re|ve|ll|d|m)$|^[ぁ-ゖ]+$/.test(text))
      return noWord(token);
    const stem = isLatin(text) ? english.stem(text) : text.slice(0, STEM_LETTERS);
    return { token, text, stem, rarity: rarity(text), alone: text !== spelling };
  }

  return {
    wordOf(token) {
      let word = words.get(token);
      if (word) return word;
      if (token.length > LONGEST_WORD || token.includes("://")) return noWord(",");
      spellings++;
      words.set(detached(token), (word = learn(detached(token.normalize().replaceAll("’", "'")))));
      return word;
    },
    // With no tagger for the language, every word that is no stop word passes for a noun.
    tag: (tokens) => (stopWords ? tokens.map(() => "N") : english.tag(tokens)),
  };
}

export function isLatin(word: string): boolean {
  return word.charCodeAt(0) < 0x370;
}
