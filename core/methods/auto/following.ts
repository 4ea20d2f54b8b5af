import { daysBetween } from "../../compare/chronology.ts";
import { headlineShare } from "../../score/headline.ts";
import type { Context } from "../../select/context.ts";
import { anchorForm, type Passage } from "../../select/passage.ts";
import { leastLoss, shortenings } from "../../select/shorten.ts";
import type { Sentence } from "../../text/analysis.ts";
import type { Option, Reader } from "./reader.ts";
import { isFleeting } from "./stumbles.ts";
import { FOLLOWING, TURN_DAYS } from "./worth.ts";

/** What is known once the summary has its opening. */
export interface Account {
  context: Context;
  reader: Reader;
  /** Per sentence, from 0 to 1 and a query's pull; and per term, the chance that a summary uses it. */
  scores: Float32Array;
  termChances: Float32Array;
  /** The document that it is built on, and the sentence that each report would open with. */
  backbone: number | undefined;
  leads: Set<Sentence>;
  accepts(sentence: Sentence): boolean;
}

/** Keeps a logarithm finite. */
const FLOOR = 0.03;
/** A poor sentence is refused only when the room holds fewer ordinary ones than this. */
const LAST_SENTENCES = 2;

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
  const content = worthOfContent(admitted.anchor, account) + worthOfPlace(admitted.anchor, account);
  if (content <= rival) return undefined;
  const read = reader.read(admitted);
  if (content + read.worth <= rival) return undefined;
  const passage = reader.draft.fits(read.passage)
    ? read.passage
    : leastLoss(shortenings(context, read.passage).filter((shorter) => reader.draft.fits(shorter)));
  return (
    passage && { passage, worth: content + read.worth + FOLLOWING.loss * anchorForm(passage).loss }
  );
}

function worthOfContent(
  sentence: Sentence,
  { context, reader, scores, termChances }: Account,
): number {
  const { terms } = context.evidence.bags;
  let fresh = 0;
  let all = 0;
  for (let entry = sentence.firstEntry; entry < sentence.endEntry; entry++) {
    const weight = Math.sqrt(termChances[terms[entry]]);
    all += weight;
    if (!reader.acquaintance.holds(terms[entry])) fresh += weight;
  }
  const isTold = reader.draft.documents.has(sentence.document);
  const headline = isTold
    ? headlineShare(context.evidence, sentence, (term) => !reader.acquaintance.holds(term))
    : 0;
  const tie = reader.follows(sentence)
    ? FOLLOWING.neighbour
    : fresh === all
      ? FOLLOWING.sharesNothing
      : 0;
  return (
    Math.log(scores[sentence.index] + FLOOR) +
    FOLLOWING.novelty * Math.log(fresh / (all || 1) + FLOOR) +
    FOLLOWING.headline * headline +
    tie
  );
}

/** What it does to one account of several reports. */
function worthOfPlace(sentence: Sentence, { context, reader, backbone, leads }: Account): number {
  const { documents } = context.evidence;
  if (documents.length === 1 && !leads.has(sentence)) {
    return reader.draft.wouldOpen(sentence) && !context.relevance ? FOLLOWING.displaces : 0;
  }
  let nearest = Infinity;
  let isOvertaken = false;
  for (const document of reader.draft.documents) {
    const days = daysBetween(documents[sentence.document], documents[document]) || 0;
    nearest = Math.min(nearest, Math.abs(days));
    isOvertaken ||= days >= 1;
  }
  const stale = isOvertaken && isFleeting(context.evidence, sentence) ? FOLLOWING.staleForecast : 0;
  if (leads.has(sentence) && nearest >= TURN_DAYS)
    return stale + FOLLOWING.otherReport + FOLLOWING.newTurn;
  const isOwn = sentence.document === backbone || reader.follows(sentence);
  return (
    stale +
    (isOwn ? 0 : FOLLOWING.otherReport) +
    (leads.has(sentence) && sentence.document !== backbone ? FOLLOWING.secondLead : 0) +
    (reader.draft.wouldOpen(sentence) ? FOLLOWING.displaces : 0)
  );
}
