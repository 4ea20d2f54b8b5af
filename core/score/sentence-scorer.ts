import type { Context } from "../context.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Sentence } from "../text/analysis.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import { earliness, logCount } from "./statistics.ts";
import { has } from "./term-scorer.ts";
import type { Weights } from "./weights.ts";

/**
 * Per sentence: the log-odds that a human summary holds a given pair of its words.
 * `chances` is, per term, the chance that the summary uses it.
 */
export function scoreSentences(
  context: Context,
  chances: Float32Array,
  weights: Weights<"sentence">,
) {
  const logits = float32s(context.sentences.length);
  /** Per term: one more than the latest document that used it. */
  const seenIn = int32s(context.terms.count);
  let previous = 0;
  for (const sentence of context.sentences) {
    const { index, position, traits, words, source, end } = sentence;
    if (sentence.ruledOut && sentence.ruledOut !== "duplicate") continue;
    const sums = sumTerms(context, sentence, chances, seenIn);
    const tokens = sentence.endToken - sentence.firstToken;
    const size = sentence.endEntry - sentence.firstEntry;
    const density = sums.chance / (tokens + 2);
    const opening = context.terms.traits[context.tokens.terms[sentence.firstToken]];
    logits[index] =
      weights.bias +
      weights.density * Math.log(density + 0.005) +
      weights.meanChance * (sums.chance / (size + 1)) +
      weights.firstMentions * (sums.firstMentions / (tokens + 2)) +
      weights.singles * (sums.singles / (size + 1)) +
      weights.previousDensity * (position > 0 ? previous : 0) +
      weights.first * (position === 0 ? 1 : 0) +
      weights.second * (position === 1 ? 1 : 0) +
      weights.earliness * earliness(position) +
      weights.position * logCount(position) +
      weights.opensParagraph * (sentence.opensParagraph ? 1 : 0) +
      weights.wholeParagraph * (sentence.opensParagraph && sentence.closesParagraph ? 1 : 0) +
      weights.length * logCount(words) +
      weights.short * Math.max(0, 1 - words / 12) +
      weights.long * Math.min(1, Math.max(0, words / 35 - 1)) +
      weights.contentShare * (size / tokens) +
      weights.quoted * (sums.quoted / tokens) +
      weights.hasQuote * (sums.quoted > 0 ? 1 : 0) +
      weights.breaks * (sums.breaks / tokens) +
      weights.capitals * (sums.capitals / tokens) +
      weights.question * (source[end - 1] === "?" || source[end - 1] === "？" ? 1 : 0) +
      weights.speaker * has(traits, TRAIT.speaker) +
      weights.reporting * has(traits, TRAIT.reporting) +
      weights.number * has(traits, TRAIT.number) +
      weights.weekday * has(traits, TRAIT.weekday) +
      weights.negation * has(traits, TRAIT.negation) +
      weights.personal * has(traits, TRAIT.personal) +
      weights.opensWithPronoun * has(opening, TRAIT.personal) +
      weights.opensWithReference * has(opening, TRAIT.pointing | TRAIT.connective) +
      weights.opensWithName * has(opening, TRAIT.name);
    previous = density;
  }
  return logits;
}

function sumTerms(context: Context, sentence: Sentence, chances: Float32Array, seenIn: Int32Array) {
  const { bags, tokens, statistics } = context;
  const document = sentence.document + 1;
  let chance = 0;
  let firstMentions = 0;
  let singles = 0;
  for (let entry = sentence.firstEntry; entry < sentence.endEntry; entry++) {
    const term = bags.terms[entry];
    chance += chances[term];
    if (seenIn[term] !== document) firstMentions += chances[term];
    if (statistics.counts[term] === 1) singles++;
    seenIn[term] = document;
  }
  let quoted = 0;
  let breaks = 0;
  let capitals = 0;
  for (let token = sentence.firstToken; token < sentence.endToken; token++) {
    quoted += tokens.marks[token] & MARK.quoted;
    breaks += tokens.marks[token] & MARK.afterBreak;
    capitals += tokens.marks[token] & MARK.capital;
  }
  return {
    chance,
    firstMentions,
    singles,
    quoted: quoted / MARK.quoted,
    breaks: breaks / MARK.afterBreak,
    capitals: capitals / MARK.capital,
  };
}
