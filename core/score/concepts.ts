import type { Context } from "../context.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Sentence } from "../text/analysis.ts";
import { ABSENT, extendHash, KeyTable, keyOfHash } from "../text/key-table.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import { logCount } from "./statistics.ts";
import { has } from "./term-scorer.ts";
import type { Weights } from "./weights.ts";

/**
 * A concept is a pair of adjacent terms that are not both stop words. Each is numbered by the
 * token that first began it, so every array here has an entry per token.
 */
export interface Concepts {
  /** The concept that the token begins, or `ABSENT`. */
  at: Int32Array;
  /** Uses, and sources, beyond the first. */
  repeats: Int32Array;
  moreSources: Int32Array;
  /** Uses in what was already read. */
  read: Int32Array;
  /** The highest score of a sentence that holds it. */
  bestSentence: Float32Array;
}

export function findConcepts(context: Context, sentenceLogits: Float32Array): Concepts {
  const { sentences, sources, tokens, terms, statistics } = context;
  const count = sentences.at(-1)?.endToken ?? 0;
  const concepts: Concepts = {
    at: int32s(count).fill(ABSENT),
    repeats: int32s(count),
    moreSources: int32s(count),
    read: int32s(count),
    bestSentence: float32s(count),
  };
  const byPair = KeyTable.withRoomFor(count / 3);
  const latestSources = int32s(count);
  const isUnique = (term: number) => statistics.counts[term] + statistics.read[term] === 1;
  const hasCopies = sources.length < context.documents.length;

  const add = ({ index, firstToken, endToken }: Sentence, source: number) => {
    const logit = sentenceLogits[index];
    for (let token = firstToken; token < endToken - 1; token++) {
      const first = tokens.terms[token];
      const second = tokens.terms[token + 1];
      if (terms.traits[first] & terms.traits[second] & TRAIT.stop) continue;
      // Most pairs hold a term that is used once, and need no look-up.
      const mayRepeat = hasCopies || !(isUnique(first) || isUnique(second));
      const known = mayRepeat ? byPair.get(keyOfPair(first, second)) : ABSENT;
      concepts.at[token] = known === ABSENT ? token : known;
      if (known === ABSENT) {
        if (mayRepeat) byPair.set(keyOfPair(first, second), token);
        concepts.bestSentence[token] = logit;
        latestSources[token] = source;
      } else if (source !== ABSENT) {
        concepts.repeats[known]++;
        if (latestSources[known] !== source) concepts.moreSources[known]++;
        if (logit > concepts.bestSentence[known]) concepts.bestSentence[known] = logit;
        latestSources[known] = source;
      }
    }
  };
  sources.forEach((list, source) => {
    for (const sentence of list) add(sentence, source);
  });
  if (hasCopies) {
    // What a wire copy echoes is no evidence, but may still be chosen for its later figure.
    const counted = new Set(sources.flat());
    for (const sentence of sentences)
      if (!sentence.ruledOut && !counted.has(sentence)) add(sentence, ABSENT);
  }
  countRead(context, byPair, concepts.read);
  return concepts;
}

function countRead(
  { alreadyRead, tokens, statistics }: Context,
  byPair: KeyTable,
  read: Int32Array,
) {
  for (const { firstToken, endToken } of alreadyRead) {
    for (let token = firstToken; token < endToken - 1; token++) {
      const first = tokens.terms[token];
      const second = tokens.terms[token + 1];
      if (statistics.counts[first] === 0 || statistics.counts[second] === 0) continue;
      const concept = byPair.get(keyOfPair(first, second));
      if (concept !== ABSENT) read[concept]++;
    }
  }
}

function keyOfPair(first: number, second: number): number {
  return keyOfHash(extendHash(Math.imul(first, 0x2545f491), second));
}

/** The log-odds that a human summary holds a concept. */
export function scoreConcept(
  { tokens, terms, statistics, sources }: Context,
  concepts: Concepts,
  concept: number,
  termLogits: Float32Array,
  weights: Weights<"concept">,
): number {
  const first = tokens.terms[concept];
  const second = tokens.terms[concept + 1];
  const firstStops = has(terms.traits[first], TRAIT.stop);
  const secondStops = has(terms.traits[second], TRAIT.stop);
  const bothContent = 1 - firstStops - secondStops;
  const weaker = Math.min(termLogits[first], termLogits[second]);
  const stronger = Math.max(termLogits[first], termLogits[second]);
  const content = firstStops * termLogits[second] + secondStops * termLogits[first];
  const stop = firstStops * termLogits[first] + secondStops * termLogits[second];
  const uses = concepts.repeats[concept] + 1;
  const eitherTraits = terms.traits[first] | terms.traits[second];
  return (
    weights.bias +
    weights.sentence * concepts.bestSentence[concept] +
    weights.weakerTerm * bothContent * weaker +
    weights.strongerTerm * bothContent * stronger +
    weights.termBesideStop * content +
    weights.stopTerm * stop +
    weights.firstStops * firstStops +
    weights.secondStops * secondStops +
    weights.repeats * logCount(uses - 1) +
    weights.repeatsBesideStop * logCount(uses - 1) * (1 - bothContent) +
    weights.sources * logCount(concepts.moreSources[concept]) +
    weights.sourceShare * (concepts.moreSources[concept] / sources.length) +
    weights.bond *
      (uses / Math.max(1, Math.min(statistics.counts[first], statistics.counts[second]))) +
    weights.mutualBond * (uses / Math.max(statistics.counts[first], statistics.counts[second], 1)) +
    weights.acrossBreak * has(tokens.marks[concept + 1], MARK.afterBreak) +
    weights.quoted * has(tokens.marks[concept], MARK.quoted) +
    weights.fullName * has(terms.traits[first] & terms.traits[second], TRAIT.name) +
    weights.name * has(eitherTraits, TRAIT.name) +
    weights.number * has(eitherTraits, TRAIT.number) +
    weights.reporting * has(eitherTraits, TRAIT.reporting) +
    weights.weekday * has(eitherTraits, TRAIT.weekday) +
    weights.read * logCount(concepts.read[concept])
  );
}
