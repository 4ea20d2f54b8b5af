import { Tokenizer } from "htmlparser2";

/** What is used of the tokenizer's private members. `index` counts from `offset` before `buffer`. */
interface Position {
  buffer: string;
  offset: number;
  index: number;
}

/**
 * htmlparser2 looks for the end of a script, a text or a value one character at a time. Those are
 * most of a page, and `indexOf` crosses them many times faster, even before V8 has optimized anything.
 */
export class SkippingTokenizer extends Tokenizer {}

Object.assign(SkippingTokenizer.prototype, {
  fastForwardTo(this: Position, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1 - this.offset);
    this.index = this.offset + (found < 0 ? this.buffer.length - 1 : found);
    return found >= 0;
  },
});
