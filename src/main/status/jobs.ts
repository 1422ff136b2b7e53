import { type Packed, unpack } from "../page/pack.ts";
import { decoded } from "../web/body.ts";
import type { Reply } from "../web/types.ts";
import { markupPrint } from "./fingerprint.ts";
import { type Gist, gistOf } from "./gist.ts";
import { NOTICE_TEXT } from "./limits.ts";
import { hintOf, isShell, type Sign, signOf } from "./signs.ts";

export interface Reading extends Gist {
  /** Text that a site wrote, as against a PDF or another file. */
  isPage: boolean;
  sign: Sign | null;
  hint: Sign | null;
  shell: boolean;
  hasPasswordField: boolean;
  refresh: { url: string; seconds: number } | null;
  /** What a video player in the page says of its video. */
  player: string | null;
  /** Another page of the same site that this one links to. */
  neighbour: string | null;
  markup: string | undefined;
  content: Packed | null;
}

export interface Wanted {
  /** Null where the page is only to be compared, and never stored. */
  store: { checksum?: string | undefined; markup?: string | undefined } | null;
}

/** Reads a reply, and does only as much as is new in it. */
export async function readReply(
  reply: Pick<Reply, "url" | "headers" | "body">,
  { store }: Wanted,
): Promise<Reading | "unchanged"> {
  const { buffer, byteOffset, length } = decoded(reply);
  const bytes = Buffer.from(buffer, byteOffset, length);
  const type = reply.headers["content-type"];
  const markup = store && type?.includes("html") ? markupPrint(bytes) : undefined;
  if (markup && markup === store?.markup) return "unchanged";

  const [{ parsePage }, { checksumOf }] = await (reader ??= loadReader());
  const page = await parsePage(bytes, type, reply.url);
  const gist = gistOf(page, checksumOf(page));
  const isPage = page.format === "html" || page.format === "text";
  const source = isPage && gist.prose < NOTICE_TEXT ? bytes.toString("latin1") : "";
  const shell = isShell(page, source);
  const { origin, pathname } = new URL(reply.url);
  const isNeighbour = (url: string) =>
    url.startsWith(origin) && /^\/[^?#]{3,}$/.test(url.slice(origin.length)) && !url.endsWith(pathname);
  const isNew = store && !shell && gist.checksum !== store.checksum;
  return {
    ...gist,
    isPage,
    sign: isPage ? signOf(page, source) : null,
    hint: isPage ? hintOf(page) : null,
    shell,
    hasPasswordField: page.hasPasswordField,
    refresh: page.refresh,
    player: /playabilityStatus\\?"\s?:\s?\{\s?\\?"status\\?"\s?:\s?\\?"(\w+)/i.exec(source)?.[1] ?? null,
    neighbour: page.links.find(({ url }) => isNeighbour(url))?.url ?? null,
    // The scripts of a page that says little may be what matters in it.
    markup: source ? undefined : markup,
    content: isNew ? (await (await import("../page/jobs.ts")).packText(page)).content : null,
  };
}

const loadReader = () => Promise.all([import("../page/parse.ts"), import("../page/signature.ts")]);
let reader: ReturnType<typeof loadReader> | undefined;

export function gistOfStored(packed: Packed): Gist {
  const content = unpack(packed);
  return gistOf(content, content.signature.checksum);
}

export async function packVideo(title: string, author: string): Promise<{ checksum: string; content: Packed }> {
  const { packText } = await import("../page/jobs.ts");
  const blocks = [title, author].filter(Boolean).map((text) => ({ kind: "paragraph" as const, text, main: true }));
  return packText({ format: "video", title, language: "", blocks, links: [] });
}
