import { int32s } from "../scratch.ts";
import { type Analysis, byDocument, type Sentence } from "../text/analysis.ts";
import { bagOf, sizeOf } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import { daysBetween, TURN_DAYS } from "./chronology.ts";

// "The dam is holding" is overturned by "The dam burst at dawn", with which it shares one word, and
// by "The barrier gave way", with which it shares none. What happened stays true, but how things
// stand may not. So such a statement is followed by a later report's word on its subject or, if it
// led its own report, by the opening of the latest one, where any turn would be told.

/** In content terms. A longer sentence names its subject within its first few. */
const LONGEST_BULLETIN = 8;
const FEW = 3;
/** In tokens: where the main verb of a statement is looked for. */
const BEGINNING = 2 * LONGEST_BULLETIN;
/** In sentences. */
const OPENING = 2;
/** Where the language's tenses are not known, a lead with none of these may tell how things stand. */
const SIGN_OF_EVENT = TRAIT.calendar | TRAIT.number;
const NO_SUBJECT = SIGN_OF_EVENT | TRAIT.reporting | TRAIT.weekday;

/** Returns a search for the later sentences that may overturn a statement of how things stand. */
export function stateSearch(analysis: Analysis, storyInTime: Sentence[]) {
  const { bags, terms, documents, language } = analysis;
  const openings = byDocument(storyInTime).map((report) => report.slice(0, OPENING));
  const leads = new Set(openings.map(([lead]) => lead));
  const latestUseOf = rareTermSearch(analysis, storyInTime);

  return (state: Sentence): Sentence[] | undefined => {
    const isLead = leads.has(state);
    const isBulletin = sizeOf(state) <= LONGEST_BULLETIN;
    if (!(isLead || isBulletin)) return undefined;
    if (!(tellsState(analysis, state) ?? (isLead && !(state.traits & SIGN_OF_EVENT))))
      return undefined;
    const daysTo = (other: Sentence) =>
      daysBetween(documents[state.document], documents[other.document]);
    const subjects = Array.from(bagOf(bags, state))
      .slice(0, isBulletin ? undefined : FEW)
      .filter((term) => !(terms.traits[term] & NO_SUBJECT));
    const hasSubject = (other: Sentence) =>
      subjects.some((term) => bagOf(bags, other).includes(term));
    const word = latestUseOf(subjects).find((other) => daysTo(other) > 0);
    const opening =
      isLead && openings.findLast((lines) => daysTo(lines[0]) > 0 && lines.some(hasSubject));
    // What is only guessed to be a state is followed for the length of one turn of the story.
    const isFollowed = opening && (language.rules.state || daysTo(opening[0]) < TURN_DAYS);
    return isFollowed && (!word || opening.includes(word)) ? opening : word && [word];
  };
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
