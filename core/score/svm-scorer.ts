import { logCount } from "../model/frequency.ts";
import { WORD_CLASS } from "../model/model.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Sentence } from "../text/analysis.ts";
import { neighbourOf } from "../text/analysis.ts";
import { sizeOf } from "../text/bags.ts";
import { ABSENT } from "../text/key-table.ts";
import { has, TRAIT } from "../text/traits.ts";
import type { Concepts } from "./concepts.ts";
import type { Evidence } from "./evidence.ts";
import { topicWeights } from "./topic-segments.ts";
import type { Weights } from "./weights.ts";

/** Wei, section 3.1. */
const POSITION_WEIGHT = { opensParagraph: 2.5, closesParagraph: 2, within: 1 };

/**
 * Per sentence: the margin of a linear SVM over the features of Wei's sections 3.1 to 3.3, and over
 * one more, `importance`, which is the sentence scorer's verdict.
 */
export function scoreBySvm(
  evidence: Evidence,
  concepts: Concepts,
  importance: Float32Array,
  weights: Weights<"svm">,
): Float32Array {
  const { sentences, bags } = evidence;
  const margins = float32s(sentences.length);
  const { itf, ttfItf } = topicWeights(evidence);
  const seenIn = int32s(evidence.terms.count);
  for (const sentence of evidence.story) {
    const { index, document, firstEntry, endEntry, traits } = sentence;
    const previous = neighbourOf(evidence, sentence, -1);
    const next = neighbourOf(evidence, sentence, 1);
    const itfs = totalsOf(itf, firstEntry, endEntry);
    const ttfItfs = totalsOf(ttfItf, firstEntry, endEntry);
    let unigrams = 0;
    let newNouns = 0;
    let newVerbs = 0;
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const term = bags.terms[entry];
      const wordClass = seenIn[term] === document + 1 ? WORD_CLASS.other : classOf(evidence, term);
      unigrams += logCount(evidence.statistics.counts[term]);
      if (wordClass === WORD_CLASS.noun) newNouns++;
      if (wordClass === WORD_CLASS.verb) newVerbs++;
      seenIn[term] = document + 1;
    }
    margins[index] =
      weights.bias +
      weights.position * positionWeightOf(sentence) +
      weights.positiveCue * has(traits, TRAIT.positiveCue) +
      weights.negativeCue * has(traits, TRAIT.negativeCue) +
      weights.previousLength * logCount(previous?.words ?? 0) +
      weights.length * logCount(sentence.words) +
      weights.nextLength * logCount(next?.words ?? 0) +
      weights.previousContentWords * logCount(previous ? sizeOf(previous) : 0) +
      weights.contentWords * logCount(sizeOf(sentence)) +
      weights.nextContentWords * logCount(next ? sizeOf(next) : 0) +
      weights.unigramFrequency * (unigrams / sizeOf(sentence)) +
      weights.bigramFrequency * meanRepeats(concepts, sentence) +
      weights.newNouns * logCount(newNouns) +
      weights.newVerbs * logCount(newVerbs) +
      weights.meanItf * itfs.mean +
      weights.highestItf * itfs.highest +
      weights.summedItf * Math.log1p(itfs.sum) +
      weights.meanTtfItf * ttfItfs.mean +
      weights.highestTtfItf * ttfItfs.highest +
      weights.summedTtfItf * Math.log1p(ttfItfs.sum) +
      weights.importance * importance[index];
  }
  return margins;
}

function positionWeightOf({ opensParagraph, closesParagraph }: Sentence): number {
  if (opensParagraph) return POSITION_WEIGHT.opensParagraph;
  return closesParagraph ? POSITION_WEIGHT.closesParagraph : POSITION_WEIGHT.within;
}

/** A word that the model does not know is nearly always a name. */
function classOf({ model, terms }: Evidence, term: number): number {
  if (terms.traits[term] & TRAIT.number) return WORD_CLASS.other;
  return model && terms.rows[term] !== ABSENT
    ? model.wordClasses[terms.rows[term]]
    : WORD_CLASS.noun;
}

function meanRepeats({ at, repeats }: Concepts, { firstToken, endToken }: Sentence): number {
  let sum = 0;
  for (let token = firstToken; token < endToken - 1; token++) sum += logCount(repeats[at[token]]);
  return sum / (endToken - firstToken);
}

function totalsOf(values: Float32Array, start: number, end: number) {
  let sum = 0;
  let highest = 0;
  for (let index = start; index < end; index++) {
    sum += values[index];
    highest = Math.max(highest, values[index]);
  }
  return { sum, highest, mean: sum / (end - start) };
}
