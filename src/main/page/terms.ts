import type { Term } from "../../shared/content.ts";
import { languageOf } from "./language.ts";
import { MOST_KEYWORDS, MOST_TERMS } from "./limits.ts";
import { rarity } from "./rarity.ts";
import { read, type Occurrence } from "./reading.ts";

/** The terms of an annotation or a label, commonest first. */
export async function termsOf(text: string): Promise<Term[]> {
  const blocks = [{ kind: "paragraph", text, main: true } as const];
  return termsIn(await read(blocks, await languageOf(blocks)));
}

export function termsIn(occurrences: Occurrence[]): Term[] {
  const terms = new Map<string, { term: Term; spellings: string[] }>();
  for (const { word, tag, inHeading } of occurrences) {
    let found = terms.get(word.stem);
    if (!found) terms.set(word.stem, (found = { term: [word.stem, 0, 0, 0, word.text], spellings: [] }));
    found.term[1]++;
    if (tag === "N") found.term[2]++;
    if (inHeading) found.term[3]++;
    found.spellings.push(word.text);
  }
  for (const { term, spellings } of terms.values()) if (spellings.length > 2) term[4] = commonest(spellings);
  return Array.from(terms.values(), ({ term }) => term)
    .sort((one, other) => other[1] - one[1])
    .slice(0, MOST_TERMS);
}

function commonest(spellings: string[]): string {
  const counts = new Map<string, number>();
  let best = spellings[0]!;
  for (const spelling of spellings) {
    const count = (counts.get(spelling) ?? 0) + 1;
    counts.set(spelling, count);
    if (count > counts.get(best)!) best = spelling;
  }
  return best;
}

/** The nouns of highest TF-IDF. Emphasis plays no part, so that a redesign leaves them as they were. */
export function keywordsOf(terms: Term[]): string[] {
  return terms
    .filter(([, , asNoun]) => asNoun)
    .map(([, count, , , word]) => ({ word, score: count * rarity(word) }))
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST_KEYWORDS)
    .map(({ word }) => word);
}
