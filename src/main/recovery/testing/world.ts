import { crc32 } from "node:zlib";
import type { Recovery } from "../../../shared/recovery.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../../shared/settings.ts";
import { packText } from "../../page/jobs.ts";
import { parsePage } from "../../page/parse.ts";
import * as statusJobs from "../../status/jobs.ts";
import { classroom, html, type Handler } from "../../status/testing/classroom.ts";
import { inline } from "../../work/testing/inline.ts";
import * as jobs from "../jobs.ts";
import { createRecoverer } from "../recover.ts";
import type { Lost, RecoveryPorts, Shelf } from "../types.ts";

export { html, notice, redirect } from "../../status/testing/classroom.ts";

const WORDS = {
  volcano: "lava magma crater eruption ash basalt caldera vent pumice mantle tremor sulphur cone plume fissure geyser",
  bee: "hive honey pollen nectar queen drone swarm wax larva comb blossom colony keeper sting meadow orchard",
  loan: "credit interest lender mortgage debt payment bank fee borrower rate refund broker bonus casino wager jackpot",
};
export type Topic = keyof typeof WORDS;

/** Made-up paragraphs on a topic: the same for the same seed, and sharing no sentence with another seed's. */
export function prose(topic: Topic, seed: string, paragraphs = 8): string[] {
  const words = WORDS[topic].split(" ");
  let state = (crc32(seed) % 2_147_483_646) + 1;
  const pick = (from: string[]) => from[(state = (state * 16_807) % 2_147_483_647) % from.length];
  const verbs = "covers follows shapes feeds hides warms meets becomes".split(" ");
  const joins = "near under beside after before without".split(" ");
  const sentence = () =>
    `The ${pick(words)} ${pick(words)} ${pick(verbs)} ${pick(words)} ${pick(joins)} ${pick(words)} ${pick(words)} ${pick(joins)} ${pick(words)} ${pick(words)} today.`;
  return Array.from({ length: paragraphs }, () => Array.from({ length: 4 }, sentence).join(" "));
}

export const markup = (title: string, paragraphs: string[], menu: Record<string, string> = {}) =>
  `<html lang="en"><title>${title}</title><nav>${Object.entries(menu)
    .map(([href, text]) => `<a href="${href}">${text}</a>`)
    .join(" ")}</nav><main><h1>${title}</h1>${paragraphs.map((text) => `<p>${text}</p>`).join("")}</main>`;

export const page = (...args: Parameters<typeof markup>): Handler => html(markup(...args));

export const menu = (links: Record<string, string>): Handler =>
  page("Welcome", ["Choose a subject from the menu, and read all that we have to say about it."], links);

export const json = (body: unknown, status = 200, headers = {}): Handler =>
  html(JSON.stringify(body), status, { "content-type": "application/json", ...headers });

export const text = (body: string): Handler => html(body, 200, { "content-type": "text/plain" });

export const sitemap = (...urls: string[]): Handler =>
  text(`<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`);

export const results = (...urls: string[]): Handler => json({ results: urls.map((url) => ({ url, title: "" })) });

/** Answers with each in turn, and then keeps to the last. */
export const inTurn =
  (...handlers: Handler[]): Handler =>
  (request, response) =>
    (handlers.length > 1 ? handlers.shift()! : handlers[0]!)(request, response);

/** An archive that holds one address. A key of `captures` is a timestamp, followed by a status if that is not 200. */
export function archiveOf(original: string, captures: Record<string, Handler>): Handler {
  const rows = Object.keys(captures).map((key) => [key.slice(0, 14), original, key.slice(15) || "200"]);
  return (request, response) => {
    if (request.url!.includes("/cdx/"))
      return json([["timestamp", "original", "statuscode"], ...rows])(request, response);
    const key = Object.keys(captures).find((key) => request.url!.includes(`/web/${key.slice(0, 14)}id_/`));
    if (key) response.setHeader("memento-datetime", "Sun, 12 Mar 2023 10:15:00 GMT");
    return (captures[key ?? ""] ?? html("Never archived", 404))(request, response);
  };
}

export async function packed(source: string | Uint8Array, url = "http://any.test/", type = "text/html") {
  return (await packText(await parsePage(Buffer.from(source), type, url))).content;
}

export async function lostPage(url: string, source: string | null, rest: Partial<Lost> = {}): Promise<Lost> {
  return {
    url,
    label: "",
    annotation: "",
    reason: "not-found",
    movedTo: null,
    saved: source === null ? null : { at: Date.UTC(2026, 8, 1), content: await packed(source, url) },
    titles: [],
    lastSeenAt: null,
    walled: false,
    path: { urls: [url], subject: [], pages: () => [] },
    ...rest,
  };
}

export const EMPTY_SHELF: Shelf = {
  search: async () => [],
  linkingTo: async () => [],
  frequencies: async (phrases) => ({ pages: 0, holding: phrases.map(() => 0) }),
  movesOn: () => [],
};

export const urlsOf = ({ candidates }: Recovery, kind: string) =>
  candidates.filter((candidate) => candidate.kind === kind).map(({ url }) => url);

export const stateOf = ({ sources }: Recovery, name: string) => sources.find(({ source }) => source === name)!.state;

/** A made-up web behind a proxy on loopback, with a search server and an archive that hold nothing unless told. */
export async function world(
  pages: Record<string, Handler>,
  extra: Partial<RecoveryPorts> = {},
  settings: Partial<Settings> = {},
) {
  const room = await classroom({ "search.test/*": results(), "archive.test/*": json([]), ...pages });
  const ports: RecoveryPorts = {
    web: room.ports().web,
    shelf: EMPTY_SHELF,
    services: { searxngUrl: "http://search.test", archiveUrl: "http://archive.test", key: () => undefined },
    settings: () => ({ ...DEFAULT_SETTINGS, ...settings }),
    resolve: async () => [],
    ...extra,
  };
  const recoverer = createRecoverer(ports, { recovery: inline(jobs), status: inline(statusJobs) });
  const options = { outside: true, signal: new AbortController().signal };
  return {
    room,
    ports,
    recoverer,
    options,
    find: (lost: Lost, more = {}) => recoverer.find(lost, { ...options, ...more }),
    /** The requests whose address holds `part`, decoded. */
    asked: (part: string) =>
      room.requests.filter((url) => url.includes(part)).map((url) => decodeURIComponent(url.replaceAll("+", " "))),
  };
}
