import { z } from "zod";
import { Problem } from "../../shared/problem.ts";
import type { EngineName } from "../../shared/recovery.ts";
import { decoded } from "../web/body.ts";
import type { FetchOptions } from "../web/types.ts";
import { cleanAddress } from "./address.ts";
import { LONGEST_QUERY, MOST_REPLY_BYTES, SEARCH_TIMEOUT_MS } from "./limits.ts";
import { createPace, readJson, type Ask, type Service } from "./service.ts";
import type { RecoveryPorts } from "./types.ts";

export interface Query {
  phrases: string[];
  /** Each phrase word for word, where the engine can. */
  exact?: boolean;
  /** One site only. */
  site?: string;
  /** ISO 639-1, or "". */
  language?: string;
}

export interface Hit {
  url: string;
  title: string;
}

export interface Engine {
  name: string;
  /** Not the user's own server. */
  outside: boolean;
  /** The query as this engine gets it, or "" if it cannot be put to this engine. */
  wording: (query: Query) => string;
  /** An empty list is a true "nothing found". A failure rejects with a `Problem`. */
  search(query: Query, signal: AbortSignal): Promise<Hit[]>;
}

interface Setup {
  key: string | undefined;
  searxngUrl: string;
  contact: string;
}

interface Adapter extends Service {
  quotes: boolean;
  /** How it is kept to one site, if it can be. */
  oneSite?: "operator" | "field";
  request(words: string, query: Query, setup: Setup): FetchOptions & { url: string };
  /** Throws for a reply of another shape. */
  hits(body: unknown, query: Query): Hit[];

  /** What a refusal means, where the service has its own use for a status. */
  refusals?: Record<number, string>;
}

const RESULTS = 10;
const BAD_KEY = "did not accept the key. Check it in Settings.";

/** One odd result does not spoil the rest. */
const Hits = z
  .array(
    z
      .object({ url: z.string(), title: z.string().catch("") })
      .nullable()
      .catch(null),
  )
  .transform((hits) => hits.filter((hit) => hit !== null));
const Results = z.object({ results: Hits });

const at = (base: string, parameters: Record<string, string>): string =>
  `${base}?${new URLSearchParams(parameters).toString()}`;

const wikipediaIn = ({ language }: Query): string =>
  `https://${language && /^[a-z]{2}$/.test(language) ? language : "en"}.wikipedia.org`;

const ADAPTERS: Record<EngineName, Adapter> = {
  keenable: {
    name: "Keenable",
    pace: createPace(150),
    quotes: false,
    oneSite: "field",
    request: (query, { site }, { key }) => ({
      url: `https://api.keenable.ai/v1/search${key ? "" : "/public"}`,
      method: "POST",
      headers: {
        "content-type": "application/json",
        "x-keenable-title": "Path Manager",
        ...(key && { "x-api-key": key }),
      },
      body: JSON.stringify({ query, site }),
    }),
    hits: (body) => Results.parse(body).results,
    declines: (reply) => reply.status === 429 && Buffer.from(decoded(reply)).includes("public_domain_requires_api_key"),
    refusals: { 401: BAD_KEY, 402: "says that the account has no credit left.", 403: BAD_KEY },
  },
  mwmbl: {
    name: "Mwmbl",
    pace: createPace(1_000),
    quotes: false,
    request: (words, _, { key }) => ({
      // Without the last space, it would complete the last word.
      url: at("https://api.mwmbl.org/api/v2/search/", { q: `${words} ` }),
      ...(key && { headers: { "x-api-key": key } }),
    }),
    hits: (body) => Results.parse(body).results,
    refusals: { 401: BAD_KEY },
  },
  wikipedia: {
    name: "Wikipedia",
    pace: createPace(350),
    quotes: true,
    request: (srsearch, query, { contact }) => ({
      url: at(`${wikipediaIn(query)}/w/api.php`, {
        action: "query",
        list: "search",
        format: "json",
        formatversion: "2",
        srwhat: "text",
        srlimit: String(RESULTS),
        srsearch,
      }),
      headers: {
        "user-agent": `PathManager/1.0 (${contact.replace(/[^ -'*-~]/g, "").trim() || "a link checker for teachers"})`,
      },
    }),
    hits(body, query) {
      const refusal = z.object({ error: z.object({ code: z.string() }) }).safeParse(body).data;
      if (refusal) throw new Problem(`Wikipedia refused the search (${refusal.error.code.slice(0, 60)}).`);
      const found = z.object({ query: z.object({ search: z.array(z.object({ title: z.string() })) }) }).parse(body);
      return found.query.search.map(({ title }) => ({
        url: `${wikipediaIn(query)}/wiki/${encodeURI(title.replaceAll(" ", "_")).replaceAll("?", "%3F")}`,
        title,
      }));
    },
  },
  searxng: {
    name: "Your SearXNG server",
    quotes: true,
    oneSite: "operator",
    request(q, _, { searxngUrl }) {
      const base = URL.parse(searxngUrl);
      if (!base?.protocol.startsWith("http"))
        throw new Problem("Enter your SearXNG server’s address in Settings, starting with http:// or https://.");
      base.pathname = `${base.pathname.replace(/(\/search)?\/?$/, "")}/search`;
      base.search = at("", { q, format: "json", safesearch: "2", categories: "general" });
      return { url: base.href, followRedirects: true };
    },
    hits(body) {
      const reply = Results.extend({ unresponsive_engines: z.array(z.unknown()).catch([]) }).parse(body);
      if (!reply.results.length && reply.unresponsive_engines.length)
        throw new Problem("Your SearXNG server got no answer from its search engines.");
      return reply.results;
    },
    refusals: { 403: "does not allow JSON. Its owner can add “json” to search.formats in settings.yml." },
  },
  brave: {
    name: "Brave Search",
    pace: createPace(50),
    quotes: true,
    oneSite: "operator",
    request(q, _, { key }) {
      if (!key) throw new Problem("Brave Search needs a key. Enter it in Settings.");
      return {
        url: at("https://api.search.brave.com/res/v1/web/search", {
          q,
          count: String(RESULTS),
          safesearch: "strict",
          spellcheck: "false",
          text_decorations: "false",
        }),
        headers: { "x-subscription-token": key },
      };
    },
    hits: (body) => z.object({ query: z.object({}), web: Results.optional() }).parse(body).web?.results ?? [],
    refusals: { 401: BAD_KEY, 422: BAD_KEY },
  },
};

