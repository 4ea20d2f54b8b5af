import type { Context } from "../context.ts";
import { float32s } from "../scratch.ts";
import { TRAIT } from "../text/traits.ts";
import { TYPICAL_IDF } from "./rarity.ts";
import { earliness, logCount } from "./statistics.ts";
import { sigmoid, type Weights } from "./weights.ts";

/** 1 when `traits` has any of `wanted`, and 0 when not. */
export function has(traits: number, wanted: number): number {
  return traits & wanted ? 1 : 0;
}

/** Per term: the log-odds that a human summary uses it. */
export function scoreTerms(context: Context, weights: Weights<"term">): Float32Array {
  const { terms, idf, statistics, sources, titles, job } = context;
  const { counts, positions } = statistics;
  const logits = float32s(terms.count);
  const perSource = 1 / sources.length;
  const perTitle = 1 / Math.max(1, titles.length);
  const perRead = 1 / Math.max(1, job.alreadyRead.length);
  const size = Math.log(statistics.tokens / 500);
  const base =
    weights.bias + weights.inputSize * size + weights.sourceCount * Math.log(sources.length);
  for (let term = 0; term < terms.count; term++) {
    const count = counts[term];
    if (count === 0) continue;
    const traits = terms.traits[term];
    const frequency = logCount(count - 1);
    if (traits & TRAIT.stop) {
      logits[term] =
        base +
        weights.stop +
        weights.stopFrequency * frequency +
        weights.stopQuoted * (statistics.quoted[term] / count) +
        weights.speaker * has(traits, TRAIT.speaker) +
        weights.reference * has(traits, TRAIT.pointing | TRAIT.connective);
      continue;
    }
    const rarity = (idf[term] - TYPICAL_IDF) / TYPICAL_IDF;
    const spread = (statistics.sources[term] - 1) * perSource;
    const read = statistics.read[term] * perRead;
    logits[term] =
      base +
      weights.frequency * frequency +
      weights.frequencySquared * frequency * frequency +
      weights.frequencyBySize * frequency * size +
      weights.single * (count === 1 ? 1 : 0) +
      weights.sourceShare * spread +
      weights.sources * logCount(statistics.sources[term] - 1) +
      weights.leadShare * statistics.leads[term] * perSource +
      weights.firstEarliness * earliness(positions[term]) +
      weights.firstPosition * logCount(positions[term]) +
      weights.meanEarliness * (statistics.earlyCounts[term] / count) +
      weights.titleShare * statistics.titles[term] * perTitle +
      weights.quoted * (statistics.quoted[term] / count) +
      weights.rarity * rarity +
      weights.rarityByFrequency * rarity * frequency +
      weights.name * has(traits, TRAIT.name) +
      weights.nameByFrequency * has(traits, TRAIT.name) * frequency +
      weights.number * has(traits, TRAIT.number) +
      weights.weekday * has(traits, TRAIT.weekday) +
      weights.calendar * has(traits, TRAIT.calendar) +
      weights.reporting * has(traits, TRAIT.reporting) +
      weights.casualty * has(traits, TRAIT.deaths | TRAIT.injuries) +
      weights.person * has(traits, TRAIT.person) +
      weights.readShare * read +
      weights.readBySourceShare * read * spread;
  }
  return logits;
}

/** Turns the log-odds of the content terms that the sources use into chances. */
export function chancesOf({ terms, statistics }: Context, logits: Float32Array): Float32Array {
  const chances = float32s(terms.count);
  for (let term = 0; term < terms.count; term++) {
    if (statistics.counts[term] > 0 && !(terms.traits[term] & TRAIT.stop))
      chances[term] = sigmoid(logits[term]);
  }
  return chances;
}
