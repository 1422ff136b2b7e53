import { setImmediate } from "node:timers/promises";
import { isHome } from "../status/addresses.ts";
import {
  addressKey,
  addressWords,
  hostVariants,
  parentsOf,
  pathVariants,
  siteOf,
  type AddressWords,
} from "./address.ts";
import { follow, hasCopy, isCopy, isSure, untried, type Find, type Hunt } from "./hunt.ts";
import { namesAlike } from "./likeness.ts";
import { CRAWL, MOST_LEADS } from "./limits.ts";
import { guessesFrom } from "./patterns.ts";
import { addressesWith, noteLinks, type Place, type Site, type Sites } from "./site.ts";
import { countShared, namesIn, overlap } from "./words.ts";

const LEAST_PROMISE = 0.5;
/** A lead that promises nearly as much as the one that gave a copy may be the page itself, and that one its twin. */
const RIVAL_MARGIN = 0.08;
const MOST_GUESSES = 2;
const MOST_NEW_SITES = 2;
const MOST_PARENTS = 3;
const CRAWLED_AT_ONCE = 3;
const MENTIONS_A_BREATH = 500;
const FILE = /\.(pdf|docx?|pptx?|xlsx?|zip|gz|exe|dmg|jpe?g|png|gif|svg|webp|mp[34]|mov|xml|rss|ics)$/i;

/** With no text to compare, a page of the same title on the same site is the best that can be had. */
const found = (hunt: Hunt): boolean =>
  hasCopy(hunt) ||
  hunt.finds.some((find) => find.kept === null && find.verdict === "likely" && find.sameTitle && find.lead.home);

async function visit(
  hunt: Hunt,
  site: Site,
  url: string,
  via: string,
  depth = 0,
  foretold = false,
): Promise<Find | null> {
  const key = addressKey(url);
  if (!site.allows(url)) {
    hunt.tried.add(key);
    return null;
  }
  const first = !site.visited.has(key);
  site.visited.set(key, url);
  const find = await follow(hunt, { url, via, foretold, home: true, trusted: !site.publicOnly, pace: site.pace });
  if (find && (first || !site.places.has(find.page.key))) noteLinks(site, find.page, depth + 1);
  return find;
}

/** The addresses that a site is known to have, ranked for one lost page. */
function createPlan(hunt: Hunt, site: Site) {
  const was = hunt.portrait.address;
  const names = [...hunt.portrait.names, was.slug];
  const words = [...new Set([...names.flat(), ...was.all])];
  const topics = hunt.portrait.keyphrases.similar.slice(0, 8).flatMap(({ text }) => namesIn(text));
  const leads = new Map<string, { url: string; via: string; promise: number }>();
  const nearness = new Map<Place, number>();
  let mentionsSeen = 0;

  function offer(url: string, is: AddressWords, name: string[], via: string): void {
    const promise = Math.max(namesAlike(names, [name]), namesAlike(names, [is.slug])) + 0.6 * overlap(was.all, is.all);
    if (promise > (leads.get(url)?.promise ?? LEAST_PROMISE)) leads.set(url, { url, via, promise });
  }

  async function catchUp(): Promise<void> {
    for (; mentionsSeen < site.mentions.length; mentionsSeen++) {
      if (mentionsSeen % MENTIONS_A_BREATH === MENTIONS_A_BREATH - 1) await setImmediate();
      const { place, name } = site.mentions[mentionsSeen]!;
      offer(place.url, place, name, "through the site’s own links");
      const said = [...new Set([...name, ...place.all])];
      const near = countShared(said, words) + 0.5 * countShared(said, topics) - 0.15 * place.all.length;
      if (!FILE.test(place.url)) nearness.set(place, Math.max(near, nearness.get(place) ?? -Infinity));
    }
  }

  return {
    catchUp,
    addSitemap(pages: string) {
      for (const url of addressesWith(pages, words))
        if (siteOf(url) === siteOf(site.origin)) offer(url, addressWords(url), [], "in the site’s sitemap");
    },
    async bestLead() {
      await catchUp();
      return [...leads.values()].sort((a, b) => b.promise - a.promise).find(({ url }) => untried(hunt, url));
    },
    /** Menus first, and whatever shares words with the lost page. */
    hubs(most: number): Place[] {
      const worth = (place: Place) => nearness.get(place)! + 0.5 * Math.min(place.linked, 4) - 0.5 * place.depth;
      const unread = [...nearness.keys()].filter(({ key }) => !site.visited.has(key) && !hunt.tried.has(key));
      return unread.sort((a, b) => worth(b) - worth(a)).slice(0, most);
    },
  };
}

