import type { Mention } from "../../clean/mentions.ts";
import { voiceOf } from "../../clean/voice.ts";
import { logCount } from "../../model/frequency.ts";
import type { Evidence } from "../../score/evidence.ts";
import type { Acquaintance } from "../../select/acquaintance.ts";
import { type Sentence, textOf } from "../../text/analysis.ts";
import { bagOf, sizeOf } from "../../text/bags.ts";
import { has, TRAIT } from "../../text/traits.ts";
import fitted from "./understanding-weights.json" with { type: "json" };

// Whether a reader can follow a sentence where it would stand. As in core/score/, a feature is
// defined by the line that weighs it, and training reads it by setting its weight alone to 1.

/** Weights for a sentence that opens a summary, that follows its neighbour, and that is jumped to. */
export const UNDERSTANDING = fitted;
export type Footing = keyof typeof fitted;
export type UnderstandingWeights = (typeof fitted)[Footing];

/** Of the sentence before, only so many are searched, or two endless ones would take forever. */
const MOST_TERMS = 64;

/** A sentence in its place. */
export interface Encounter {
  sentence: Sentence;
  /** The sentence before it in its report. */
  previous: Sentence;
  /** What it takes for granted, and the summary has not introduced. */
  strangers: Mention[];
  acquaintance: Acquaintance;
}

/** The log-odds that it is understood. */
export function oddsOfUnderstanding(
  evidence: Evidence,
  encounter: Encounter,
  weights: UnderstandingWeights,
): number {
  return (
    weights.bias +
    oddsOfStrangers(encounter.strangers, weights) +
    oddsOfWording(evidence, encounter.sentence, weights) +
    oddsOfTies(evidence, encounter, weights)
  );
}

function oddsOfStrangers(strangers: Mention[], weights: UnderstandingWeights): number {
  let odds = weights.anyStranger * Number(strangers.length > 0);
  for (const { kind, opens, isRepeated } of strangers) {
    odds += weights[kind];
    if (opens && kind !== "thing") odds += weights.nameAsSubject;
    else if (opens) odds += isRepeated ? weights.thingAsSubject : weights.newThingAsSubject;
  }
  return odds;
}

function oddsOfWording(evidence: Evidence, sentence: Sentence, weights: UnderstandingWeights) {
  const { tokens, terms, language } = evidence;
  const { quotedShare, narration } = voiceOf(evidence, sentence);
  const points = narration & TRAIT.pointing && language.rules.pointer?.test(textOf(sentence));
  const opening = terms.traits[tokens.terms[sentence.firstToken]];
  return (
    weights.backward * has(narration, TRAIT.backward) +
    weights.pointing * Number(Boolean(points)) +
    weights.demonstrative * has(narration, TRAIT.demonstrative) +
    weights.personal * has(narration, TRAIT.personal) +
    weights.speaker * has(narration, TRAIT.speaker) +
    weights.opensWithConnective * has(opening, TRAIT.connective) +
    weights.opensWithArticle * has(opening, TRAIT.article) +
    weights.weekday * has(narration, TRAIT.weekday) +
    weights.quoted * quotedShare +
    weights.unattributed * Number(quotedShare > 1 / 2 && !(narration & TRAIT.reporting)) +
    weights.length * logCount(sizeOf(sentence))
  );
}

/** Its terms that the summary has, and those that only the sentence before it brought in. */
function oddsOfTies(evidence: Evidence, encounter: Encounter, weights: UnderstandingWeights) {
  const { bags, terms, positions } = evidence;
  const { sentence, previous, acquaintance } = encounter;
  const before = bagOf(bags, previous).subarray(0, MOST_TERMS);
  const held = { terms: 0, names: 0 };
  const borrowed = { terms: 0, names: 0 };
  for (let entry = sentence.firstEntry; entry < sentence.endEntry; entry++) {
    const term = bags.terms[entry];
    const tally = acquaintance.holds(term) ? held : before.includes(term) && borrowed;
    if (!tally) continue;
    tally.terms++;
    tally.names += has(terms.traits[term], TRAIT.name);
  }
  return (
    weights.held * logCount(held.terms) +
    weights.heldNames * logCount(held.names) +
    weights.subjectHeld * Number(acquaintance.holds(bags.terms[sentence.firstEntry])) +
    weights.borrowed * logCount(borrowed.terms) +
    weights.borrowedNames * logCount(borrowed.names) +
    weights.position * logCount(positions[sentence.index])
  );
}
