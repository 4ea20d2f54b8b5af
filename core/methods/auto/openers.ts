import { agesOf } from "../../compare/chronology.ts";
import { isReaction } from "../../compare/follow-ups.ts";
import type { Evidence } from "../../score/evidence.ts";
import { headlineShare } from "../../score/headline.ts";
import { OPENING_REACH, scoreOpening } from "../../score/opening-scorer.ts";
import { weightsOf } from "../../score/weights.ts";
import type { Context } from "../../select/context.ts";
import type { Sentence } from "../../text/analysis.ts";
import { has, TRAIT } from "../../text/traits.ts";
import { isFleeting } from "./stumbles.ts";
import { opensNewTurn } from "./turns.ts";
import { OPENING } from "./worth.ts";

/** A sentence that could tell what happened. */
export interface Opener {
  sentence: Sentence;
  /** Before it is read, which only takes away. */
  worth: number;
  /** How many days before the newest report its own came; 0 without dates. */
  age: number;
}

/** Best first. */
export function openersAmong(sentences: Sentence[], context: Context): Opener[] {
  const { evidence, relevance, judge } = context;
  const { positions, documents, readDocuments } = evidence;
  const weights = weightsOf(evidence, "opening");
  const ages = agesOf(documents, sentences);
  const spansDays = ages.some((age) => age >= 1);
  // What a query asks for, or what was added to a page that was read, may stand anywhere.
  const mayOpen = ({ index }: Sentence) =>
    positions[index] < OPENING_REACH || relevance?.direct[index] || readDocuments.length > 0;
  const openers = sentences.filter(mayOpen).map((sentence): Opener => {
    const age = ages[sentence.document];
    const worth =
      scoreOpening(evidence, judge.importance, sentence, weights) +
      OPENING.headline * headlineShare(evidence, sentence) +
      OPENING.pull * (relevance?.pulls[sentence.index] ?? 0) +
      OPENING.recap * Number(isRecap(context, sentence)) +
      OPENING.reaction * Number(spansDays && age < 1 && reacts(evidence, sentence)) +
      (documents.length > 1 ? worthOfTiming(evidence, sentence, age) : 0);
    return { sentence, worth, age };
  });
  return openers.sort((a, b) => b.worth - a.worth);
}

/** The sentence that each report would open with, by its facts and its place alone. One report has no rivals. */
export function leadsAmong(openers: Opener[], { positions, documents }: Evidence): Set<Sentence> {
  if (documents.length === 1) return new Set();
  const isLead = ({ sentence }: Opener) => positions[sentence.index] === 0;
  const worstFirst = favouring(openers, isLead, OPENING.lead).toReversed();
  return new Set(new Map(worstFirst.map(({ sentence }) => [sentence.document, sentence])).values());
}

/** The openers in their order once some of them have a bonus. */
export function favouring(
  openers: Opener[],
  isFavoured: (opener: Opener) => boolean,
  bonus: number,
): Opener[] {
  if (!openers.some(isFavoured)) return openers;
  return openers
    .map((opener) => (isFavoured(opener) ? { ...opener, worth: opener.worth + bonus } : opener))
    .sort((a, b) => b.worth - a.worth);
}

/** Of several reports, one that tells the outcome is wanted before one that awaits it. */
function worthOfTiming(evidence: Evidence, sentence: Sentence, age: number): number {
  if (age >= 1) return OPENING.staleForecast * Number(isFleeting(evidence, sentence));
  return OPENING.newestDay + OPENING.forecast * has(sentence.traits, TRAIT.forecast);
}

function reacts(evidence: Evidence, sentence: Sentence): boolean {
  return evidence.positions[sentence.index] === 0 && isReaction(evidence, sentence);
}

function isRecap(context: Context, sentence: Sentence): boolean {
  const { evidence, eligibility } = context;
  return (
    evidence.positions[sentence.index] === 0 &&
    eligibility.reading?.relationTo(sentence) === "alike" &&
    !opensNewTurn(context, sentence)
  );
}
