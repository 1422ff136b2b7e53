import { Parser } from "htmlparser2";
import { furnitureOf, type Furniture } from "./furniture.ts";
import { MOST_BLOCKS, MOST_CHARACTERS, MOST_DEPTH, MOST_ELEMENTS } from "./limits.ts";
import { EMPHASIS_END, EMPHASIS_START, LINK_END, LINK_START, TAG, tidy, type MarkedBlock } from "./marks.ts";

/** An element that holds blocks. A box comes after its parent in `Outline.boxes`. */
export interface Box {
  tag: string;
  parent: number;
  furniture: Furniture;
}

export interface BoxedBlock extends MarkedBlock {
  box: number;
  /** How many of its characters are link text. */
  linked: number;
}

export interface Outline {
  title: string;
  language: string;
  base: string;
  canonical: string;
  refresh: string;
  hasPasswordField: boolean;
  scripts: number;
  boxes: Box[];
  blocks: BoxedBlock[];
  anchors: { href: string; text: string; block: number }[];
}

const names = (list: string) => new Set(list.split(" "));
const BOXES = names(
  "address article aside blockquote body button caption center dd details dialog dir div dl dt fieldset figcaption " +
    "figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav noscript ol p pre section summary " +
    "table tbody td tfoot th thead tr ul",
);
const UNSHOWN = names("script style template svg select textarea iframe noembed datalist title rp annotation");
const EMPHASIS = names("b strong i em dfn mark");

export function outlineOf(html: string): Outline {
  const outline: Outline = {
    title: "",
    language: "",
    base: "",
    canonical: "",
    refresh: "",
    hasPasswordField: false,
    scripts: 0,
    boxes: [{ tag: "html", parent: -1, furniture: "no" }],
    blocks: [],
    anchors: [],
  };
  const { boxes, blocks, anchors } = outline;
  let box = 0,
    depth = 0,
    elements = 0,
    characters = 0,
    unshown = 0,
    linked = 0;
  let marked = "";
  let inTitle = false;
  let anchor: Outline["anchors"][number] | null = null;

  function endBlock() {
    const text = tidy(marked);
    if (text) {
      const { tag, parent } = boxes[box]!;
      const kind = /^h\d/.test(tag) ? "heading" : tag === "li" && boxes[parent]!.tag !== "ol" ? "item" : "paragraph";
      blocks.push({ kind, text, main: false, marked, box, linked: Math.min(linked, text.length) });
      characters += text.length;
    }
    marked = "";
    linked = 0;
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (
        ++depth > MOST_DEPTH ||
        ++elements > MOST_ELEMENTS ||
        blocks.length >= MOST_BLOCKS ||
        characters > MOST_CHARACTERS
      )
        parser.pause();
      if (tag === "script") outline.scripts++;
      if (UNSHOWN.has(tag)) {
        inTitle = tag === "title" && !unshown && !outline.title;
        unshown++;
      } else if (unshown) return;
      else if (BOXES.has(tag)) {
        endBlock();
        box = boxes.push({ tag, parent: box, furniture: furnitureOf(tag, attributes) }) - 1;
      } else if (tag === "a") {
        if (attributes.href === undefined) return;
        anchors.push((anchor = { href: attributes.href, text: "", block: blocks.length }));
        marked += LINK_START;
      } else if (tag === "br") marked += ` ${TAG}`;
      else if (tag === "html") outline.language ||= attributes.lang ?? "";
      else if (tag === "base") outline.base ||= attributes.href ?? "";
      else if (tag === "link" && attributes.rel?.toLowerCase() === "canonical")
        outline.canonical ||= attributes.href ?? "";
      else if (
        tag === "meta" &&
        attributes["http-equiv"]?.toLowerCase() === "refresh" &&
        boxes[box]!.tag !== "noscript"
      )
        outline.refresh ||= attributes.content ?? "";
      else if (tag === "input") outline.hasPasswordField ||= attributes.type?.toLowerCase() === "password";
      else marked += EMPHASIS.has(tag) ? EMPHASIS_START : TAG;
    },
    ontext(text) {
      if (inTitle) outline.title += text;
      if (unshown) return;
      marked += text;
      if (anchor) {
        anchor.text += text;
        linked += text.trim().length;
      }
    },
    onclosetag(tag) {
      depth--;
      if (UNSHOWN.has(tag)) {
        unshown--;
        inTitle = false;
      } else if (unshown) return;
      else if (BOXES.has(tag)) {
        endBlock();
        box = Math.max(0, boxes[box]!.parent);
      } else if (tag === "a") {
        anchor = null;
        marked += LINK_END;
      } else marked += EMPHASIS.has(tag) ? EMPHASIS_END : TAG;
    },
  });
  parser.end(html);
  endBlock();
  return outline;
}
