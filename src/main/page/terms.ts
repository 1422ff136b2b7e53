import type { Term } from "../../shared/content.ts";
import { tag } from "./tagger.ts";

/** The terms of an annotation or a label, commonest first. */
export async function termsOf(text: string): Promise<Term[]> {
  const terms = new Map<string, Term>();
  for (const word of await tag(text)) {
    if (word.tag === "stop") continue;
    const term = terms.get(word.stem) ?? [word.stem, 0, 0, 0, word.text];
    terms.set(word.stem, term);
    term[1]++;
    if (word.tag === "N") term[2]++;
  }
  return [...terms.values()].sort((a, b) => b[1] - a[1]);
}
