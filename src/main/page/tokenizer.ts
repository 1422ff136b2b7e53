import { Tokenizer } from "htmlparser2";

interface Position {
  buffer: string;
  index: number;
  offset: number;
}

/**
 * htmlparser2's tokenizer, with its scan for the next delimiter done by `indexOf`. Most of a page is scripts, styles and
 * attribute values, which this passes over several times faster. The method is private to the library: were it renamed,
 * the parser would only be slower.
 */
export class SkippingTokenizer extends Tokenizer {}

Object.assign(SkippingTokenizer.prototype, {
  fastForwardTo(this: Position, code: number) {
    const at = this.buffer.indexOf(String.fromCharCode(code), this.index - this.offset + 1);
    this.index = this.offset + (at < 0 ? this.buffer.length - 1 : at);
    return at >= 0;
  },
});
