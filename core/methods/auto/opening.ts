import { daysBetween } from "../../compare/chronology.ts";
import { headlineShare } from "../../score/headline.ts";
import type { Importance } from "../../score/importance.ts";
import { OPENING_REACH, scoreOpening } from "../../score/opening-scorer.ts";
import { weightsOf } from "../../score/weights.ts";
import type { Context } from "../../select/context.ts";
import { anchorForm, type Passage } from "../../select/passage.ts";
import { cutToFit } from "../../select/shorten.ts";
import { type Analysis, type Sentence, textOf } from "../../text/analysis.ts";
import { TRAIT } from "../../text/traits.ts";
import type { Option, Reader } from "./reader.ts";
import { isFleeting } from "./stumbles.ts";
import { FOLLOWING, OPENING, TURN_DAYS } from "./worth.ts";

const HEADLINE_TOLD = 0.4;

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
    const headline = headlineShare(evidence, sentence);
    const worth =
      scoreOpening(evidence, importance, sentence, weights) +
      OPENING.headline * headline +
      (positions[index] > 0
        ? 0
        : tellsNews(evidence, sentence, headline)
          ? OPENING.lead
          : OPENING.scene) +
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

/** Whether a lead has a day, a source, a toll or much of the headline, as a scene or an anecdote has not. */
function tellsNews({ language }: Analysis, lead: Sentence, headline: number): boolean {
  const { news } = language.rules;
  const isMarked = lead.traits & (TRAIT.weekday | TRAIT.reporting | TRAIT.deaths | TRAIT.injuries);
  return Boolean(isMarked) || headline >= HEADLINE_TOLD || (news?.test(textOf(lead)) ?? true);
}

/**
 * Adds what happened, and returns the document that the account is built on. A running story is
 * told up to its latest turn, so that comes first in the queue for the room.
 */
export function open(openers: Opener[], context: Context, reader: Reader): number | undefined {
  const { draft } = reader;
  const span = openers.reduce((most, { age }) => Math.max(most, age), 0);
  const weighed = (bonus: (opener: Opener) => number) =>
    openers
      .map((opener) => ({ ...opener, worth: opener.worth + bonus(opener) }))
      .sort((a, b) => b.worth - a.worth);
  const isRunning = span >= TURN_DAYS;
  const best = bestOf(
    isRunning ? weighed(({ age }) => OPENING.beginning * Number(age > span - 1)) : openers,
    context,
    reader,
  );
  if (!best) return undefined;
  const { document } = best.anchor;
  const isOvertaken =
    isRunning &&
    openers.some(({ sentence, age }) => sentence.document === document && age >= TURN_DAYS);
  // What recalls the story scores well in a later report, but its lead tells the turn.
  const { positions } = context.evidence;
  const newest = isOvertaken
    ? weighed(({ sentence }) => OPENING.lead * Number(positions[sentence.index] === 0))
    : [];
  const latest = bestOf(
    newest.filter(({ age }) => age < 1),
    context,
    reader,
  );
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
    const severity = context.evidence.positions[opener.sentence.index] === 0 ? 1 : OPENING.stumbles;
    const worth = opener.worth + severity * read.worth + OPENING.loss * anchorForm(passage).loss;
    if (!best || worth > best.worth) best = { passage, worth };
  }
  return best?.passage;
}
