import { daysBetween, TURN_DAYS } from "../../compare/chronology.ts";
import { relate } from "../../compare/relation.ts";
import { headlineShare } from "../../score/headline.ts";
import type { Context } from "../../select/context.ts";
import type { Sentence } from "../../text/analysis.ts";
import { bagOf } from "../../text/bags.ts";
import { TRAIT } from "../../text/traits.ts";
import type { Reader } from "./reader.ts";
import { isFleeting } from "./stumbles.ts";
import { FOLLOWING, OTHER_NEWS } from "./worth.ts";

/** What is known once the summary has its opening. */
export interface Account {
  context: Context;
  reader: Reader;
  /** Per sentence, from 0 to 1 and a query's pull. */
  scores: Float32Array;
  /** The document that it is built on, and the sentence that each report would open with. */
  backbone: number | undefined;
  leads: Set<Sentence>;
  accepts(sentence: Sentence): boolean;
}

/** Keeps a logarithm finite. */
const FLOOR = 0.03;
/** Less than this seldom changes a choice, and is not worth the time it takes to read every candidate. */
const LEAST_SUSPENSE = 0.2;

/** What a sentence would add to the account so far, before it is read for its wording. */
export function contributionOf(sentence: Sentence, account: Account): number {
  const novelty = noveltyOf(sentence, account);
  return worthOfContent(sentence, novelty, account) + worthOfPlace(sentence, novelty, account);
}

/** How much of what makes the sentence important the summary lacks, from 0 to 1. */
function noveltyOf({ firstEntry, endEntry }: Sentence, { context, reader }: Account): number {
  const { terms } = context.evidence.bags;
  const { termChances } = context.judge.importance;
  let fresh = 0;
  let all = 0;
  for (let entry = firstEntry; entry < endEntry; entry++) {
    const weight = Math.sqrt(termChances[terms[entry]]);
    all += weight;
    if (!reader.acquaintance.holds(terms[entry])) fresh += weight;
  }
  return fresh / (all || 1);
}

function worthOfContent(sentence: Sentence, novelty: number, { context, reader, scores }: Account) {
  const { evidence, eligibility, relevance } = context;
  const previous = reader.follows(sentence) && eligibility.previousOf(sentence);
  const isUntold = (term: number) => !reader.acquaintance.holds(term);
  const continuesReport = reader.draft.documents.has(sentence.document);
  const headline = continuesReport ? headlineShare(evidence, sentence, isUntold) : 0;
  // "The Senate approved it. The House rejected it." The few words that differ are the news, and so
  // they are when the headline has them.
  const turnsOnFewWords =
    previous &&
    novelty < 1 / 2 &&
    (headline > 0 || relate(evidence, sentence, previous) === "conflict");
  const fresh = turnsOnFewWords ? 1 : novelty;
  const isPlain = !relevance && !eligibility.reading && evidence.documents.length === 1;
  return (
    FOLLOWING.importance * Math.log(scores[sentence.index] + FLOOR) +
    FOLLOWING.pull * (relevance?.pulls[sentence.index] ?? 0) +
    FOLLOWING.novelty * Math.log(fresh + FLOOR) +
    FOLLOWING.restates * Math.max(0, 1 - 2 * fresh) +
    FOLLOWING.headline * headline +
    (isPlain
      ? worthOfSequel(sentence, reader, context)
      : FOLLOWING.neighbour * reader.continuity(sentence)) +
    FOLLOWING.sharesNothing * Number(!previous && novelty === 1)
  );
}

/** One article is best read in order, once its news is told. Until then, the reader waits for that. */
function worthOfSequel(sentence: Sentence, reader: Reader, { judge }: Context): number {
  const { suspense } = reader;
  const inOrder = (1 - suspense) * FOLLOWING.inOrder * reader.continuity(sentence);
  if (suspense < LEAST_SUSPENSE) return inOrder;
  // A caption often tells the news too.
  const tellsNews = judge.chanceOfNews(sentence) * (1 - judge.chanceOfDebris(sentence));
  return inOrder + suspense * FOLLOWING.news * tellsNews;
}

/** What it does to one account of several reports. */
function worthOfPlace(sentence: Sentence, novelty: number, account: Account): number {
  const { context, reader, backbone, leads } = account;
  const { documents, bags, terms } = context.evidence;
  const displaces = reader.draft.wouldOpen(sentence) ? FOLLOWING.displaces : 0;
  if (documents.length === 1) return context.relevance ? 0 : displaces;
  const gaps = [...reader.draft.documents]
    .map((told) => daysBetween(documents[sentence.document], documents[told]))
    .filter((days) => !Number.isNaN(days));
  const isStale = gaps.some((days) => days >= 1) && isFleeting(context.evidence, sentence);
  const stale = isStale ? FOLLOWING.staleForecast : 0;
  if (sentence.document === backbone || reader.follows(sentence)) return stale + displaces;
  if (!leads.has(sentence)) return stale + displaces + FOLLOWING.otherReport;
  // Even a day apart, a lead that names another day, or is mostly other news, tells of another turn.
  const isNewDay = (term: number) =>
    terms.traits[term] & TRAIT.weekday && !reader.acquaintance.holds(term);
  // But one report's "yesterday" is the "today" of another.
  const namesNewDay =
    bagOf(bags, sentence).some(isNewDay) && !isFleeting(context.evidence, sentence);
  const least = novelty >= OTHER_NEWS || namesNewDay ? 1 : TURN_DAYS;
  const isTurn = gaps.length > 0 && gaps.every((days) => Math.abs(days) >= least);
  if (!isTurn) return stale + displaces + FOLLOWING.secondLead;
  // Mostly other news from the next day may as well be a side story.
  const mayBeAside = novelty >= OTHER_NEWS && gaps.some((days) => Math.abs(days) < TURN_DAYS);
  return stale + (mayBeAside ? displaces : FOLLOWING.newTurn);
}
