/** A page of links, or a page within a course. */
import { attribute, scan, textOf, traced, type Tag } from "./markup.ts";
import { newOutline, readParagraph, type Anchor } from "./paragraph.ts";
import { rewriteAll, type Passage, type Piece } from "./passage.ts";
import { newReading, oneLine, shortened, type Link, type Location, type Reading } from "./reading.ts";

const BLOCK =
  /^(?:p|div|li|[uod]l|d[td]|h[1-6]|t[dhr]|table|caption|section|article|aside|nav|header|footer|main|body|title|blockquote|pre|hr|fig(?:ure|caption)|details|summary|address|form|option)$/;
const UNSEEN = new Set(["script", "style", "template"]);
const EMBEDDED = new Map(Object.entries({ iframe: "src", embed: "src", object: "data", area: "href" }));

export interface PageOptions {
  /** The page's own address, if it was fetched. */
  base?: string;
  /** Where the whole page stands in its course. Otherwise its headings tell. */
  location?: Location;
}

/** Jumps within a page, and the tokens that Moodle and Canvas write for a course's own pages and files. */
export const isInternal = (target: string): boolean => /^(?:#|$|\$|%24|@@PLUGINFILE@@)/.test(target);

export function readHtml(source: Passage, reading = newReading("headings"), options: PageOptions = {}): Reading {
  const outline = newOutline();
  let base = options.base;
  let block = "";
  let pieces: Piece[] = [];
  let length = 0;
  let anchors: Anchor[] = [];
  let open: Anchor | null = null;
  let unseen = "";
  let term: Link | undefined;

  function add(piece: Piece): void {
    pieces.push(piece);
    length += piece.text.length;
    if (open) open.end = length;
  }

  function anchorAt(tag: Tag, name: string): Anchor {
    const value = traced(source, tag.attributes.get(name));
    const written = value.text.replace(/[\t\r\n]/g, "").trim();
    const resolved = base && !/^https?:\/\//i.test(written) ? URL.parse(written, base)?.href : undefined;
    const anchor = {
      start: length,
      end: length,
      target: isInternal(written) ? null : (resolved ?? written),
      title: attribute(tag, "title") || attribute(tag, "alt"),
      rewrite: (to: string) => rewriteAll(value, to),
    };
    anchors.push(anchor);
    return anchor;
  }

  function endBlock(next: string): void {
    if (block === "title") reading.title ||= shortened(textOf(pieces));
    else if (length > 0 || anchors.length > 0) {
      const paragraph = traced(source, pieces);
      if (/^h\d$/.test(block)) outline.enter(Number(block[1]), paragraph.text);
      if (block === "dd" && term) term.annotation ||= oneLine(paragraph.text);
      const links = readParagraph(reading, paragraph, anchors, options.location ?? outline.location());
      if (paragraph.text.trim()) term = block === "dt" ? links[0] : undefined;
    }
    [block, pieces, length, anchors] = [next, [], 0, []];
    // What is left of a link or a listing that spans blocks is no new link.
    open = open?.target === null || next === "pre" ? { start: 0, end: 0, target: null } : null;
    if (open) anchors.push(open);
  }

  scan(source, "html", {
    open(tag) {
      const { name } = tag;
      if (unseen) return;
      if (UNSEEN.has(name)) unseen = name;
      else if (name === "base") base = URL.parse(attribute(tag, "href"), base)?.href ?? base;
      else if (name === "a" && tag.attributes.has("href")) open = anchorAt(tag, "href");
      else if (name === "code" && !open) anchors.push((open = { start: length, end: length, target: null }));
      else if (name === "img" && open) open.title ||= attribute(tag, "alt");
      else if (name === "br") add({ text: "\n", start: tag.nameEnd, end: tag.nameEnd });
      else if (EMBEDDED.has(name)) anchorAt(tag, EMBEDDED.get(name)!);
      else if (BLOCK.test(name) && !(open?.target && open.start === length)) endBlock(name);
    },
    close(name) {
      if (unseen) unseen = name === unseen ? "" : unseen;
      else if (name === "a" || name === "pre" || (name === "code" && !open?.target)) open = null;
      if (!unseen && BLOCK.test(name)) endBlock("");
    },
    text(piece) {
      if (unseen) return;
      const text = piece.text.replace(/[\r\n]/g, " ");
      if (open?.target && open.start === length && !text.trim()) return;
      add({ ...piece, text });
    },
  });
  endBlock("");
  return reading;
}
