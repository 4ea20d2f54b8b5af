import { int32s } from "../../scratch.ts";
import type { Sentence } from "../../text/analysis.ts";
import { english } from "../../text/languages/english.ts";
import type { Evidence } from "../evidence.ts";
import { noteContent, noteTraits } from "./content.ts";
import { noteContrast } from "./contrast.ts";
import { noteGrammar } from "./grammar.ts";
import type { Note } from "./note.ts";
import { noteSetting } from "./setting.ts";
import { noteThemes, themesOf } from "./themes.ts";
import fitted from "./weights.json" with { type: "json" };
import { noteLook } from "./wording.ts";

/** How a sentence strikes an editor who sees it alone, as log-odds. Fitted to readers' verdicts. */
export interface Impression {
  /** That it tells its report's main news or point, and is understood. */
  opening: number;
  /** That it is, or has in it, a caption, a headline or other text that is no part of the story. */
  debris: number;
}

/** By a feature's group and name: its weight for `opening`, and for `debris`. */
export type ImpressionWeights = Record<string, Record<string, number[]>>;
/** Other languages have weights that were fitted without the features that need lists of words. */
export const READERS = ["english", "other"] as const;
export type ReaderName = (typeof READERS)[number];

/** Returns a function that names each feature of a sentence. */
export function describer(evidence: Evidence, reader: ReaderName) {
  const uses = int32s(evidence.terms.count);
  const themes = themesOf(evidence);
  return (sentence: Sentence, note: Note) => {
    const group = evidence.positions[sentence.index] === 0 ? "lead" : "later";
    noteContent(evidence, sentence, group, note);
    noteSetting(evidence, sentence, group, uses, note);
    noteLook(evidence, sentence, note);
    if (reader !== "english") return;
    noteTraits(evidence, sentence, group, note);
    noteGrammar(evidence, sentence, note);
    noteContrast(evidence, sentence, group, note);
    noteThemes(evidence, sentence, group, themes, note);
  };
}

const mapOf = (weights: ImpressionWeights) =>
  new Map(Object.keys(weights).map((group) => [group, new Map(Object.entries(weights[group]))]));
const WEIGHTS = { english: mapOf(fitted.english), other: mapOf(fitted.other) };

/** Returns a function that reads each sentence once. */
export function impressions(evidence: Evidence): (sentence: Sentence) => Impression {
  const reader = evidence.language.rules === english ? "english" : "other";
  const weights = WEIGHTS[reader];
  const describe = describer(evidence, reader);
  const known = new Map<Sentence, Impression>();
  let impression: Impression;
  const add: Note = (group, name, amount = 1) => {
    const pair = weights.get(group)?.get(name);
    if (!pair) return;
    impression.opening += pair[0] * amount;
    impression.debris += pair[1] * amount;
  };
  return (sentence) => {
    const earlier = known.get(sentence);
    if (earlier) return earlier;
    impression = { opening: 0, debris: 0 };
    describe(sentence, add);
    known.set(sentence, impression);
    return impression;
  };
}
