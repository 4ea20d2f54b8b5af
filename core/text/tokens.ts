import { int32s, uint8s } from "../scratch.ts";

/** What the text around a token says about it. */
export const MARK = {
  capital: 1,
  /** Punctuation stands between it and the token before. */
  afterBreak: 2,
  quoted: 4,
} as const;

/** The words of some texts, in order, as parallel arrays. */
export interface Tokens {
  count: number;
  terms: Int32Array;
  /** Offsets into the text that the token is from. */
  starts: Int32Array;
  ends: Int32Array;
  marks: Uint8Array;
}

/** Room for the tokens of this many characters. In Chinese each character can start one. */
export function tokensFor(characters: number): Tokens {
  return {
    count: 0,
    terms: int32s(characters),
    starts: int32s(characters),
    ends: int32s(characters),
    marks: uint8s(characters),
  };
}

/** Below this many entries, unused room is not worth a copy. */
const LARGE = 200_000;

/** The same tokens without their unused room, which in a large request is megabytes. */
export function trimmed(tokens: Tokens): Tokens {
  if (tokens.terms.length < LARGE) return tokens;
  const { count, terms, starts, ends, marks } = tokens;
  return {
    count,
    terms: terms.slice(0, count),
    starts: starts.slice(0, count),
    ends: ends.slice(0, count),
    marks: marks.slice(0, count),
  };
}

export function addToken(tokens: Tokens, term: number, start: number, end: number, marks: number) {
  const token = tokens.count++;
  tokens.terms[token] = term;
  tokens.starts[token] = start;
  tokens.ends[token] = end;
  tokens.marks[token] = marks;
}
