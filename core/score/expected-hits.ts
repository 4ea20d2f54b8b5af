import { sigmoid } from "../model/sigmoid.ts";
import { float32s, int32s } from "../scratch.ts";
import { ABSENT } from "../text/key-table.ts";
import { has, TRAIT } from "../text/traits.ts";
import { scoreConcept } from "./concept-scorer.ts";
import { findConcepts } from "./concepts.ts";
import type { Evidence } from "./evidence.ts";
import type { Importance } from "./importance.ts";
import { weightsOf } from "./weights.ts";

/** What a content term, and a stop word, are worth beside a concept with the same chance. */
const WORTH = [0.3, 0.1];

/**
 * The things that a summary can hold (the terms, then the concepts), each weighted by the chance
 * that a human summary holds it. Only those of the sentences that are asked about are scored.
 */
export function weighItems(evidence: Evidence, importance: Importance) {
  const { terms, tokens } = evidence;
  const { termLogits, termChances, sentenceLogits } = importance;
  const concepts = findConcepts(evidence, sentenceLogits);
  const conceptWeights = weightsOf(evidence, "concept");
  const weights = float32s(terms.count + concepts.at.length);
  /** Per item: the number of the latest list that has it, from 1. */
  const listedIn = int32s(weights.length);
  let lists = 0;

  /** The different items of some tokens, which are in the order in which they are read. */
  const itemsOf = (kept: number[]): Int32Array => {
    const items = int32s(2 * kept.length);
    let count = 0;
    lists++;
    for (let place = 0; place < kept.length; place++) {
      const token = kept[place];
      const term = tokens.terms[token];
      items[count] = term;
      count += Number(listedIn[term] !== lists);
      listedIn[term] = lists;
      weights[term] = termChances[term] * WORTH[has(terms.traits[term], TRAIT.stop)];
      const concept = concepts.at[token] ?? ABSENT;
      if (concept === ABSENT || place + 1 === kept.length || kept[place + 1] !== token + 1)
        continue;
      const item = terms.count + concept;
      if (listedIn[item] === 0) {
        weights[item] = sigmoid(
          scoreConcept(evidence, termLogits, concepts, concept, conceptWeights),
        );
      }
      if (listedIn[item] !== lists) items[count++] = item;
      listedIn[item] = lists;
    }
    return items.subarray(0, count);
  };
  return { weights, itemsOf };
}
