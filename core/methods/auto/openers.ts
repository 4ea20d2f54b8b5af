import { agesOf } from "../../compare/chronology.ts";
import { headlineShare } from "../../score/headline.ts";
import type { Importance } from "../../score/importance.ts";
import { OPENING_REACH, scoreOpening } from "../../score/opening-scorer.ts";
import { weightsOf } from "../../score/weights.ts";
import type { Context } from "../../select/context.ts";
import { type Sentence, textOf } from "../../text/analysis.ts";
import { TRAIT } from "../../text/traits.ts";
import { isFleeting } from "./stumbles.ts";
import { opensNewTurn } from "./turns.ts";
import { HEADLINE_TOLD, OPENING } from "./worth.ts";

/** A sentence that could tell what happened. */
export interface Opener {
  sentence: Sentence;
  worth: number;
  /** How many days before the newest report its own came; 0 without dates. */
  age: number;
}

/** A lead with one of these, or one that tells its headline, is news and does not set a scene. */
const NEWS = TRAIT.weekday | TRAIT.reporting | TRAIT.deaths | TRAIT.injuries;

/** Best first. */
export function openersAmong(
  sentences: Sentence[],
  context: Context,
  importance: Importance,
): Opener[] {
  const { evidence, relevance } = context;
  const { positions, documents, readDocuments } = evidence;
  const weights = weightsOf(evidence, "opening");
  const ages = agesOf(documents, sentences);
  // What a query asks for, or what was added to a page that was read, may stand anywhere.
  const mayOpen = ({ index }: Sentence) =>
    positions[index] < OPENING_REACH || relevance?.direct[index] || readDocuments.length > 0;
  const openers = sentences.filter(mayOpen).map((sentence): Opener => {
    const age = ages[sentence.document];
    const headline = headlineShare(evidence, sentence);
    const worth =
      scoreOpening(evidence, importance, sentence, weights) +
      OPENING.headline * headline +
      OPENING.pull * (relevance?.pulls[sentence.index] ?? 0) +
      (positions[sentence.index] === 0 ? worthOfLead(context, sentence, headline) : 0) +
      (age < 1
        ? OPENING.newestDay
        : OPENING.staleForecast * Number(isFleeting(evidence, sentence)));
    return { sentence, worth, age };
  });
  return openers.sort((a, b) => b.worth - a.worth);
}

function worthOfLead(context: Context, lead: Sentence, headline: number): number {
  const { evidence, eligibility } = context;
  const isFamiliar = eligibility.reading?.relationTo(lead) === "alike";
  if (isFamiliar && !opensNewTurn(context, lead)) return OPENING.recap;
  const isMarked = (lead.traits & NEWS) !== 0 || headline >= HEADLINE_TOLD;
  const tellsNews = isMarked || evidence.language.rules.news?.test(textOf(lead)) !== false;
  return tellsNews ? OPENING.lead : OPENING.scene;
}
