import { earliness, logCount } from "../model/frequency.ts";
import { float32s, int32s } from "../scratch.ts";
import { asks, type Sentence } from "../text/analysis.ts";
import { sizeOf } from "../text/bags.ts";
import { MARK } from "../text/tokens.ts";
import { has, TRAIT } from "../text/traits.ts";
import type { Evidence } from "./evidence.ts";
import type { Weights } from "./weights.ts";

/** Sentences outside this range, in words, are seldom what a summary wants. */
const SHORT = 12;
const LONG = 35;
/** Keeps the logarithm of a density finite. */
const LEAST_DENSITY = 0.005;

/**
 * Per sentence: the log-odds that a human summary holds a given pair of its words.
 * `chances` is, per term, the chance that the summary uses it.
 */
export function scoreSentences(
  evidence: Evidence,
  chances: Float32Array,
  weights: Weights<"sentence">,
) {
  const { sentences, story, positions, terms, tokens } = evidence;
  const logits = float32s(sentences.length);
  /** Per term: one more than the latest document that used it. */
  const seenIn = int32s(terms.count);
  const lastPositions = int32s(evidence.documents.length);
  for (const { document, index } of story) lastPositions[document] = positions[index];
  let previousDensity = 0;
  for (const sentence of story) {
    const { traits, words } = sentence;
    const position = positions[sentence.index];
    const { chance, firstMentions, corroborated } = sumTerms(evidence, sentence, chances, seenIn);
    const { quoted, breaks, capitals } = shareOfMarks(tokens.marks, sentence);
    const length = sentence.endToken - sentence.firstToken;
    const density = chance / (length + 2);
    const logDensity = Math.log(density + LEAST_DENSITY);
    const early = earliness(position);
    const documentLength = logCount(lastPositions[sentence.document]);
    const opening = terms.traits[tokens.terms[sentence.firstToken]];
    logits[sentence.index] =
      weights.bias +
      weights.density * logDensity +
      weights.previousDensity * (position > 0 ? previousDensity : 0) +
      weights.meanChance * (chance / (sizeOf(sentence) + 1)) +
      weights.firstMentions * (firstMentions / (length + 2)) +
      weights.corroborated * (corroborated / (sizeOf(sentence) + 1)) +
      weights.first * (position === 0 ? 1 : 0) +
      weights.second * (position === 1 ? 1 : 0) +
      weights.position * logCount(position) +
      weights.earliness * early +
      weights.earlinessByDensity * early * logDensity +
      weights.documentLength * documentLength +
      weights.earlinessByDocumentLength * early * documentLength +
      weights.opensParagraph * (sentence.opensParagraph ? 1 : 0) +
      weights.length * logCount(words) +
      weights.short * Math.max(0, 1 - words / SHORT) +
      weights.long * Math.min(1, Math.max(0, words / LONG - 1)) +
      weights.contentShare * (sizeOf(sentence) / length) +
      weights.quoted * quoted +
      weights.hasQuote * (quoted > 0 ? 1 : 0) +
      weights.breaks * breaks +
      weights.capitals * capitals +
      weights.question * (asks(sentence) ? 1 : 0) +
      weights.speaker * has(traits, TRAIT.speaker) +
      weights.reporting * has(traits, TRAIT.reporting) +
      weights.number * has(traits, TRAIT.number) +
      weights.negation * has(traits, TRAIT.negation) +
      weights.opensWithReference * has(opening, TRAIT.pointing | TRAIT.connective) +
      weights.opensWithName * has(opening, TRAIT.name);
    previousDensity = density;
  }
  return logits;
}

function sumTerms(
  evidence: Evidence,
  sentence: Sentence,
  chances: Float32Array,
  seenIn: Int32Array,
) {
  const { bags, statistics } = evidence;
  const document = sentence.document + 1;
  let chance = 0;
  let firstMentions = 0;
  let corroborated = 0;
  for (let entry = sentence.firstEntry; entry < sentence.endEntry; entry++) {
    const term = bags.terms[entry];
    chance += chances[term];
    firstMentions += chances[term] * Number(seenIn[term] !== document);
    corroborated += Number(statistics.sources[term] > 1);
    seenIn[term] = document;
  }
  return { chance, firstMentions, corroborated };
}

function shareOfMarks(marks: Uint8Array, { firstToken, endToken }: Sentence) {
  let quoted = 0;
  let breaks = 0;
  let capitals = 0;
  for (let token = firstToken; token < endToken; token++) {
    quoted += marks[token] & MARK.quoted;
    breaks += marks[token] & MARK.afterBreak;
    capitals += marks[token] & MARK.capital;
  }
  const length = endToken - firstToken;
  return {
    quoted: quoted / (MARK.quoted * length),
    breaks: breaks / (MARK.afterBreak * length),
    capitals: capitals / (MARK.capital * length),
  };
}
