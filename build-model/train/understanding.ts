import { wholeForm } from "../../core/edit/index.ts";
import {
  type Footing,
  oddsOfUnderstanding,
  UNDERSTANDING,
} from "../../core/methods/auto/understanding.ts";
import type { Model } from "../../core/model/model.ts";
import { Acquaintance } from "../../core/select/acquaintance.ts";
import { buildContext } from "../../core/select/context.ts";
import type { Sentence } from "../../core/text/analysis.ts";
import { roundWeight } from "./fit.ts";
import { fitLasso, type SparseRow } from "./lasso.ts";
import { probe } from "./rows.ts";
import type { Judged } from "./verdicts.ts";

/** Whether a verdict says that a sentence was understood. The others do not say. */
const UNDERSTOOD: Record<string, number> = { G: 1, P: 1, S: 1, K: 1, O: 1, D: 0, T: 0 };
const NAMES = Object.keys(UNDERSTANDING.jumps);
const PENALTY = 1.5;
const PASSES = 300;
const DECIMALS = 2;

type Reading = Judged<"openings"> | Judged<"sequels">;

/** Fits `auto`'s score for whether a reader can follow a sentence, alone or after some others. */
export function trainUnderstanding(readings: Reading[], model: Model) {
  const examples = readings.flatMap((reading) => examplesOf(reading, model));
  const entries = Object.keys(UNDERSTANDING).map((footing) => {
    const rows = examples.filter((example) => example.footing === footing);
    const weights = fitLasso(rows, PENALTY, PASSES);
    const named = NAMES.map((name) => [
      name,
      roundWeight(weights.get(name) ?? Number.NaN, DECIMALS),
    ]);
    return [footing, Object.fromEntries(named)];
  });
  return Object.fromEntries(entries);
}

function examplesOf(reading: Reading, model: Model): (SparseRow & { footing: Footing })[] {
  const { evidence, eligibility } = buildContext(reading.job, model);
  const told = evidence.story.filter(
    ({ start }) => "told" in reading && reading.told.includes(start),
  );
  const acquaintance = new Acquaintance(evidence, [0]);
  // Openings were judged as they were written, and sequels with their names filled in.
  const introduce = (sentence: Sentence) =>
    acquaintance.introduce({ sentence, form: wholeForm(sentence) }, told.length > 0);
  for (const sentence of told) acquaintance.meet({ sentence, form: introduce(sentence).form });
  return evidence.story.flatMap((sentence) => {
    const label = UNDERSTOOD[reading.verdicts[reading.starts.indexOf(sentence.start)]];
    const previous = eligibility.previousOf(sentence);
    if (label === undefined || !previous) return [];
    const footing = told.length === 0 ? "opens" : told.includes(previous) ? "follows" : "jumps";
    // One that leans on its neighbour is never given without it.
    if (footing !== "follows" && eligibility.admit(sentence)?.pieces.length !== 1) return [];
    const encounter = { sentence, previous, acquaintance, ...introduce(sentence) };
    const [features] = probe(UNDERSTANDING.jumps, (weights) => [
      oddsOfUnderstanding(evidence, encounter, weights),
    ]);
    return { footing, label, amounts: new Map(NAMES.map((name, at) => [name, features[at]])) };
  });
}
