import type { Analysis, Sentence } from "../text/analysis.ts";
import { bagOf, sizeOf, termsMissingFrom } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import { foldWord } from "../text/words.ts";
import { figuresOf } from "./figures.ts";
import { SentenceIndex } from "./sentence-index.ts";
import { keyOfSentence } from "./sources.ts";

// A sentence restates an earlier one when it is made mostly of the same terms and changes no fact.
// Shares are of the sentence's different content terms.

/** Must stand in one sentence that was read. */
const LEAST_SHARED = 0.35;
/** The mean of that share and the share that stands anywhere in what was read. */
const LEAST_FAMILIAR = 0.55;

const FIXES_A_TIME = TRAIT.weekday | TRAIT.calendar;

/** Returns a test for whether a sentence tells the reader of `alreadyRead` nothing new. */
export function alreadyReadTest(analysis: Analysis): (sentence: Sentence) => boolean {
  if (analysis.alreadyRead.length === 0) return () => false;
  const index = new SentenceIndex(analysis, analysis.alreadyRead);
  for (const sentence of analysis.alreadyRead) index.add(sentence);
  const verbatim = new Set(analysis.alreadyRead.map((read) => keyOfSentence(analysis, read)));
  return (sentence) => {
    if (verbatim.has(keyOfSentence(analysis, sentence))) return true;
    const size = sizeOf(sentence);
    const overlaps = index.overlaps(sentence, Math.max(1, size * LEAST_SHARED * 0.7));
    if (overlaps.length === 0) return size === 0;
    const unread = Array.from(bagOf(analysis.bags, sentence)).filter((term) => !index.holds(term));
    if (bringsFigureOrName(analysis, sentence, unread)) return false;
    const most = overlaps.reduce((best, { shared }) => Math.max(best, shared), 0);
    return overlaps.some(
      ({ other, shared }) => shared === most && restates(analysis, sentence, other, unread),
    );
  };
}

function bringsFigureOrName(analysis: Analysis, sentence: Sentence, unread: number[]): boolean {
  if (unread.some((term) => analysis.terms.traits[term] & TRAIT.name)) return true;
  return figuresOf(analysis, sentence).some(({ value }) => unread.includes(value));
}

function restates(analysis: Analysis, sentence: Sentence, read: Sentence, unread: number[]) {
  const added = termsMissingFrom(analysis.bags, read, sentence);
  const dropped = termsMissingFrom(analysis.bags, sentence, read);
  if (swapsFact(analysis, added, dropped)) return false;
  if ((sentence.traits ^ read.traits) & TRAIT.negation && added.length + dropped.length <= 2)
    return false;
  const readEvents = new Set(eventsOf(analysis, read).values());
  const events = [...eventsOf(analysis, sentence)].filter(([term]) => added.includes(term));
  if (
    events.some(
      ([term, event]) => !readEvents.has(event) && unread.includes(term) && readEvents.size > 0,
    )
  ) {
    return false;
  }
  // "Detained" for "arrested" is no new term.
  const synonyms = events.filter(([, event]) => readEvents.has(event)).map(([term]) => term);
  const shareWithout = (terms: number[]) =>
    1 - terms.filter((term) => !synonyms.includes(term)).length / sizeOf(sentence);
  const shared = shareWithout(added);
  return shared >= LEAST_SHARED && (shared + shareWithout(unread)) / 2 >= LEAST_FAMILIAR;
}

/** Whether one figure or day stands where the other sentence has another. */
export function swapsFact({ terms }: Analysis, added: number[], dropped: number[]): boolean {
  const has = (list: number[], trait: number) => list.some((term) => terms.traits[term] & trait);
  return [TRAIT.number, FIXES_A_TIME].some((trait) => has(added, trait) && has(dropped, trait));
}

/** From each term of the sentence that tells of a turn of events, to which turn it is. */
function eventsOf({ tokens, terms, language }: Analysis, sentence: Sentence): Map<number, number> {
  const events = new Map<number, number>();
  for (let token = sentence.firstToken; token < sentence.endToken; token++) {
    const term = tokens.terms[token];
    if (terms.traits[term] & (TRAIT.stop | TRAIT.name | TRAIT.number)) continue;
    const word = foldWord(sentence.source, tokens.starts[token], tokens.ends[token]);
    const event = language.events.get(language.stem(word));
    if (event !== undefined) events.set(term, event);
  }
  return events;
}
