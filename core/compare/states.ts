import { int32s } from "../scratch.ts";
import { type Analysis, byDocument, type Sentence } from "../text/analysis.ts";
import { bagOf, sizeOf, stretchOf } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import { daysBetween, TURN_DAYS } from "./chronology.ts";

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
/** Where the language's tenses are not known, a lead with none of these may tell how things stand. */
const SIGN_OF_EVENT = TRAIT.calendar | TRAIT.number;
const NO_SUBJECT = SIGN_OF_EVENT | TRAIT.reporting | TRAIT.weekday;

/** Returns a search for the later sentences that may overturn a statement of how things stand. */
export function stateSearch(analysis: Analysis, storyInTime: Sentence[]) {
  const { bags, documents, language } = analysis;
  const reports = byDocument(storyInTime);
  const leads = new Set(reports.map(([lead]) => lead));
  // Only a query or a third report could show that one of two is on another story.
  const isPair = reports.length === 2 && !analysis.query;
  const latestUseOf = rareTermSearch(analysis, storyInTime);

  return (state: Sentence): Sentence[] | undefined => {
    const isLead = leads.has(state);
    if (!(isLead || sizeOf(state) <= LONGEST_BULLETIN)) return undefined;
    if (!(tellsState(analysis, state) ?? (isLead && !(state.traits & SIGN_OF_EVENT))))
      return undefined;
    const daysTo = (other: Sentence) =>
      daysBetween(documents[state.document], documents[other.document]);
    const later = isLead ? reports.filter(([lead]) => daysTo(lead) > 0) : [];
    if (isPair && later[0]?.length <= SHORT_REPORT) return later[0];
    const subjects = subjectsOf(analysis, state);
    const hasSubject = (report: Sentence[]) =>
      subjects.some((term) => bagOf(bags, stretchOf(report)).includes(term));
    const word = latestUseOf(subjects).find((other) => daysTo(other) > 0);
    if (language.rules.state) {
      // Past this many the lead is withheld anyway.
      const onSubject = later.filter(hasSubject).slice(-SHORT_REPORT - 1);
      return onSubject.length > 0 ? onSubject.reverse().flat() : word && [word];
    }
    // What is only guessed to be a state may be the event itself, so it is not withheld.
    const opening = later.map((report) => report.slice(0, OPENING)).findLast(hasSubject);
    const isFollowed = opening && daysTo(opening[0]) < TURN_DAYS;
    return isFollowed && (!word || opening.includes(word)) ? opening : word && [word];
  };
}

function subjectsOf({ bags, terms }: Analysis, state: Sentence): number[] {
  return Array.from(bagOf(bags, state))
    .slice(0, sizeOf(state) <= LONGEST_BULLETIN ? undefined : FEW)
    .filter((term) => !(terms.traits[term] & NO_SUBJECT));
}

/** Nothing when the language's tenses are not known. */
function tellsState({ language, tokens }: Analysis, sentence: Sentence): boolean | undefined {
  const last = Math.min(sentence.endToken, sentence.firstToken + BEGINNING) - 1;
  return language.rules.state?.test(sentence.source.slice(sentence.start, tokens.ends[last]));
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
