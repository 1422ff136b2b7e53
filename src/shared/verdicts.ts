export type Status = "ok" | "moved" | "broken" | "unverified";

/** Every reason for a verdict, with the status that follows from it and its words for both fronts. */
const REASONS = {
  working: ["ok", "Working"],
  "needs-scripts": ["ok", "Working, but its content needs scripts and could not be read"],
  unreadable: ["ok", "Working, but its content could not be read"],
  redirected: ["moved", "Moved to a new address"],
  "not-found": ["broken", "The site says that the page is not there"],
  "soft-not-found": ["broken", "The site shows its “not found” page"],
  "redirects-home": ["broken", "Gone: the link now leads to the site’s home page"],
  "redirects-up": ["broken", "Gone: the link now leads to the section that held the page"],
  parked: ["broken", "The site is gone: its domain is parked, empty or for sale"],
  "taken-over": ["broken", "The site is gone: one unrelated page now stands at all its addresses"],
  "video-removed": ["broken", "The video was removed"],
  "keeps-failing": ["broken", "The site has not answered for days"],
  "no-such-host": ["unverified", "Could not check: the site’s name was not found"],
  unreachable: ["unverified", "Could not check: the site did not answer"],
  "timed-out": ["unverified", "Could not check: the site took too long"],
  "server-error": ["unverified", "Could not check: the site is having trouble"],
  certificate: ["unverified", "Could not check: the site’s certificate is not valid"],
  "bot-check": ["unverified", "Could not check: the site blocks robots"],
  "sign-in": ["unverified", "Could not check: the page needs a sign-in"],
  gate: ["unverified", "Could not check: the site asks for consent or a subscription first"],
  "answers-alike": ["unverified", "Could not check: the site shows the same page at every address"],
  "redirect-loop": ["unverified", "Could not check: the site’s redirects lead to no page"],
  "rate-limited": ["unverified", "Could not check: the site asked us to slow down"],
  blocked: ["unverified", "Blocked on this network"],
  offline: ["unverified", "Could not check: there is no connection"],
} as const satisfies Record<string, readonly [Status, string]>;

export type Reason = keyof typeof REASONS;

export const statusOf = (reason: Reason): Status => REASONS[reason][0];
export const wordsFor = (reason: Reason): string => REASONS[reason][1];

/** Trouble with this computer's connection, for which no link is blamed. */
export const NETWORK_TROUBLES = {
  offline: "This computer seems to be offline. No link was marked broken.",
  portal: "This network wants you to sign in first. No link was marked broken.",
  proxy: "The proxy server is not working. No link was marked broken.",
} as const;

export type NetworkTrouble = keyof typeof NETWORK_TROUBLES;
