import type { Context } from "../context.ts";
import { sigmoid } from "../model/sigmoid.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Sentence } from "../text/analysis.ts";
import { has, TRAIT } from "../text/traits.ts";
import { scoreConcept } from "./concept-scorer.ts";
import type { Importance } from "./importance.ts";
import { weightsOf } from "./weights.ts";

/** What a content term, and a stop word, are worth beside a concept with the same chance. */
const WORTH = [0.3, 0.1];

/**
 * The things that a summary can hold (the terms, then the concepts), each weighted by the chance
 * that a human summary holds it. Only those of the sentences that are asked about are scored.
 */
export function weighItems(context: Context, importance: Importance) {
  const { terms, tokens } = context;
  const { concepts, termChances } = importance;
  const conceptWeights = weightsOf(context, "concept");
  const weights = float32s(terms.count + concepts.at.length);
  /** Per item: the number of the latest list that has it, from 1. */
  const listedIn = int32s(weights.length);
  let lists = 0;

  /** The different items of some adjacent sentences. */
  const itemsOf = (sentences: Sentence[]): Int32Array => {
    const items = int32s(2 * (sentences[sentences.length - 1].endToken - sentences[0].firstToken));
    let count = 0;
    lists++;
    for (const { firstToken, endToken, ruledOut } of sentences) {
      // A fragment that completes a quotation was never searched for concepts.
      const endOfConcepts = ruledOut === "fragment" ? firstToken : endToken - 1;
      for (let token = firstToken; token < endToken; token++) {
        const term = tokens.terms[token];
        items[count] = term;
        count += Number(listedIn[term] !== lists);
        listedIn[term] = lists;
        weights[term] = termChances[term] * WORTH[has(terms.traits[term], TRAIT.stop)];
        if (token >= endOfConcepts) continue;
        const item = terms.count + concepts.at[token];
        if (listedIn[item] === 0) {
          weights[item] = sigmoid(
            scoreConcept(context, importance, concepts.at[token], conceptWeights),
          );
        }
        if (listedIn[item] !== lists) items[count++] = item;
        listedIn[item] = lists;
      }
    }
    return items.subarray(0, count);
  };
  return { weights, itemsOf };
}