/** Returns the origin to which the site's home page leads. */
async function explore(hunt: Hunt, sites: Sites, site: Site): Promise<string> {
  const { lost, signal } = hunt;
  const own = site.origin === new URL(lost.url).origin;
  const plan = createPlan(hunt, site);
  let leadsLeft = MOST_LEADS;

  async function followLeads(least: number): Promise<void> {
    for (let lead; leadsLeft > 0 && (lead = await plan.bestLead()) && lead.promise >= least; leadsLeft--) {
      const find = await visit(hunt, site, lead.url, lead.via);
      if (find?.verdict === "sure" && find.kept! > 0.97) return;
      if (find?.verdict === "sure" || (find?.kept === null && found(hunt)))
        least = Math.max(least, lead.promise - RIVAL_MARGIN);
    }
  }

  const [sitemap, home] = await Promise.all([
    sites.sitemapOf(site, signal),
    visit(hunt, site, `${site.origin}/`, "at the site’s home page"),
  ]);
  const leadsTo = new URL(home?.page.url ?? site.origin).origin;
  plan.addSitemap(sitemap);
  await followLeads(1);
  if (isSure(hunt) || siteOf(leadsTo) !== siteOf(site.origin)) return leadsTo;

  if (own) {
    for (const parent of parentsOf(lost.url).slice(0, MOST_PARENTS))
      if (await visit(hunt, site, parent, "above the old address")) break;
    await followLeads(1);
    if (!found(hunt) && lost.reason !== "working")
      await Promise.all(pathVariants(lost.url).map((url) => visit(hunt, site, url, "at nearly the same address")));
  }
  if (isSure(hunt)) return leadsTo;
  for (const [key, url] of [...site.visited].slice(-CRAWL.most))
    if (!hunt.tried.has(key) && hunt.kit.reader.has(url, site.publicOnly))
      await visit(hunt, site, url, "on the same site");

  const granted = Math.min(CRAWL.each, site.crawl.reserve);
  site.crawl.reserve -= granted;
  site.crawl.left += granted;
  while (!found(hunt)) {
    await plan.catchUp();
    const hubs = plan.hubs(Math.min(CRAWLED_AT_ONCE, site.crawl.left));
    if (!hubs.length) break;
    site.crawl.left -= hubs.length;
    await Promise.all(hubs.map(({ url, depth }) => visit(hunt, site, url, "through the site’s own links", depth)));
    await followLeads(1);
  }
  if (!isSure(hunt)) await followLeads(LEAST_PROMISE);
  return leadsTo;
}

async function openFor(hunt: Hunt, sites: Sites, url: string): Promise<Site | null> {
  return sites.open(new URL(url).origin, !hunt.exposure.intranet, hunt.signal);
}

/** A site other than the lost page's own is only a guess, so its silence is no failure. */
const openQuietly = (hunt: Hunt, sites: Sites, url: string): Promise<Site | null> =>
  openFor(hunt, sites, url).catch(() => (hunt.signal.throwIfAborted(), null));

async function guess(hunt: Hunt, sites: Sites, urls: string[], via: string): Promise<void> {
  for (const url of urls) {
    // The guess holds the old address, which another site must not see if it is private.
    if (isSure(hunt) || (!hunt.exposure.open && siteOf(url) !== siteOf(hunt.lost.url))) continue;
    const site = await openQuietly(hunt, sites, url);
    if (site) await visit(hunt, site, url, via, 0, true);
  }
}

export async function guessByPattern(hunt: Hunt, sites: Sites): Promise<void> {
  const { url } = hunt.lost;
  const { own = [], others = [] } = Object.groupBy(sites.movesFrom(url), ({ from }) =>
    from === url ? "own" : "others",
  );
  await guess(
    hunt,
    sites,
    own.map(({ to }) => to).filter((to) => untried(hunt, to)),
    "by an earlier search",
  );
  await guess(hunt, sites, guessesFrom(others, url).slice(0, MOST_GUESSES), "where the site’s other pages went");
}

export async function exploreNewSites(hunt: Hunt, sites: Sites): Promise<void> {
  const { url } = hunt.lost;
  const arrivals = Map.groupBy(sites.movesFrom(url), ({ to }) => new URL(to).origin);
  const origins = [...arrivals]
    .filter(([origin]) => siteOf(origin) !== siteOf(url))
    .sort((a, b) => b[1].length - a[1].length);
  for (const [origin] of origins.slice(0, MOST_NEW_SITES)) {
    const site = found(hunt) ? null : await openQuietly(hunt, sites, origin);
    if (site) await explore(hunt, sites, site);
  }
}

/** Resolves with whether the site is still there. */
export async function exploreOwnSite(hunt: Hunt, sites: Sites): Promise<boolean> {
  const { url, reason } = hunt.lost;
  if (reason === "parked") return false;
  if (reason === "no-such-host" || reason === "unreachable" || reason === "certificate" || reason === "keeps-failing")
    await Promise.all(hostVariants(url).map((variant) => guess(hunt, sites, [variant], "under the site’s other name")));
  const site = isSure(hunt) ? null : await openFor(hunt, sites, url);
  if (!site) return isSure(hunt);
  // A video's address says nothing, and its site is too large to explore.
  if (reason === "video-removed" || hunt.portrait.sketch?.format === "video") return true;
  const leadsTo = await explore(hunt, sites, site);
  if (siteOf(leadsTo) !== siteOf(url)) sites.learn({ from: `${site.origin}/`, to: `${leadsTo}/` });
  return true;
}

/** An archived redirect to another site's home page does not say where the page went, but does say where its site did. */
export async function followOldRedirect(hunt: Hunt, sites: Sites, url: string): Promise<void> {
  const { origin } = new URL(hunt.lost.url);
  if (isSure(hunt)) return;
  if (!isHome(url) || isHome(hunt.lost.url))
    await follow(hunt, { url, via: "where the archive saw the old address lead", home: true, foretold: true });
  else if (siteOf(url) !== siteOf(origin)) {
    sites.learn({ from: `${origin}/`, to: new URL("/", url).href });
    await guessByPattern(hunt, sites);
    await exploreNewSites(hunt, sites);
  }
}

export function learnFrom(hunt: Hunt, sites: Sites): void {
  const [best] = hunt.finds;
  if (best && isCopy(best)) sites.learn({ from: hunt.lost.url, to: best.page.url });
}
