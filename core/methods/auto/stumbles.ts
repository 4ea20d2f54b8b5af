import type { Mention } from "../../clean/mentions.ts";
import { type Analysis, asks, type Sentence } from "../../text/analysis.ts";
import { MARK } from "../../text/tokens.ts";
import { has, TRAIT } from "../../text/traits.ts";

// What makes a reader stumble, in log-odds against the sentence. The amounts were chosen by reading.

const STRANGER = { surname: 1.5, name: 0.25, thing: 0.3 };
/** For a stranger that the sentence is about. */
const SUBJECT = { surname: 1.5, name: 0.8, thing: 1 };
const OUT_OF_PLACE = { backward: 0.6, pointing: 0.8, speaker: 2 };
const STYLE = { question: 1.2, aside: 1.2, quotation: 0.6, address: 0.7, short: 1.2 };
/** In words. */
const SHORT = 13;

export function costOfStrangers(strangers: Mention[], follows: boolean): number {
  let cost = 0;
  for (const { kind, opens, isRepeated } of strangers) {
    // "The decision" after the sentence that tells of one needs no other introduction.
    if (isRepeated || !follows) cost += (opens ? SUBJECT : STRANGER)[kind];
  }
  return cost;
}

/** The cost of a sentence's manner, and of what it leaves unsaid unless it `follows` its neighbour. */
export function costOfWording(
  { tokens, terms }: Analysis,
  sentence: Sentence,
  follows: boolean,
): number {
  const { source, start, end, firstToken, endToken, words } = sentence;
  let [quoted, narration, pointing] = [0, 0, 0];
  for (let token = firstToken; token < endToken; token++) {
    const traits = terms.traits[tokens.terms[token]];
    const next = terms.traits[tokens.terms[token + 1]];
    if (tokens.marks[token] & MARK.quoted) quoted++;
    else narration |= traits;
    const isDated = next & (TRAIT.calendar | TRAIT.weekday);
    if (
      traits & TRAIT.demonstrative &&
      !isDated &&
      /^th(is|ese)\b/i.test(source.slice(tokens.starts[token], tokens.ends[token]))
    )
      pointing = 1;
  }
  const quotedShare = quoted / (endToken - firstToken);
  const manner =
    STYLE.question * Number(asks(sentence)) +
    STYLE.aside * Number(source[start] === "(" && source[end - 1] === ")") +
    STYLE.quotation * quotedShare +
    STYLE.address * has(narration, TRAIT.speaker) +
    STYLE.short * Math.max(0, 1 - words / SHORT);
  if (follows) return manner;
  return (
    manner +
    OUT_OF_PLACE.backward * has(narration, TRAIT.backward) +
    OUT_OF_PLACE.pointing * pointing +
    OUT_OF_PLACE.speaker * Number(quotedShare > 1 / 2 && !(narration & TRAIT.reporting))
  );
}
