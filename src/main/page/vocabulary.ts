import { shortCode } from "./language.ts";
import { LONGEST_WORD } from "./limits.ts";
import { rarity, UNLISTED } from "./rarity.ts";
import { loadTagger, type Tag, type Tagger } from "./tagger.ts";

/** What is known of a spelling, wherever it stands. */
export interface Word {
  /** In lower case, without a possessive or an elided article. */
  text: string;
  /** Empty for a stop word, a number or punctuation. */
  stem: string;
  rarity: number;
  /** It had an apostrophe, so no phrase runs through it. */
  alone: boolean;
}

export interface Vocabulary {
  wordOf(token: string): Word;
  tag(tokens: string[]): Tag[];
}

/** Past this many spellings a worker starts afresh, as the tagger remembers each too. */
const MOST_SPELLINGS = 150_000;
/** Other alphabets have no stemmer here; a word's opening letters stand in for its stem. */
const STEM_LETTERS = 6;
const NO_WORD: Word = { text: "", stem: "", rarity: 0, alone: true };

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

async function load(language: string): Promise<Vocabulary> {
  const english = await (tagger ??= loadTagger());
  const stopWords = language === "en" ? null : await stopWordsOf(language);
  const words = new Map<string, Word>();

  function learn(token: string): Word {
    const spelling = token.normalize().toLowerCase().replaceAll("’", "'");
    const text = spelling.replace(/^(?:[cdjlmnst]|qu|[a-z]{0,2}ll)'|'s$/g, "");
    if (!/^(?:\p{L}.|\p{sc=Han})/u.test(text) || /'(?:t|re|ve|ll|d|m)$/.test(text)) return NO_WORD;
    const howRare = rarity(text);
    if (stopWords?.has(text) || (howRare < UNLISTED && english.isStopWord(text)) || /^\p{sc=Hiragana}+$/u.test(text))
      return NO_WORD;
    const stem = /^\p{sc=Latin}/u.test(text) ? english.stem(text) : text.slice(0, STEM_LETTERS);
    return { text, stem, rarity: howRare, alone: text !== spelling };
  }

  return {
    wordOf(token) {
      let word = words.get(token);
      if (word) return word;
      if (token.length > LONGEST_WORD) return NO_WORD;
      spellings++;
      // A copy, since a slice would keep its whole page in memory.
      const copy = ` ${token}`.slice(1);
      words.set(copy, (word = learn(copy)));
      return word;
    },
    // With no tagger for the language, every word that is no stop word passes for a noun.
    tag: (tokens) => (stopWords ? tokens.map(() => "N") : english.tag(tokens)),
  };
}

async function stopWordsOf(language: string): Promise<Set<string>> {
  const lists = Object.entries((await import("stopword")).default);
  const code = language === "no" ? "nb" : language;
  return new Set(lists.find(([name]) => shortCode(name) === code)?.[1] as string[] | undefined);
}
