import { rarity } from "../page/rarity.ts";
import type { Bag, Lexicon, Reading } from "./reading.ts";
import { highest } from "./subject.ts";
import { cosine, cosineToRest, sumOf, vectorOf } from "./vector.ts";

export interface Member {
  approved: Reading;
  latest: Reading;
  annotation: string;
  belongs: boolean;
}

/** For each page, why it is off topic, or "". */
export async function straysOf(pages: Member[], lexicon: Lexicon): Promise<string[]> {
  const rarities = lexicon.words.map(rarity);
  const weigh = ({ stems, counts }: Bag) =>
    vectorOf(
      stems,
      Float32Array.from(counts, (count, at) => count * rarities[stems[at]!]!),
    );
  const about = (bag: Bag) => highest(weigh(bag).weights, 2).map((at) => lexicon.words[bag.stems[at]!]);
  const approved = pages.map((page) => weigh(page.approved));
  const path = sumOf(approved, rarities.length);
  const usual = approved.map((own) => cosineToRest(own, path, own)).sort((a, b) => a - b)[pages.length >> 1]!;
  return pages.map((page, at) => {
    if (page.belongs || pages.length < 3 || page.latest === page.approved) return "";
    const now = weigh(page.latest);
    if (cosine(now, approved[at]!) > 0.4 || cosineToRest(now, path, approved[at]!) > usual / 2) return "";
    return `was about ${about(page.approved).join(" and ")}, now about ${about(page.latest).join(" and ")}`;
  });
}
