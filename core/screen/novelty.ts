import type { Context } from "../context.ts";
import type { Document } from "../read/document.ts";
import type { Sentence } from "../text/analysis.ts";
import { bagOf, sizeOf, termsMissingFrom } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import { bringsName, denies, swapsFact, valuesOf } from "./changed-facts.ts";
import { areOpposite, counterpartOf, eventReader } from "./events.ts";
import { SentenceIndex } from "./sentence-index.ts";
import { keyOfSentence } from "./sources.ts";

// A sentence restates an earlier one when it is made mostly of the same terms and changes no fact.
// Shares are of the sentence's different content terms.

/** Must stand in one sentence that was read. */
const LEAST_SHARED = 0.35;
/** The mean of that share and the share that stands anywhere in what was read. */
const LEAST_FAMILIAR = 0.55;
/** A sentence with less than this share of another's number of terms is no full rewording of it. */
const BRIEF = 0.8;
/** "Coach Petra Lindqvist" or "the main road", in terms. */
const LONGEST_PHRASE = 4;
/** No sentence of a story has more terms. A longer one is known only when all its terms are. */
const LARGEST_SENTENCE = 120;

const DAY = 86_400_000;
const RECENT_DAYS = 6;

/** Returns a test for whether a sentence tells the reader of `alreadyRead` nothing new. */
export function alreadyReadTest(context: Context): (sentence: Sentence) => boolean {
  if (context.alreadyRead.length === 0) return () => false;
  const reading = new Reading(context);
  return (sentence) => reading.holds(sentence);
}

/** How a sentence differs from the one most like it that was read. */
interface Difference {
  sentence: Sentence;
  read: Sentence;
  added: number[];
  dropped: number[];
  /** The added terms that stand nowhere in what was read. */
  unread: number[];
}

class Reading {
  private readonly context: Context;
  private readonly index: SentenceIndex;
  private readonly verbatim = new Set<number>();
  /** The values of its figures that are no terms. */
  private readonly spelled = new Set<number>();
  private readonly eventsOf: ReturnType<typeof eventReader>;

  constructor(context: Context) {
    this.context = context;
    this.index = new SentenceIndex(context, context.alreadyRead);
    this.eventsOf = eventReader(context);
    for (const read of context.alreadyRead) {
      this.index.add(read);
      this.verbatim.add(keyOfSentence(context, read));
      if (!context.language.rules.numeralsIn) continue;
      for (const value of valuesOf(context, read)) this.spelled.add(value);
    }
  }

  holds(sentence: Sentence): boolean {
    const { context, index } = this;
    const size = sizeOf(sentence);
    if (size === 0 || this.verbatim.has(keyOfSentence(context, sentence))) return true;
    if (size > LARGEST_SENTENCE) {
      return bagOf(context.bags, sentence).every((term) => index.holds(term));
    }
    const overlaps = index.overlaps(sentence, Math.max(1, size * LEAST_SHARED * 0.7));
    const most = overlaps.reduce((best, { shared }) => Math.max(best, shared), 0);
    if (most === 0) return false;
    const unread = Array.from(bagOf(context.bags, sentence)).filter((term) => !index.holds(term));
    return overlaps.some(({ other: read, shared }) => {
      if (shared < most || bringsName(context, sentence, read, unread)) return false;
      if (sizeOf(read) > LARGEST_SENTENCE) return unread.length === 0;
      const added = termsMissingFrom(context.bags, read, sentence);
      const dropped = termsMissingFrom(context.bags, sentence, read);
      const difference = { sentence, read, added, dropped, unread };
      return !this.changesFact(difference) && this.rewords(difference);
    });
  }

  private changesFact({ sentence, read, added, dropped }: Difference): boolean {
    const { context } = this;
    const { documents, alreadyRead } = context.job;
    const timeOf = ({ time }: Document) => time ?? Number.NaN;
    const daysLater =
      (timeOf(documents[sentence.document]) - timeOf(alreadyRead[read.document])) / DAY;
    // What the reader has from a later report stands, so an earlier figure is no news. Less than
    // a day proves nothing, as a date may come without its time.
    if (daysLater <= -1) return false;
    // A weekday is one of the last few days, which an older report cannot have told of.
    const namesDay = added.some((term) => context.terms.traits[term] & TRAIT.weekday);
    if (namesDay && daysLater > RECENT_DAYS) return true;
    if (denies(context, sentence, read) || denies(context, read, sentence)) return true;
    if (swapsFact(context, added, dropped)) return true;
    const [values, readValues] = [valuesOf(context, sentence), valuesOf(context, read)];
    const brought = values.filter((value) => !readValues.includes(value));
    if (brought.some((value) => !this.knowsFigure(value))) return true;
    return brought.length > 0 && readValues.some((value) => !values.includes(value));
  }

  private knowsFigure(value: number): boolean {
    return this.spelled.has(value) || (value >= 0 && this.index.holds(value));
  }

  private rewords(difference: Difference): boolean {
    const { sentence, read, added, dropped, unread } = difference;
    const readEvents = this.eventsOf(read);
    const isPartial = dropped.length * 2 >= sizeOf(read);
    /** "Detained" for "arrested" is no new term. */
    const synonyms: number[] = [];
    for (const event of this.eventsOf(sentence)) {
      if (!added.includes(event.term)) continue;
      const isKnown = readEvents.some(({ kind }) => kind === event.kind);
      const counterpart = counterpartOf(this.context, event, sentence, read, readEvents);
      const rivals = counterpart ? [counterpart] : isKnown ? [] : readEvents;
      if (rivals.some((rival) => areOpposite(event, rival))) return false;
      const replacesEvent = counterpart && dropped.includes(counterpart.term);
      if (isKnown) synonyms.push(event.term);
      else if (unread.includes(event.term) && (replacesEvent || isPartial)) return false;
    }
    const { traits } = this.context.terms;
    const telling = (terms: number[]) =>
      terms.filter((term) => !synonyms.includes(term) && !(traits[term] & TRAIT.reporting)).length;
    const shared = 1 - telling(added) / sizeOf(sentence);
    // A rewording is about as long as its original, or else keeps most of its own terms from it.
    const isBrief = sizeOf(sentence) < sizeOf(read) * BRIEF;
    const isAside = (isBrief && shared <= 1 / 2) || this.sharesOnlyPhrase(difference);
    if (isPartial && isAside && telling(unread) > 0) return false;
    const familiar = 1 - telling(unread) / sizeOf(sentence);
    return shared >= LEAST_SHARED && (shared + familiar) / 2 >= LEAST_FAMILIAR;
  }

  /** Such a sentence only names something that was read of, and says something else about it. */
  private sharesOnlyPhrase({ read, dropped }: Difference): boolean {
    const isShared = (term: number) => !dropped.includes(term);
    const bag = bagOf(this.context.bags, read);
    const span = bag.findLastIndex(isShared) - bag.findIndex(isShared) + 1;
    return span <= LONGEST_PHRASE && span === bag.length - dropped.length;
  }
}
