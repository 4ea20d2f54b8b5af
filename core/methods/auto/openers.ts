import { daysBetween } from "../../compare/chronology.ts";
import type { Importance } from "../../score/importance.ts";
import { OPENING_REACH, scoreOpening } from "../../score/opening-scorer.ts";
import { weightsOf } from "../../score/weights.ts";
import type { Context } from "../../select/context.ts";
import type { Sentence } from "../../text/analysis.ts";

// In log-odds, added to the fitted score. The amounts were chosen by reading.

/** Readers forgive a lead more than they do a sentence from further down. */
const LEAD = 0.6;
/** For each unit of a query's pull. */
const PULL = 2.5;
/** For a report of the newest day. */
const NEWEST = 0.4;

export interface Opener {
  sentence: Sentence;
  worth: number;
}

/** The sentences that could tell what happened, best first. */
export function openersOf({ evidence, relevance }: Context, importance: Importance): Opener[] {
  const { story, positions, documents } = evidence;
  const weights = weightsOf(evidence, "opening");
  const newest = documents.reduce((a, b) =>
    daysBetween(a, b) > 0 || a.time === undefined ? b : a,
  );
  const openers: Opener[] = [];
  for (const sentence of story) {
    const { index, document } = sentence;
    if (
      positions[index] >= OPENING_REACH &&
      !relevance?.direct[index] &&
      evidence.readDocuments.length === 0
    )
      continue;
    const worth =
      scoreOpening(evidence, importance, sentence, weights) +
      LEAD * Number(positions[index] === 0) +
      PULL * (relevance?.pulls[index] ?? 0) +
      NEWEST * Number(daysBetween(documents[document], newest) < 1);
    openers.push({ sentence, worth });
  }
  return openers.sort((a, b) => b.worth - a.worth);
}
