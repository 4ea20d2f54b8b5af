import { logCount } from "../model/frequency.ts";
import { MARK } from "../text/tokens.ts";
import { has, TRAIT } from "../text/traits.ts";
import type { Concepts } from "./concepts.ts";
import type { Evidence } from "./evidence.ts";
import type { Weights } from "./weights.ts";

/** The log-odds that a human summary holds a concept. */
export function scoreConcept(
  { tokens, terms, statistics, sources }: Evidence,
  termLogits: Float32Array,
  concepts: Concepts,
  concept: number,
  weights: Weights<"concept">,
): number {
  const first = tokens.terms[concept];
  const second = tokens.terms[concept + 1];
  const firstStops = has(terms.traits[first], TRAIT.stop);
  const secondStops = has(terms.traits[second], TRAIT.stop);
  const bothStop = firstStops * secondStops;
  const neitherStops = (1 - firstStops) * (1 - secondStops);
  const oneStops = 1 - bothStop - neitherStops;
  const stopLogit = firstStops * termLogits[first] + secondStops * termLogits[second];
  const contentLogit = termLogits[first] + termLogits[second] - stopLogit;
  const repeats = concepts.repeats[concept];
  const rarerCount = Math.max(1, Math.min(statistics.counts[first], statistics.counts[second]));
  const eitherTraits = terms.traits[first] | terms.traits[second];
  return (
    weights.bias +
    weights.sentence * concepts.bestSentence[concept] +
    weights.weakerTerm * neitherStops * Math.min(termLogits[first], termLogits[second]) +
    weights.bothTerms * neitherStops * contentLogit +
    weights.oneStop * oneStops +
    weights.termBesideStop * oneStops * contentLogit +
    weights.stopBesideTerm * oneStops * stopLogit +
    weights.twoStops * bothStop +
    weights.twoStopTerms * bothStop * stopLogit +
    weights.repeats * logCount(repeats) +
    weights.sources * logCount(concepts.moreSources[concept]) +
    weights.sourceShare * (concepts.moreSources[concept] / sources.length) +
    weights.bond * ((repeats + 1) / rarerCount) +
    weights.acrossBreak * has(tokens.marks[concept + 1], MARK.afterBreak) +
    weights.opensClause * has(tokens.marks[concept], MARK.afterBreak) +
    weights.quoted * has(tokens.marks[concept], MARK.quoted) +
    weights.fullName * has(terms.traits[first] & terms.traits[second], TRAIT.name) +
    weights.number * has(eitherTraits, TRAIT.number) +
    weights.reporting * has(eitherTraits, TRAIT.reporting) +
    weights.weekday * has(eitherTraits, TRAIT.weekday)
  );
}
