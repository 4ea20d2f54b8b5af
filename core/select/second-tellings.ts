import { sideOf } from "../compare/difference.ts";
import { relate } from "../compare/relation.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { bagOf, sizeOf } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import type { Draft } from "./draft.ts";

/** Of a sentence's content terms: with so many in another, both tell of one event. */
const SAME_EVENT_SHARE = 1 / 2;
/** Two tellings of one event agree in these. */
const STANCE = TRAIT.negation | TRAIT.hedge | TRAIT.forecast;

/**
 * Takes out what an earlier report was quoted for only because there was room: a sentence on an
 * event that the draft tells, without one word that the other quoted reports, or those read, lack.
 */
export function dropSecondTellings(analysis: Analysis, draft: Draft): void {
  const earlier: Sentence[] = [];
  for (const passage of [...draft.passages]) {
    const { anchor, pieces } = passage;
    const own = [...draft.forms.keys()].filter(({ document }) => document === anchor.document);
    const isSecond =
      pieces.length === 1 &&
      own.length === 1 &&
      earlier.some((told) => !draft.forms.get(told)?.loss && tellsAgain(analysis, anchor, told)) &&
      !earlier.some((told) => mayOverturn(analysis, anchor, told)) &&
      hasNoNewWord(analysis, anchor, earlier);
    if (isSecond) draft.remove(passage);
    else earlier.push(...pieces.map(({ sentence }) => sentence));
  }
}

function tellsAgain(analysis: Analysis, sentence: Sentence, told: Sentence): boolean {
  // A later report may overturn an earlier one in words that the earlier one has too.
  const [time, toldTime] = [sentence, told].map(
    ({ document }) => analysis.documents[document].time,
  );
  if (time === undefined || toldTime === undefined || time > toldTime) return false;
  const { shared, traits } = sideOf(analysis, sentence, told);
  const namesSameDay = shared.some((term) => analysis.terms.traits[term] & TRAIT.weekday);
  return (
    namesSameDay &&
    shared.length >= sizeOf(sentence) * SAME_EVENT_SHARE &&
    !(traits & TRAIT.number) &&
    !((sentence.traits ^ told.traits) & STANCE)
  );
}

function mayOverturn(analysis: Analysis, sentence: Sentence, told: Sentence): boolean {
  return ["revision", "conflict", "amendment"].includes(relate(analysis, told, sentence));
}

function hasNoNewWord(analysis: Analysis, sentence: Sentence, told: Sentence[]): boolean {
  const { bags, sentences, alreadyRead } = analysis;
  const quoted = new Set(told.map(({ document }) => document));
  const unknown = new Set(bagOf(bags, sentence));
  for (const known of [...alreadyRead, ...sentences.filter(({ document }) => quoted.has(document))])
    for (const term of bagOf(bags, known)) unknown.delete(term);
  return unknown.size === 0;
}
