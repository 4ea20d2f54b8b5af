import type { Analysis, Sentence } from "../text/analysis.ts";
import { isAt, SPACE, UNSPACED } from "../text/characters.ts";
import type { Range } from "../text/paragraphs.ts";
import { tidy } from "../text/tidy.ts";
import { MARK } from "../text/tokens.ts";
import { enclosuresOf } from "./enclosures.ts";

export type Pause = "" | "comma" | "dash" | "stop";

/** A word as a reader sees it. Its range takes in the marks that cling to it: "$5", "(R-Ky.)". */
export interface Word extends Range {
  /** In small letters, without those marks. */
  text: string;
  traits: number;
  hasCapital: boolean;
  /** The punctuation between it and the word before. */
  pause: Pause;
  /** Whether the gap before it lies inside a quotation or a bracket. */
  isEnclosed: boolean;
  /** Where it starts in the sentence once that is on one line, with single spaces. */
  column: number;
  /** The rest is filled in by `outlineOf`. A set of `CUE`s. */
  cues: number;
  /** Its likely part of speech. */
  kind: string;
  /** Whether it is a verb with a tense. */
  isVerb: boolean;
  /** The log-odds that it is the main verb. */
  mainOdds: number;
  /** What opened a clause that still lacks its verb at the gap before it, or "". */
  awaited: string;
}

/** Past this many, the rest of a sentence is taken as part of the last word, which bounds the cost of editing. */
const MOST_WORDS = 400;
const COMMA = /[,，、،]/;
const DASH = /—|--|\s[-–−]\s/;
const STOP = /[;:；：؛。！？|•]/;
/** Marks that belong to the word before them, and to the word after. */
const CLINGING_BACK = "%％.°+'’!?";
const CLINGING_FORWARD = "$£€¥#@`'‘’-−+.¿¡";

/** A sentence's words. Tokens that a hyphen or the like joins make one, as do overlapping pairs of characters. */
export function wordsOf({ tokens, terms }: Analysis, sentence: Sentence): Word[] {
  const { source, firstToken, endToken } = sentence;
  const enclosures = enclosuresOf(sentence);
  const words: Word[] = [];
  let next = 0;
  /** How many characters of white space tidying has removed so far. */
  let removed = 0;
  for (let token = firstToken; token < endToken && words.length < MOST_WORDS; token++) {
    const first = token;
    let traits = terms.traits[tokens.terms[token]];
    while (
      token + 1 < endToken &&
      areJoined(source, tokens.ends[token], tokens.starts[token + 1])
    ) {
      traits = terms.traits[tokens.terms[++token]];
    }
    let start = tokens.starts[first];
    const text = source.slice(start, tokens.ends[token]);
    const previous = words.at(-1);
    let pause: Pause = "";
    if (!previous) start = sentence.start;
    else if (start - previous.end > 1 || source[previous.end] !== " ") {
      const gap = source.slice(previous.end, start);
      if (gap !== ", ") removed += gap.length - tidy(gap).length;
      pause = COMMA.test(gap) ? "comma" : DASH.test(gap) ? "dash" : STOP.test(gap) ? "stop" : "";
      for (; enclosures[next]?.end <= start; next++)
        previous.end = Math.max(previous.end, enclosures[next].end);
      while (previous.end < start && CLINGING_BACK.includes(source[previous.end])) previous.end++;
      if (enclosures[next]?.start >= previous.end) start = Math.min(start, enclosures[next].start);
      while (
        start > previous.end &&
        pause !== "dash" &&
        CLINGING_FORWARD.includes(source[start - 1])
      )
        start--;
    }
    const hasCapital = (tokens.marks[first] & MARK.capital) !== 0;
    words.push({
      start,
      end: tokens.ends[token],
      text: hasCapital ? text.toLowerCase() : text,
      traits,
      hasCapital,
      pause,
      isEnclosed: next < enclosures.length && enclosures[next].start < start,
      column: start - sentence.start - removed,
      cues: 0,
      kind: "",
      isVerb: false,
      mainOdds: Number.NEGATIVE_INFINITY,
      awaited: "",
    });
  }
  if (words.length > 0) words[words.length - 1].end = sentence.end;
  return words;
}

function areJoined(source: string, end: number, start: number): boolean {
  if (start !== end + 1) return start < end;
  if (isAt(source, end, SPACE)) return false;
  return (
    "-‑–'’/&.:_@·・".includes(source[end]) &&
    !(source[end] === ":" && isAt(source, start, UNSPACED))
  );
}
