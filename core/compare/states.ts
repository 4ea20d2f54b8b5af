import { type Mention, mentionsOf } from "../clean/mentions.ts";
import type { Model } from "../model/model.ts";
import { dot, project } from "../model/vectors.ts";
import { int32s } from "../scratch.ts";
import { type Analysis, byDocument, type Sentence } from "../text/analysis.ts";
import { bagOf, sizeOf, stretchOf } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import { daysApart, TURN_DAYS } from "./chronology.ts";

// "The dam is holding" is overturned by "The dam burst at dawn", with which it shares one word, and
// by "The barrier gave way", with which it shares none. What happened stays true, but how things
// stand may not. So such a statement is followed by a later report's word on its subject. If it led
// its own report, it is followed by all that came later, since the turn could be told anywhere.

/** In content terms. A longer sentence names its subject within its first few. */
const LONGEST_BULLETIN = 8;
const FEW = 3;
/** In tokens: where the main verb of a statement is looked for. */
const BEGINNING = 2 * LONGEST_BULLETIN;
/** In sentences. More are too many to give with a lead, and would name its subject if they were on it. */
export const SHORT_REPORT = 8;
const OPENING = 2;
/** An LSA cosine. It is low, since a missed turn misinforms. docs/quality.md has both error rates. */
const AKIN = 0.2;
/** Where the language's tenses are not known, a lead with none of these may tell how things stand. */
const SIGN_OF_EVENT = TRAIT.calendar | TRAIT.number;
const NO_SUBJECT = SIGN_OF_EVENT | TRAIT.reporting | TRAIT.weekday;

export type Modelled = Analysis & { model: Model | undefined };

/**
 * Returns a search for the later sentences that may overturn a statement of how things stand.
 * The `reports` are in the order of time, and have the sentences too that a query leaves out of the `story`.
 */
export function stateSearch(analysis: Modelled, reports: Sentence[][], story: Sentence[]) {
  const { rules } = analysis.language;
  const parts = new Map(byDocument(story).map((part) => [part[0].document, part]));
  const latestUseOf = rareTermSearch(analysis, story);

  /** What each later report has on the story of a lead. The latest comes last. */
  const sequelsOf = (lead: Sentence, subjects: number[]) => {
    const continuationIn = continuationSearch(analysis, reports, lead);
    return reports
      .filter(([first]) => daysApart(analysis, lead, first) > 0)
      .map((report) => {
        const part = parts.get(report[0].document);
        if (part && holdsAny(analysis, part, subjects)) return part;
        return report.length <= SHORT_REPORT ? continuationIn(report) : [];
      })
      .filter(({ length }) => length > 0);
  };

  return (state: Sentence): Sentence[] | undefined => {
    const isLead = parts.get(state.document)?.[0] === state;
    if (!(isLead || sizeOf(state) <= LONGEST_BULLETIN)) return undefined;
    const beginning = beginningOf(analysis, state);
    const isSure = rules.state?.test(beginning);
    const isEvent = rules.event?.test(beginning) ?? state.traits & SIGN_OF_EVENT;
    if (!isSure && (isEvent || !isLead)) return undefined;
    const subjects = subjectsOf(analysis, state);
    const word = latestUseOf(subjects).find((other) => daysApart(analysis, state, other) > 0);
    const sequels = isLead ? sequelsOf(state, subjects) : [];
    // Past this many the lead is withheld anyway.
    const all = sequels
      .slice(-SHORT_REPORT - 1)
      .reverse()
      .flat();
    if (all.length === 0) return word && [word];
    if (isSure || all.length <= SHORT_REPORT) return all;
    // What is only guessed to be a state may be the event itself, so it is not withheld.
    const opening = sequels
      .map((report) => report.slice(0, OPENING))
      .findLast((lines) => holdsAny(analysis, lines, subjects));
    const isFollowed = opening && daysApart(analysis, state, opening[0]) < TURN_DAYS;
    return isFollowed && (!word || opening.includes(word)) ? opening : word && [word];
  };
}

/**
 * Returns a search for what may be on a lead's story in a short report that never names its
 * subject. What shows that a report has a story of its own is a name of its own.
 */
function continuationSearch(analysis: Modelled, reports: Sentence[][], lead: Sentence) {
  if (reports.length === 2 && !analysis.query) return (report: Sentence[]) => report;
  const own = reports.find(([{ document }]) => document === lead.document) ?? [];
  const known = new Set(namesIn(analysis, own));
  const { model, query } = analysis;
  const meaning = model && query && project(analysis, model, stretchOf(own));
  // Against a query it takes more: a like meaning or, where no model tells that, a "The barrier"
  // that only the earlier report could explain.
  const carriesOn = (sentence: Sentence) =>
    model && meaning
      ? dot(meaning, project(analysis, model, sentence)) >= AKIN
      : known.size > 0 && mentionsOf(analysis, sentence).some(isUnexplained);
  return (report: Sentence[]) => {
    if (namesIn(analysis, report).some((name) => !known.has(name))) return [];
    return !query || report.some(carriesOn) ? report : [];
  };
}

const isUnexplained = ({ kind, isRepeated }: Mention) => kind === "thing" && !isRepeated;

function namesIn({ bags, terms }: Analysis, report: Sentence[]): number[] {
  const isName = (term: number) => (terms.traits[term] & (TRAIT.name | NO_SUBJECT)) === TRAIT.name;
  return Array.from(bagOf(bags, stretchOf(report)).filter(isName));
}

function holdsAny({ bags }: Analysis, lines: Sentence[], wanted: number[]): boolean {
  const held = bagOf(bags, stretchOf(lines));
  return wanted.some((term) => held.includes(term));
}

function subjectsOf({ bags, terms }: Analysis, state: Sentence): number[] {
  return Array.from(bagOf(bags, state))
    .slice(0, sizeOf(state) <= LONGEST_BULLETIN ? undefined : FEW)
    .filter((term) => !(terms.traits[term] & NO_SUBJECT));
}

function beginningOf({ tokens }: Analysis, sentence: Sentence): string {
  const last = Math.min(sentence.endToken, sentence.firstToken + BEGINNING) - 1;
  return sentence.source.slice(sentence.start, tokens.ends[last]);
}

/** Returns a search for the latest sentence with each term that few have, the rarest term first. */
function rareTermSearch({ bags, terms, sentences }: Analysis, inTime: Sentence[]) {
  const [uses, latest] = [int32s(terms.count), int32s(terms.count)];
  for (const { index, firstEntry, endEntry } of inTime) {
    for (let entry = firstEntry; entry < endEntry; entry++) {
      uses[bags.terms[entry]]++;
      latest[bags.terms[entry]] = index;
    }
  }
  return (wanted: number[]) =>
    wanted
      .filter((term) => uses[term] > 0 && uses[term] <= FEW)
      .sort((a, b) => uses[a] - uses[b])
      .map((term) => sentences[latest[term]]);
}
