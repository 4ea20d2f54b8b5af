import type { Model } from "../../core/model/model.ts";
import { estimateImportance } from "../../core/score/importance.ts";
import {
  describer,
  type ImpressionWeights,
  type ReaderName,
} from "../../core/score/impression/index.ts";
import type { Note } from "../../core/score/impression/note.ts";
import { roundWeight } from "./fit.ts";
import { fitLasso } from "./lasso.ts";
import { withoutTitles } from "./train.ts";
import { evidenceOf, type Judged } from "./verdicts.ts";

/** For each part of an impression, how far each verdict bears it out. Any other counts as 0. */
const OPENING = { G: 1, P: 0.7 };
const DEBRIS = { C: 1, X: 1, R: 1 };
const LABELS: Record<string, number>[] = [OPENING, DEBRIS];
/** No verdict is on another language, so there a sentence's length or place does not make it debris. */
const PLAIN_SIGN = /^(set|sign|seam)\t|\tbias$/;
/** One set was scraped far worse than the others. Each has biases of its own, which are not kept. */
const SET = "set";
const PENALTY = 2.5;
/** Features that come in amounts go together more closely than the cutter's, and take longer to settle. */
const PASSES = 100;

/**
 * Fits core/score/impression/ to readers' verdicts on the first sentences of articles. The `scenes`
 * were picked by their English features, so a fit without those would take them for typical.
 */
export function trainImpressions(
  openings: Judged<"openings">[],
  scenes: Judged<"scenes">[],
  model: Model,
): Record<ReaderName, ImpressionWeights> {
  return {
    english: weightsFor(openings, scenes, model, "english"),
    other: weightsFor(openings, [], model, "other"),
  };
}

function weightsFor(
  openings: Judged<"openings">[],
  scenes: Judged<"scenes">[],
  model: Model,
  reader: ReaderName,
): ImpressionWeights {
  // Many requests have no titles, so half of the articles do without theirs.
  const [typical, scenic] = [openings, scenes].map((judged) =>
    judged.flatMap((one, place) =>
      examplesOf(place % 2 ? { ...one, job: withoutTitles(one.job) } : one, model, reader),
    ),
  );
  const parts = LABELS.map((labels) => {
    const isGuarded = reader === "other" && labels === DEBRIS;
    const examples = labels === OPENING ? [...typical, ...scenic] : typical;
    const rows = examples.map(({ verdict, amounts, ofOpening }) => {
      const kept = isGuarded ? [...amounts].filter(([key]) => PLAIN_SIGN.test(key)) : amounts;
      return {
        label: labels[verdict] ?? 0,
        amounts: new Map(labels === OPENING ? [...kept, ...ofOpening] : kept),
      };
    });
    return fitLasso(rows, PENALTY, PASSES);
  });
  const weights: ImpressionWeights = {};
  for (const key of parts[0].keys()) {
    const [group, name] = key.split("\t");
    const pair = parts.map((part) => roundWeight(part.get(key) ?? 0, 2));
    if (group !== SET && pair.some(Boolean)) weights[group] = { ...weights[group], [name]: pair };
  }
  return weights;
}

function examplesOf(judged: Judged<"openings">, model: Model, reader: ReaderName) {
  const evidence = evidenceOf(judged, model);
  const describe = describer(evidence, reader);
  const importance = estimateImportance(evidence);
  return evidence.story.flatMap((sentence) => {
    const verdict = judged.verdicts[judged.starts.indexOf(sentence.start)];
    if (!verdict) return [];
    const isLead = evidence.positions[sentence.index] === 0;
    const amounts = new Map([[`${SET}\t${judged.article[0]} ${isLead}`, 1]]);
    const ofOpening = new Map<string, number>();
    describe.both(sentence, recordingIn(amounts));
    describe.opening(sentence, importance, recordingIn(ofOpening));
    return [{ verdict, amounts, ofOpening }];
  });
}

function recordingIn(amounts: Map<string, number>): Note {
  return (group, name, amount = 1) => {
    const key = `${group}\t${name}`;
    amounts.set(key, (amounts.get(key) ?? 0) + amount);
  };
}
