import type { Keyphrase } from "../../shared/content.ts";
import type { Packed } from "../page/pack.ts";
import { addressKey } from "./address.ts";
import { followAll, untried, type Hunt } from "./hunt.ts";
import { likenessOf } from "./likeness.ts";
import { exposureOf } from "./privacy.ts";
import type { Portrait } from "./portrait.ts";
import { NO_WORDS, type Outcome } from "./sources.ts";

const MOST_STORED = 8;
const MOST_FOLLOWED = 4;
const MOST_LINKING = 10;
const MOST_PHRASES = 9;

/** Draws the lost page from `content`, or failing that from what the library's pages say of it. */
export async function portraitOf(
  { kit, lost, uses }: Pick<Hunt, "kit" | "lost" | "uses">,
  content: Packed | null,
): Promise<Portrait> {
  const { url, label, titles } = lost;
  const linking: Packed[] = [];
  if (!content && uses("library"))
    for (const page of (await kit.shelf.linkingTo(url)).slice(0, MOST_LINKING))
      if ((await exposureOf(page, kit)).open) linking.push(page.content);
  const annotation = uses("context") ? lost.annotation : "";
  return kit.jobs.portray({
    url,
    label,
    titles,
    annotation,
    content,
    linking,
    subject: lost.path.subject,
  });
}

/** A phrase that much of the library holds, such as a site's name, finds little. */
export async function weighByLibrary({ kit, portrait }: Hunt): Promise<Portrait> {
  const { exact, similar } = portrait.keyphrases;
  const texts = [...new Set([...exact, ...similar].map(({ text }) => text))];
  const { pages, holding } = await kit.shelf.frequencies(texts);
  const rarer = (phrases: Keyphrase[]) =>
    phrases
      .map((phrase) => ({
        ...phrase,
        score: phrase.score * (1 - Math.sqrt(holding[texts.indexOf(phrase.text)]! / (pages + 50))),
      }))
      .sort((a, b) => b.score - a.score);
  return { ...portrait, keyphrases: { exact: rarer(exact), similar: rarer(similar) } };
}

/** Stored pages are compared as they stand, and only the best are fetched. Without `similar`, only possible copies. */
export async function searchShelf(
  hunt: Hunt,
  similar: { skip: Set<string>; words?: string | undefined } | null,
): Promise<Outcome | void> {
  const { kit, portrait } = hunt;
  const own = portrait.keyphrases.similar.map(({ text }) => text);
  const phrases = [portrait.title, ...own, ...hunt.lost.path.subject].filter(Boolean).slice(0, MOST_PHRASES);
  if (!phrases.length && !similar?.words) return NO_WORDS;
  const skip = similar?.skip ?? new Set();
  const stored = await kit.shelf.search(
    similar?.words?.split(/\s+/) ?? phrases,
    MOST_STORED + Math.min(skip.size, 2 * MOST_STORED),
  );
  const compared = await Promise.all(
    stored
      .filter(({ url }) => untried(hunt, url) && !skip.has(addressKey(url)))
      .slice(0, MOST_STORED)
      .map(async ({ url, content, walled }) => ({
        url,
        ...(await exposureOf({ url, walled }, kit)),
        ...likenessOf(portrait, await kit.jobs.sketchPage(content, url), {}),
      })),
  );
  const leads = compared
    .filter(({ verdict }) => similar || verdict !== "other")
    .sort((a, b) => (similar ? b.cosine - a.cosine : b.score - a.score))
    .map(({ url, intranet }) => ({ url, via: "in your library", trusted: intranet }));
  await followAll(hunt, leads, MOST_FOLLOWED);
}
