import { Parser, Tokenizer } from "htmlparser2";
import { MOST_DEPTH } from "./limits.ts";

/** The attributes that are read. Character references in them are not yet decoded. */
export type Attributes = Record<(typeof NAMES)[number], string | undefined>;

export interface Listener {
  /** Returns false to leave the rest of the page unread. */
  open(tag: string, attributes: Attributes): boolean;
  text(raw: string): void;
  close(tag: string): void;
}

const NAMES = [
  "class",
  "id",
  "href",
  "role",
  "style",
  "hidden",
  "itemprop",
  "lang",
  "type",
  "rel",
  "http-equiv",
  "content",
] as const;
const NONE = Object.fromEntries(NAMES.map((name) => [name, undefined])) as Attributes;

/**
 * Scans for the next delimiter with `indexOf`, which passes over scripts, styles and attribute values several times
 * faster. The method is private to htmlparser2: were it renamed, parsing would only be slower.
 */
class SkippingTokenizer extends Tokenizer {}
Object.assign(SkippingTokenizer.prototype, {
  fastForwardTo(this: { buffer: string; index: number; offset: number }, code: number) {
    const at = this.buffer.indexOf(String.fromCharCode(code), this.index - this.offset + 1);
    this.index = this.offset + (at < 0 ? this.buffer.length - 1 : at);
    return at >= 0;
  },
});

function note(attributes: Attributes, name: string, value: string) {
  // Spelled out for the commonest, since a look-up by a name fresh from the page costs a third of the parse.
  if (name === "class") attributes.class ??= value;
  else if (name === "href") attributes.href ??= value;
  else {
    const known = NAMES.find((one) => one === name);
    if (known) attributes[known] ??= value;
  }
}

/** htmlparser2's events, without the cost of the attributes and character references that nobody reads. */
export function walk(html: string, isXhtml: boolean, listener: Listener): void {
  for (let rest = html; rest;) rest = walkWhileShallow(rest, isXhtml, listener);
}

/**
 * Old pages leave thousands of tags unclosed, and the parser slows with depth. So where it gets too deep everything is
 * closed, and the rest of the page is returned to be read afresh.
 */
function walkWhileShallow(html: string, isXhtml: boolean, listener: Listener): string {
  let [rest, depth, isStopped] = ["", 0, false];
  let tag = "";
  let attributes = NONE;
  function stop(unread: string) {
    [rest, isStopped] = [unread, true];
    parser.pause();
  }
  // The parser says when a tag starts, and the next event shows that its attributes have ended.
  function endTag() {
    if (tag && !listener.open(tag, attributes)) stop("");
    tag = "";
  }
  const parser = new Parser(
    {
      onopentagname(name) {
        endTag();
        tag = name;
        attributes = { ...NONE };
        if (++depth > MOST_DEPTH && !isStopped) stop(html.slice(html.lastIndexOf("<", parser.endIndex)));
      },
      onattribute: (name, value) => tag && note(attributes, name, value),
      ontext(raw) {
        endTag();
        listener.text(raw);
      },
      onclosetag(name) {
        endTag();
        depth--;
        listener.close(name);
      },
    },
    { decodeEntities: false, recognizeSelfClosing: isXhtml, Tokenizer: SkippingTokenizer },
  );
  parser.end(html);
  if (isStopped) parser.onend();
  return rest;
}
