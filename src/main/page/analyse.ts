import type { Content, PageText } from "../../shared/content.ts";
import { MOST_ANALYSED_CHARACTERS, MOST_KEYPHRASES, MOST_KEYWORDS } from "./limits.ts";
import type { Parsed } from "./parse.ts";
import { rarity } from "./rarity.ts";
import { signatureOf } from "./signature.ts";
import { termsOf } from "./terms.ts";

export async function analyse(text: PageText | Parsed): Promise<Content> {
  const { format, title, language, links, fileChecksum } = text;
  const blocks = text.blocks.map(({ kind, text, main }) => ({ kind, text, main }));
  const terms = await termsOf(
    blocks
      .filter((block) => block.main)
      .map((block) => block.text)
      .join(" . ")
      .slice(0, MOST_ANALYSED_CHARACTERS),
  );
  const exact = terms
    .filter((term) => term[2])
    .map(([, count, , , word]) => ({ text: word, count, score: count * rarity(word) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_KEYPHRASES);
  const signature = signatureOf(
    text,
    exact.slice(0, MOST_KEYWORDS).map((phrase) => phrase.text),
  );
  return {
    format,
    title,
    language,
    blocks,
    links,
    fileChecksum,
    signature,
    keyphrases: { exact, similar: exact },
    terms,
  };
}
