import type { Candidate } from "../../shared/recovery.ts";
import { siteOf } from "./address.ts";
import { isCopy, type Find, type Hunt } from "./hunt.ts";
import { MOST_COPIES } from "./limits.ts";
import type { Similar } from "./similar.ts";

/** Two different pages of one site that score this close leave it open which is the lost one. */
const TOO_CLOSE = 0.05;
const MOST_LIKELY = 4;

const percent = (share: number): string => `${share < 1 ? Math.min(99, Math.round(share * 100)) : 100}%`;

export const textMatches = (kept: number): string => `${percent(kept)} of the text matches`;

function candidate({ page }: Find, kind: Candidate["kind"], why: string, sure = false): Candidate {
  return { url: page.url, kind, title: page.title || page.url, why, sure };
}

function evidence({ kept, page, sameTitle, lead }: Find): string {
  if (lead.redirected && kept === null) return "The old address leads here for good";
  const match =
    kept === null ? `${sameTitle ? "the same" : "a like"} name, with no old text to compare` : textMatches(kept);
  return `${page.format === "file" && kept ? "The very same file" : match}; found ${lead.via}`;
}

function whySimilar({ find, linked, fit }: Similar): string {
  const likeness =
    find.cosine > 0 ? `${percent(find.cosine)} alike in its words` : `Fits the path’s subject (${percent(fit)})`;
  return `${likeness}${linked ? ", and linked with the old page" : ""}; found ${find.lead.via}`;
}

/** In the order of the Replace dialog. A site has one copy at most: any other page there that matches is its sibling. */
export function candidatesOf(hunt: Hunt, similar: Similar[]): Candidate[] {
  const { lost, portrait } = hunt;
  const texts = new Set<string>();
  const distinct = ({ page }: Find) => {
    const text = `${siteOf(page.url)} ${page.title} ${page.checksum}`;
    return !texts.has(text) && texts.add(text);
  };
  const matches = hunt.finds.filter((find) => find.verdict !== "other").filter(distinct);
  const bySite = [...Map.groupBy(matches, ({ page }) => siteOf(page.url)).values()];
  const copies = bySite.filter(([best]) => isCopy(best!)).slice(0, MOST_COPIES);
  const likely = matches.filter((find) => !copies.some(([best]) => best === find)).slice(0, MOST_LIKELY);
  const saved: Candidate | null = lost.saved && {
    url: lost.url,
    kind: "saved",
    title: portrait.sketch?.title || lost.label,
    why: "The text as Path Manager saved it",
    sure: false,
    date: lost.saved.at,
  };
  return [
    ...copies.map(([best, next]) => {
      const unrivalled = !next || !isCopy(next) || best!.score - next.score > TOO_CLOSE;
      return candidate(best!, "copy", evidence(best!), best!.verdict === "sure" && unrivalled);
    }),
    ...[hunt.archived, saved].filter((one) => one !== null),
    ...[
      ...likely.map((find) => candidate(find, "similar", `May be the same page: ${evidence(find)}`)),
      ...similar.filter(({ find }) => distinct(find)).map((one) => candidate(one.find, "similar", whySimilar(one))),
    ].slice(0, hunt.kit.settings().similarResults),
  ];
}
