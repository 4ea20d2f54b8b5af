import { TURN_DAYS } from "../../compare/chronology.ts";
import { headlineShare } from "../../score/headline.ts";
import type { Context } from "../../select/context.ts";
import { anchorForm, type Passage } from "../../select/passage.ts";
import { cutToFit } from "../../select/shorten.ts";
import { neighbourOf, textOf } from "../../text/analysis.ts";
import { favouring, type Opener } from "./openers.ts";
import type { Option, Reader } from "./reader.ts";
import { HEADLINE_TOLD, OPENING, trustIn } from "./worth.ts";

/**
 * Adds what happened, and returns the document that the account is built on. A running story is
 * told up to its latest turn, so that comes first in the queue for the room.
 */
export function open(openers: Opener[], context: Context, reader: Reader): number | undefined {
  const { draft } = reader;
  const span = openers.reduce((most, { age }) => Math.max(most, age), 0);
  const isOldest = ({ age }: Opener) => span >= TURN_DAYS && age > span - 1;
  const best = bestOf(favouring(openers, isOldest, OPENING.beginning), context, reader);
  if (!best) return undefined;
  const { document } = best.anchor;
  const isOvertaken = best.pieces.every((piece) =>
    openers.some(
      ({ sentence, age }) => sentence.document === piece.sentence.document && age >= TURN_DAYS,
    ),
  );
  const newest = isOvertaken ? openers.filter(({ age }) => age < 1) : [];
  // What recalls the story scores well in a later report, but its lead tells the turn.
  const isLead = ({ sentence }: Opener) => context.evidence.positions[sentence.index] === 0;
  const latest = bestOf(favouring(newest, isLead, OPENING.lead), context, reader);
  draft.moveToFront(document);
  reader.add(latest ?? best);
  if (latest && !draft.closed && draft.fits(best) && !draft.repeats(best)) reader.add(best);
  return draft.has(best.anchor) ? document : latest?.anchor.document;
}

function bestOf(openers: Opener[], context: Context, reader: Reader): Passage | undefined {
  const trust = trustIn(context.evidence);
  let best: Option | undefined;
  for (const opener of openers) {
    // Reading and cutting only take away.
    if (best && opener.worth <= best.worth) break;
    const { sentence } = opener;
    const most = opener.worth + trust.impression * Math.log(context.judge.chanceOfNews(sentence));
    const admitted = !(best && most <= best.worth) && context.eligibility.admit(sentence);
    if (!admitted) continue;
    const read = reader.read(admitted);
    const uncut = most + read.worth;
    const passage =
      best && uncut <= best.worth ? undefined : cutToFit(context, read.passage, reader.draft);
    if (!passage || reader.draft.repeats(passage)) continue;
    const worth = uncut + trust.loss * anchorForm(passage).loss;
    if (!best || worth > best.worth) best = { passage, worth };
  }
  return best && (outcomeOf(best.passage, context, reader) ?? best.passage);
}

/** "The court issued a ruling" gives way to the next sentence, if that tells the headline and only one fits. */
function outcomeOf(opening: Passage, context: Context, reader: Reader): Passage | undefined {
  const { evidence, eligibility } = context;
  const { draft } = reader;
  const { anchor } = opening;
  if (!evidence.language.rules.announcement?.test(textOf(anchor))) return undefined;
  const next = neighbourOf(evidence, anchor, 1);
  const outcome = next && headlineShare(evidence, next) >= HEADLINE_TOLD && eligibility.admit(next);
  if (!outcome || draft.shareOf(opening) + draft.shareOf(outcome) <= draft.room) return undefined;
  return cutToFit(context, reader.read(outcome).passage, draft);
}
