import { daysBetween } from "../../compare/chronology.ts";
import type { Importance } from "../../score/importance.ts";
import { OPENING_REACH, scoreOpening } from "../../score/opening-scorer.ts";
import { weightsOf } from "../../score/weights.ts";
import type { Context } from "../../select/context.ts";
import { anchorForm, type Passage } from "../../select/passage.ts";
import { cutToFit } from "../../select/shorten.ts";
import type { Sentence } from "../../text/analysis.ts";
import type { Option, Reader } from "./reader.ts";
import { isFleeting } from "./stumbles.ts";
import { FOLLOWING, OPENING, TURN_DAYS } from "./worth.ts";

export interface Opener {
  sentence: Sentence;
  worth: number;
  /** How many days before the newest report its own came; 0 without dates. */
  age: number;
}

/** Those of the sentences that could tell what happened, best first. */
export function openersAmong(
  sentences: Sentence[],
  { evidence, relevance }: Context,
  importance: Importance,
): Opener[] {
  const { positions, documents, readDocuments } = evidence;
  const weights = weightsOf(evidence, "opening");
  const newest = sentences.reduce(
    (latest, { document }) =>
      daysBetween(documents[document], latest) >= 0 || documents[document].time === undefined
        ? latest
        : documents[document],
    documents[sentences[0]?.document ?? 0],
  );
  const openers: Opener[] = [];
  for (const sentence of sentences) {
    const { index, document } = sentence;
    // What a query asks for, or what was added to a page that was read, may stand anywhere.
    const mayOpen =
      positions[index] < OPENING_REACH || relevance?.direct[index] || readDocuments.length > 0;
    if (!mayOpen) continue;
    const age = daysBetween(documents[document], newest) || 0;
    const worth =
      scoreOpening(evidence, importance, sentence, weights) +
      OPENING.lead * Number(positions[index] === 0) +
      OPENING.pull * (relevance?.pulls[index] ?? 0) +
      (age < 1
        ? OPENING.newestDay
        : isFleeting(evidence, sentence)
          ? FOLLOWING.staleForecast / 2
          : 0);
    openers.push({ sentence, worth, age });
  }
  return openers.sort((a, b) => b.worth - a.worth);
}

/**
 * Adds what happened, and returns the document that the account is built on. A running story is
 * told up to its latest turn, so that comes first in the queue for the room.
 */
export function open(openers: Opener[], context: Context, reader: Reader): number | undefined {
  const { draft } = reader;
  const best = bestOf(openers, context, reader);
  if (!best) return undefined;
  const { document } = best.anchor;
  const isRunning = openers.some(
    ({ sentence, age }) => sentence.document === document && age >= TURN_DAYS,
  );
  const latest = isRunning
    ? bestOf(
        openers.filter(({ age }) => age < 1),
        context,
        reader,
      )
    : undefined;
  draft.moveToFront(document);
  reader.add(latest ?? best);
  if (latest && !draft.closed && draft.fits(best) && !draft.repeats(best)) reader.add(best);
  return draft.has(best.anchor) ? document : latest?.anchor.document;
}

function bestOf(openers: Opener[], context: Context, reader: Reader): Passage | undefined {
  let best: Option | undefined;
  for (const opener of openers) {
    // Reading only ever takes away.
    if (best && opener.worth <= best.worth) break;
    const admitted = context.eligibility.admit(opener.sentence);
    const read = admitted && reader.read(admitted);
    const passage = read && cutToFit(context, read.passage, reader.draft);
    if (!read || !passage || reader.draft.repeats(passage)) continue;
    const worth = opener.worth + read.worth + OPENING.loss * anchorForm(passage).loss;
    if (!best || worth > best.worth) best = { passage, worth };
  }
  return best?.passage;
}
