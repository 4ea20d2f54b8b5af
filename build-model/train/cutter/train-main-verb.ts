import { candidatesIn, guessClauses, mainOdds } from "../../../core/edit/cutter/main-verb.ts";
import { type Weights, weighing } from "../../../core/edit/cutter/weigh.ts";
import cutter from "../../../core/edit/cutter/weights.json" with { type: "json" };
import { outlineOf } from "../../../core/edit/outline.ts";
import type { Word } from "../../../core/edit/words.ts";
import type { Model } from "../../../core/model/model.ts";
import { evidenceOf, type Judged } from "../verdicts.ts";
import { type Example, fitSparse } from "./fit-sparse.ts";

const PENALTY = 1.5;

/** A sentence's words, and the place of its true main verb. */
export interface Parsed {
  words: Word[];
  main: number;
}

export function parsedIn(judged: Judged<"verbs">, model: Model): Parsed[] {
  const evidence = evidenceOf(judged, model);
  return judged.ends.flatMap((offset) => {
    const sentence = evidence.sentences.find(({ start, end }) => start < offset && offset <= end);
    const words = sentence ? outlineOf(evidence, sentence).words : [];
    const main = words.findIndex(({ end }) => end === offset);
    return main < 0 ? [] : { words, main };
  });
}

/** Learns which verb of a news sentence is the main one. */
export function trainMainVerb(sentences: Parsed[]): Weights {
  const verb = weighing(cutter.verb);
  const examples = sentences.flatMap(({ words, main }) => {
    const guess = guessClauses(words, verb);
    return candidatesIn(words).map(
      (index): Example => ({
        label: index === main,
        score: (weigh) => mainOdds(words, index, guess, verb, weigh),
      }),
    );
  });
  return fitSparse(examples, PENALTY);
}
