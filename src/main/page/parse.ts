import { hash } from "node:crypto";
import { decodeBuffer } from "encoding-sniffer";
import type { PageLink, PageText } from "../../shared/content.ts";
import { outlineOf } from "./html.ts";
import { languageOf } from "./language.ts";
import { LONGEST_ADDRESS, LONGEST_TITLE, MOST_BLOCKS, MOST_LINKS } from "./limits.ts";
import { labelMainContent } from "./main-content.ts";
import { tidy, type MarkedBlock } from "./marks.ts";
import { readPdf } from "./pdf.ts";

/** A page's text, and what else the reading showed that is not stored. */
export interface Parsed extends PageText {
  blocks: MarkedBlock[];
  refresh: { url: string; seconds: number } | null;
  canonical: string | null;
  hasPasswordField: boolean;
  scripts: number;
}

const NOTHING = {
  title: "",
  language: "",
  blocks: [],
  links: [],
  refresh: null,
  canonical: null,
  hasPasswordField: false,
  scripts: 0,
};

/** `bytes` are already decompressed. What cannot be read as text is a "file", known by its checksum. */
export async function parsePage(bytes: Uint8Array, contentType: string | undefined, url: string): Promise<Parsed> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const type = contentType?.toLowerCase() ?? "";
  const decode = () =>
    decodeBuffer(buffer, {
      defaultEncoding: "utf-8",
      transportLayerEncodingLabel: /charset="?([\w:.-]+)/.exec(type)?.[1],
    });
  if (buffer.toString("latin1", 0, 5) === "%PDF-") {
    const pdf = await readPdf(bytes).catch(() => null);
    if (pdf) return { ...NOTHING, format: "pdf", title: tidy(pdf.title), blocks: blocksOf(pdf.paragraphs) };
  } else if (!type || type.includes("html")) return parseHtml(decode(), url);
  else if (type.startsWith("text/"))
    return { ...NOTHING, format: "text", blocks: blocksOf(decode().split(/\n\r?\n/, MOST_BLOCKS)) };
  return { ...NOTHING, format: "file", fileChecksum: hash("sha256", bytes) };
}

function blocksOf(paragraphs: string[]): MarkedBlock[] {
  return paragraphs
    .map(tidy)
    .filter(Boolean)
    .map((text) => ({ kind: "paragraph", text, main: true }));
}

async function parseHtml(html: string, url: string): Promise<Parsed> {
  const outline = outlineOf(html);
  labelMainContent(outline);
  const base = absolute(outline.base, url) ?? url;
  const links = new Map<string, PageLink>();
  for (const { href, text, block } of outline.anchors.slice(0, MOST_LINKS)) {
    const address = href.startsWith("#") ? null : absolute(href, base);
    const main = outline.blocks[block]?.main ?? false;
    if (address && !links.get(address)?.main)
      links.set(address, { url: address, text: tidy(text).slice(0, LONGEST_TITLE), main });
  }
  const [, seconds, target] = /^\s*([\d.]+)[\s;,]+(?:url\s*=\s*)?["']?([^"']+)/i.exec(outline.refresh) ?? [];
  const refreshTo = target && absolute(target, base);
  return {
    format: "html",
    title: tidy(outline.title).slice(0, LONGEST_TITLE),
    language: await languageOf(outline.blocks, outline.language),
    blocks: outline.blocks.map(({ kind, text, main, marked }) => ({ kind, text, main, marked })),
    links: [...links.values()],
    refresh: refreshTo ? { url: refreshTo, seconds: Number(seconds) } : null,
    canonical: outline.canonical ? absolute(outline.canonical, base) : null,
    hasPasswordField: outline.hasPasswordField,
    scripts: outline.scripts,
  };
}

function absolute(href: string, base: string): string | null {
  const address = href.length > LONGEST_ADDRESS ? undefined : URL.parse(href, base)?.href;
  return address && /^https?:/.test(address) ? address : null;
}
