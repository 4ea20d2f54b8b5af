import { voiceOf } from "../../clean/voice.ts";
import { type Analysis, asks, neighbourOf, type Sentence, textOf } from "../../text/analysis.ts";
import { has, TRAIT } from "../../text/traits.ts";
import { MANNER } from "./worth.ts";

/** In words. */
const SHORT = 13;
const LONG = 45;
const GOES_ON = /^["“'‘](But|However|Yet)\b/;

/** Whether a later report may have overtaken the sentence: it looks ahead, or speaks of "now". */
export function isFleeting({ language }: Analysis, sentence: Sentence): boolean {
  return (
    (sentence.traits & TRAIT.forecast) !== 0 ||
    language.rules.fleeting?.test(textOf(sentence)) === true
  );
}

/** What a sentence's manner costs it, wherever it stands. */
export function mannerOf(analysis: Analysis, sentence: Sentence): number {
  const { source, start, end, words } = sentence;
  const { quotedShare, narration } = voiceOf(analysis, sentence);
  return (
    MANNER.question * Number(asks(sentence)) +
    MANNER.aside * Number("([".includes(source[start]) && ")]".includes(source[end - 1])) +
    MANNER.quotation * quotedShare +
    MANNER.address * has(narration, TRAIT.speaker) +
    MANNER.short * Math.max(0, 1 - words / SHORT) +
    MANNER.long * Math.max(0, words / LONG - 1) +
    MANNER.halfSaid * Number(quotedShare > 0 && isHalfSaid(analysis, sentence))
  );
}

function isHalfSaid(analysis: Analysis, sentence: Sentence): boolean {
  const next = neighbourOf(analysis, sentence, 1);
  return next !== undefined && GOES_ON.test(textOf(next));
}
