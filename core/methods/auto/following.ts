import { daysBetween } from "../../compare/chronology.ts";
import { relate } from "../../compare/relation.ts";
import { headlineShare } from "../../score/headline.ts";
import type { Context } from "../../select/context.ts";
import { anchorForm, type Passage } from "../../select/passage.ts";
import { leastLoss, shortenings } from "../../select/shorten.ts";
import type { Sentence } from "../../text/analysis.ts";
import { bagOf } from "../../text/bags.ts";
import { TRAIT } from "../../text/traits.ts";
import type { Option, Reader } from "./reader.ts";
import { isFleeting } from "./stumbles.ts";
import { FOLLOWING, TURN_DAYS } from "./worth.ts";

/** What is known once the summary has its opening. */
export interface Account {
  context: Context;
  reader: Reader;
  /** Per sentence, from 0 to 1 and a query's pull. */
  scores: Float32Array;
  /** The document that it is built on, and the sentence that each report would open with. */
  backbone: number | undefined;
  leads: Set<Sentence>;
  accepts(sentence: Sentence): boolean;
}

/** Keeps a logarithm finite. */
const FLOOR = 0.03;
/** A poor sentence is refused only when the room holds fewer ordinary ones than this. */
const LAST_SENTENCES = 2;

/** A sentence that would have to lose more than half is not worth cutting. */
const LEAST_KEPT = 1 / 2;

/** Adds, one at a time, the passage that is worth most after what the draft already has. */
export function goOn(pool: Passage[], account: Account): void {
  const { context, reader } = account;
  const { draft } = reader;
  const open = new Set(pool);
  const considerNext = ({ anchor }: Passage) => {
    const next = context.evidence.sentences.at(anchor.index + 1);
    const passage = next && account.accepts(next) && context.eligibility.admit(next);
    if (passage) open.add(passage);
  };
  draft.passages.slice(-LAST_SENTENCES).forEach(considerNext);
  while (draft.room > 0) {
    let best: (Option & { admitted: Passage }) | undefined;
    for (const admitted of open) {
      const option = draft.has(admitted.anchor)
        ? undefined
        : optionOf(admitted, account, best?.worth);
      if (option && (!best || option.worth > best.worth)) best = { ...option, admitted };
    }
    if (!best) return;
    const isLastRoom =
      draft.budget.mayFallShort &&
      draft.room < Math.min(1 / 2, LAST_SENTENCES * draft.budget.typicalShare);
    draft.closed = isLastRoom && best.worth < FOLLOWING.least;
    if (draft.closed) return;
    open.delete(best.admitted);
    if (draft.repeats(best.passage)) continue;
    reader.add(best.passage);
    considerNext(best.passage);
  }
}

/** Nothing when it does not fit, or cannot beat the `rival`: reading and cutting only take away. */
function optionOf(admitted: Passage, account: Account, rival = -Infinity): Option | undefined {
  const { context, reader } = account;
  const { anchor } = admitted;
  const content = worthOfContent(anchor, account) + worthOfPlace(anchor, account);
  if (content <= rival) return undefined;
  const read = reader.read(admitted);
  if (content + read.worth <= rival) return undefined;
  const { draft } = reader;
  const mayShrink = draft.shareOf(read.passage) * LEAST_KEPT <= draft.room;
  const passage = draft.fits(read.passage)
    ? read.passage
    : leastLoss(
        mayShrink ? shortenings(context, read.passage).filter((one) => draft.fits(one)) : [],
      );
  return (
    passage && { passage, worth: content + read.worth + FOLLOWING.loss * anchorForm(passage).loss }
  );
}

/** How much of what makes the sentence important the summary lacks, from 0 to 1. */
function noveltyOf({ firstEntry, endEntry }: Sentence, { context, reader }: Account): number {
  const { terms } = context.evidence.bags;
  let fresh = 0;
  let all = 0;
  for (let entry = firstEntry; entry < endEntry; entry++) {
    const weight = Math.sqrt(reader.termChances[terms[entry]]);
    all += weight;
    if (!reader.acquaintance.holds(terms[entry])) fresh += weight;
  }
  return fresh / (all || 1);
}

function worthOfContent(sentence: Sentence, account: Account): number {
  const { context, reader, scores } = account;
  const previous = reader.follows(sentence) && context.eligibility.previousOf(sentence);
  const share = noveltyOf(sentence, account);
  // "The Senate approved it. The House rejected it." The few words that differ are the news.
  const contrasts =
    previous && share < 1 / 2 && relate(context.evidence, sentence, previous) === "conflict";
  const novelty = contrasts ? 1 : share;
  const isUntold = (term: number) => !reader.acquaintance.holds(term);
  const continuesReport = reader.draft.documents.has(sentence.document);
  const tie = share === 1 ? FOLLOWING.sharesNothing : 0;
  return (
    FOLLOWING.importance * Math.log(scores[sentence.index] + FLOOR) +
    FOLLOWING.pull * (context.relevance?.pulls[sentence.index] ?? 0) +
    FOLLOWING.novelty * Math.log(novelty + FLOOR) +
    FOLLOWING.restates * Math.max(0, 1 - 2 * novelty) +
    (continuesReport
      ? FOLLOWING.headline * headlineShare(context.evidence, sentence, isUntold)
      : 0) +
    (reader.follows(sentence) ? FOLLOWING.neighbour : tie)
  );
}

/** What it does to one account of several reports. */
function worthOfPlace(sentence: Sentence, account: Account): number {
  const { context, reader, backbone, leads } = account;
  const { documents } = context.evidence;
  const displaces = reader.draft.wouldOpen(sentence) ? FOLLOWING.displaces : 0;
  if (documents.length === 1) return context.relevance ? 0 : displaces;
  let nearest = Infinity;
  let isOvertaken = false;
  for (const document of reader.draft.documents) {
    const days = daysBetween(documents[sentence.document], documents[document]) || 0;
    nearest = Math.min(nearest, Math.abs(days));
    isOvertaken ||= days >= 1;
  }
  const stale = isOvertaken && isFleeting(context.evidence, sentence) ? FOLLOWING.staleForecast : 0;
  if (sentence.document === backbone || reader.follows(sentence)) return stale + displaces;
  if (!leads.has(sentence)) return stale + displaces + FOLLOWING.otherReport;
  // Even a day apart, a lead that names another day tells of another turn.
  const { bags, terms } = context.evidence;
  const isNewDay = (term: number) =>
    terms.traits[term] & TRAIT.weekday && !reader.acquaintance.holds(term);
  const isTurn = nearest >= TURN_DAYS || (nearest >= 1 && bagOf(bags, sentence).some(isNewDay));
  return stale + (isTurn ? FOLLOWING.newTurn : displaces + FOLLOWING.secondLead);
}
