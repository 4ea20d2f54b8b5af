import { int32s } from "../../scratch.ts";
import type { Sentence } from "../../text/analysis.ts";
import { english } from "../../text/languages/english.ts";
import type { Evidence } from "../evidence.ts";
import type { Importance } from "../importance.ts";
import { scoreOpening } from "../opening-scorer.ts";
import { weightsOf } from "../weights.ts";
import { noteContent, noteTraits } from "./content.ts";
import { noteContrast } from "./contrast.ts";
import { noteGrammar } from "./grammar.ts";
import type { Note } from "./note.ts";
import { noteSetting } from "./setting.ts";
import { noteThemes, themesOf } from "./themes.ts";
import fitted from "./weights.json" with { type: "json" };
import { noteLook } from "./wording.ts";

/** How a sentence strikes an editor who sees it alone, as log-odds. Fitted to readers' verdicts. */
export interface Impressions {
  /** That it tells its report's main news or point, and is understood. */
  opening(sentence: Sentence, importance: Importance): number;
  /** That it is, or has in it, a caption, a headline or other text that is no part of the story. */
  debris(sentence: Sentence): number;
}

/** By a feature's group and name: its weight for `opening`, and for `debris`. */
export type ImpressionWeights = Record<string, Record<string, number[]>>;
/** Other languages have weights that were fitted without the features that need lists of words. */
export type ReaderName = keyof typeof fitted;

/** Returns functions that name a sentence's features: those that bear on `both` odds, and on `opening` alone. */
export function describer(evidence: Evidence, reader: ReaderName) {
  const uses = int32s(evidence.terms.count);
  const groupOf = ({ index }: Sentence) => (evidence.positions[index] === 0 ? "lead" : "later");
  let themes: number[] | undefined;
  return {
    both(sentence: Sentence, note: Note): void {
      const group = groupOf(sentence);
      noteContent(evidence, sentence, group, note);
      noteSetting(evidence, sentence, group, uses, note);
      noteLook(evidence, sentence, note);
      if (reader !== "english") return;
      noteTraits(evidence, sentence, group, note);
      noteGrammar(evidence, sentence, note);
    },
    opening(sentence: Sentence, importance: Importance, note: Note): void {
      if (reader !== "english") return;
      themes ??= themesOf(evidence);
      const likeness = scoreOpening(evidence, importance, sentence, weightsOf(evidence, "opening"));
      note("likeSummary", groupOf(sentence), likeness);
      noteContrast(evidence, sentence, groupOf(sentence), note);
      noteThemes(evidence, sentence, groupOf(sentence), themes, note);
    },
  };
}

const mapOf = (weights: ImpressionWeights) =>
  new Map(Object.keys(weights).map((group) => [group, new Map(Object.entries(weights[group]))]));
const WEIGHTS = { english: mapOf(fitted.english), other: mapOf(fitted.other) };

/** Each sentence is read once, and no further than is asked. */
export function impressions(evidence: Evidence): Impressions {
  const reader = evidence.language.rules === english ? "english" : "other";
  const weights = WEIGHTS[reader];
  const describe = describer(evidence, reader);
  const known = new Map<Sentence, typeof sums>();
  let sums: { opening: number; debris: number; isComplete: boolean };
  const add: Note = (group, name, amount = 1) => {
    const pair = weights.get(group)?.get(name);
    if (!pair) return;
    sums.opening += pair[0] * amount;
    sums.debris += pair[1] * amount;
  };
  const read = (sentence: Sentence) => {
    const earlier = known.get(sentence);
    sums = earlier ?? { opening: 0, debris: 0, isComplete: false };
    if (!earlier) describe.both(sentence, add);
    known.set(sentence, sums);
    return sums;
  };
  return {
    debris: (sentence) => read(sentence).debris,
    opening(sentence, importance) {
      if (!read(sentence).isComplete) describe.opening(sentence, importance, add);
      sums.isComplete = true;
      return sums.opening;
    },
  };
}
