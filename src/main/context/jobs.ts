import type { Standing, Subject } from "../../shared/context.ts";
import { type Packed, unpack } from "../page/pack.ts";
import { anglesOf } from "./angle.ts";
import { straysOf } from "./off-topic.ts";
import { bagOf, newLexicon, type Reading } from "./reading.ts";
import { subjectOf } from "./subject.ts";

export interface PathPage {
  url: string;
  annotation: string;
  /** Null for a page never read. */
  approved: Packed | null;
  /** Null when it is the approved version. */
  latest: Packed | null;
  /** She has answered "it belongs". */
  belongs: boolean;
}

const withoutFragment = (url: string): string => url.split("#", 1)[0]!;

/** Where each page stands in its path, and what the path is about. A page with no words, or no company, has no standing. */
export async function assessPath(pages: PathPage[]): Promise<{ standings: (Standing | null)[]; subject: Subject }> {
  const lexicon = newLexicon();
  const positions = new Map(pages.map((page, position) => [withoutFragment(page.url), position]));

  function read(packed: Packed, position: number): Reading {
    const { terms, format, language, links } = unpack(packed);
    // A site's menus link all its pages to each other, which says nothing of any of them.
    const targets = new Set(links.filter((link) => link.main).map((link) => positions.get(withoutFragment(link.url))));
    const linksTo = [...targets].filter((to): to is number => to !== undefined && to !== position);
    return { ...bagOf(terms, lexicon), format, language, linksTo };
  }

  const members = pages.flatMap(({ approved: packed, latest, annotation, belongs }, position) => {
    const approved = packed && read(packed, position);
    if (!approved?.stems.length) return [];
    return { position, annotation, belongs, approved, latest: latest ? read(latest, position) : approved };
  });
  const angles = anglesOf(members, lexicon.words.length);
  const strays = await straysOf(members, lexicon);

  const standings: (Standing | null)[] = pages.map(() => null);
  const speakers = new Map<number, Reading>();
  for (const [at, { position, approved, latest }] of members.entries()) {
    const why = strays[at]!;
    if (members.length > 1) standings[position] = { ...angles[at]!, offTopic: why !== "", why };
    if (!why) speakers.set(position, latest);
    else if (latest !== approved) speakers.set(position, approved);
  }
  return { standings, subject: subjectOf(speakers, lexicon) };
}
