import { type NetworkTrouble, statusOf } from "../../shared/verdicts.ts";
import { isPermanent, siteOf } from "./addresses.ts";
import { type Outcome, readingOf } from "./examine.ts";
import { SITES_TO_SUSPECT } from "./limits.ts";

/** No page came, which may be the network's doing. A proxy that is failing often answers 502 or 503 for every site. */
export const isSilence = ({ failure, reason }: Outcome): boolean =>
  (failure !== undefined && failure !== "blocked") || reason === "server-error";

/** Names the page that came, if a portal or a filter may have put it there. */
export function diversionOf(outcome: Outcome): string | undefined {
  const { url, page, reason, everywhere, portal } = outcome;
  const reading = readingOf(page);
  if (portal) return "portal";
  if (!page || !reading?.isPage || reason === "parked" || reason === "bot-check" || reason === "not-found")
    return undefined;
  const sentAway = page.redirects.some((redirect) => !isPermanent(redirect) && siteOf(redirect.to) !== siteOf(url));
  return sentAway || reason === "sign-in" || (everywhere && reason !== "soft-not-found")
    ? reading.title || reading.checksum
    : undefined;
}

/** The site itself answered, so the way to it is open. */
export const isProof = (outcome: Outcome): boolean =>
  !isSilence(outcome) && outcome.reason !== "blocked" && diversionOf(outcome) === undefined;

export const sitesAmong = (outcomes: Outcome[]): number =>
  new Set(outcomes.map(({ url }) => (URL.canParse(url) ? siteOf(url) : ""))).size;

/** A site that was already failing says nothing of the network. */
export const newSilences = (outcomes: Outcome[]): Outcome[] =>
  outcomes.filter(
    (outcome) => isSilence(outcome) && !outcome.target.memory.failing && outcome.target.reason !== "certificate",
  );

/** Those that unrelated sites answered with one and the same page. */
export function intercepted(outcomes: Outcome[]): Outcome[] {
  const diverted = outcomes.filter((outcome) => diversionOf(outcome) !== undefined);
  const groups = Map.groupBy(diverted, diversionOf).values();
  return groups
    .filter((group) => sitesAmong(group) >= SITES_TO_SUSPECT)
    .flatMap((group) => group)
    .toArray();
}

/** What is wrong with the network, given outcomes in doubt and no site that can be shown to answer. */
export function troubleIn(outcomes: Outcome[]): NetworkTrouble | null {
  const failed = (kind: Outcome["failure"]) => outcomes.some(({ failure }) => failure === kind);
  if (failed("proxy")) return "proxy";
  if (outcomes.some(({ portal }) => portal) || intercepted(outcomes).length > 0) return "portal";
  if (failed("offline")) return "offline";
  const silent = newSilences(outcomes);
  if (sitesAmong(silent) < SITES_TO_SUSPECT || outcomes.some(({ reason }) => statusOf(reason) === "ok")) return null;
  // A portal cannot answer for a site in https, and often redirects the rest to a private address.
  if (silent.every(({ failure }) => failure === "certificate" || failure === "private-address")) return "portal";
  return silent.some(({ reason }) => reason === "server-error") ? "proxy" : "offline";
}