/** Only words get through, so a page's text cannot act as an operator such as `!bang`, `-word` or `site:`. */
function wording({ quotes, oneSite }: Adapter, query: Query): string {
  if (query.site && !oneSite) return "";
  const site = oneSite === "operator" && query.site ? [`site:${query.site}`] : [];
  const pieces: string[] = [];
  let { characters, words } = LONGEST_QUERY;
  characters -= site.join().length;
  for (const phrase of query.phrases) {
    const kept = (phrase.match(/[\p{L}\p{N}\p{M}]+(?:['’.-][\p{L}\p{N}]+)*/gu) ?? [])
      .map((word) => (/^(AND|OR|NOT)$/.test(word) ? word.toLowerCase() : word))
      .filter((word) => --words >= 0 && (characters -= word.length + 1) > 0)
      .join(" ");
    if (kept) pieces.push(quotes && query.exact ? `"${kept}"` : kept);
    characters -= 2;
  }
  return pieces.length ? [...pieces, ...site].join(" ") : "";
}

export function engineNamed(
  name: EngineName,
  { services, settings }: Pick<RecoveryPorts, "services" | "settings">,
  ask: Ask,
): Engine {
  const adapter = ADAPTERS[name];
  return {
    name: adapter.name,
    outside: name !== "searxng",
    wording: (query) => wording(adapter, query),
    async search(query, signal) {
      const key = (await services.key(name))?.trim();
      if (key && /[^!-~]/.test(key)) throw new Problem(`${adapter.name} ${BAD_KEY}`);
      const { url, headers, ...request } = adapter.request(wording(adapter, query), query, {
        key,
        searxngUrl: services.searxngUrl || settings().searxngUrl,
        contact: settings().contact,
      });
      const reply = await ask(adapter, url, {
        // A redirect would carry the key elsewhere.
        followRedirects: false,
        ...request,
        headers: { accept: "application/json", ...headers },
        maxBytes: MOST_REPLY_BYTES,
        timeoutMs: SEARCH_TIMEOUT_MS,
        signal,
      });
      if (query.site && adapter.declines?.(reply)) return [];
      const refusal = adapter.refusals?.[reply.status];
      if (refusal && (key || refusal !== BAD_KEY)) throw new Problem(`${adapter.name} ${refusal}`);
      return readJson(adapter, reply, (body) => adapter.hits(body, query)).flatMap(({ url, title }) => {
        const address = cleanAddress(url);
        return address ? [{ url: address, title }] : [];
      });
    },
  };
}
