import { unescape } from "node:querystring";
import { getDomain } from "tldts";
import type { Reply } from "../web/types.ts";

/** The registered domain: what two hosts of one owner share. */
export const siteOf = (url: string): string => getDomain(url, { allowPrivateDomains: true }) ?? new URL(url).host;

const INDEX = /\/(?:index|default|home|main|welcome|start)(?:\.\w{2,5})?\/?$/i;
const TRACKING = /^(?:utm_|\w*clid$|ref$|source$|lang$|hl$|locale$)/;

export function isHome(url: string): boolean {
  const { pathname, searchParams } = new URL(url);
  return (
    /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?)?\/?$/i.test(pathname.replace(INDEX, "/")) &&
    [...searchParams.keys()].every((name) => TRACKING.test(name))
  );
}

/** An address without what a teacher would not call a move: its scheme, "www", a last slash or "index.html". */
function placeOf(url: string): string {
  const { host, pathname } = new URL(url);
  return host.replace(/^www\./, "") + unescape(pathname).replace(/\/(?:index\.\w{2,5})?$/, "");
}

/** Parameters may be added or tracking dropped on the way. */
export function isSamePlace(from: string, to: string): boolean {
  if (from === to) return true;
  const kept = new URL(to).searchParams;
  return (
    placeOf(from) === placeOf(to) &&
    [...new URL(from).searchParams].every(([name, value]) => TRACKING.test(name) || kept.has(name, value))
  );
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

export function wordsOfAddress(url: string): string[] {
  const { pathname, search } = new URL(url);
  return wordsIn(unescape(pathname + search));
}

/** The telling words of an address's last part. */
export function nameOf(url: string): string[] {
  const name = new URL(url).pathname
    .replace(INDEX, "")
    .replace(/\/$|\.\w{2,5}$/, "")
    .split("/")
    .at(-1)!;
  return wordsIn(unescape(name)).filter((word) => word.length > 2 && !/^\d{4,}$|^(?:page|the|and)$/.test(word));
}

/** Whether `text` holds most words of the address's last part, as the title of a real page so often does. */
export function namesAddress(text: string, url: string): boolean {
  const words = nameOf(url);
  const lower = text.toLowerCase();
  return words.filter((word) => lower.includes(word)).length > words.length / 2;
}

const PERMALINKS =
  /^(?:(?:dx\.|www\.)?doi\.org|hdl\.handle\.net|purl\.org|w3id\.org|n2t\.net|perma\.cc|bit\.ly|tinyurl\.com|t\.co|goo\.gl|ow\.ly|is\.gd|forms\.gle|aka\.ms)$/;

/** An address whose whole job is to redirect, and which outlives its target. */
export const isPermalink = (url: string): boolean => PERMALINKS.test(new URL(url).hostname);

export const isPermanent = ({ status }: Reply["redirects"][number]): boolean => status === 301 || status === 308;

/** Where the permanent redirects at the start of a chain lead, if that is somewhere new. */
export function newAddress(url: string, reply: Pick<Reply, "url" | "redirects">): string | null {
  if (reply.redirects.length === 0 || isPermalink(url) || isSamePlace(url, reply.url)) return null;
  let to = url;
  for (const redirect of reply.redirects) {
    if (isPermanent(redirect)) to = redirect.to;
    else if (!isSamePlace(redirect.from, redirect.to)) break;
  }
  return isSamePlace(url, to) ? null : to;
}

/** Whether `to` is a folder that holds `from`, on the same host. */
export const isAbove = (to: string, from: string): boolean =>
  placeOf(from).startsWith(`${placeOf(to)}/`) && !new URL(to).search;
