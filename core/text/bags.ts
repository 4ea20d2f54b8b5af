import { int32s } from "../scratch.ts";
import type { ScannedSentence, Sentence } from "./analysis.ts";
import type { Terms } from "./terms.ts";
import { MARK, type Tokens } from "./tokens.ts";
import { has, TRAIT } from "./traits.ts";

/** Each sentence's different content terms, end to end: the rows of a sparse matrix. */
export interface Bags {
  terms: Int32Array;
  /** How often the entry's term stands in its sentence. */
  counts: Int32Array;
}

/**
 * Builds the bags and gives each sentence its stretch of them and its traits. Capitals mark names
 * in the first `casedTokens` tokens only, because titles and queries capitalize as they please.
 */
export function fillBags(
  lists: ScannedSentence[][],
  tokens: Tokens,
  terms: Terms,
  casedTokens: number,
) {
  markNames(tokens, terms, casedTokens);
  const bags: Bags = { terms: int32s(tokens.count), counts: int32s(tokens.count) };
  /** Per term: one more than its latest entry. */
  const latest = int32s(terms.count);
  let entries = 0;
  for (const sentences of lists) {
    for (const sentence of sentences) {
      sentence.firstEntry = entries;
      entries = fillBag(sentence, tokens.terms, terms.traits, bags, latest);
      sentence.endEntry = entries;
    }
  }
  return bags;
}

function fillBag(
  sentence: ScannedSentence,
  tokenTerms: Int32Array,
  termTraits: Int32Array,
  bags: Bags,
  latest: Int32Array,
): number {
  const { firstEntry, firstToken, endToken } = sentence;
  const { terms, counts } = bags;
  let entries = firstEntry;
  let traits = 0;
  for (let token = firstToken; token < endToken; token++) {
    const term = tokenTerms[token];
    traits |= termTraits[term];
    // A stop word is written too, and then overwritten: a branch would be mispredicted half the time.
    const isContent = 1 - has(termTraits[term], TRAIT.stop);
    if (latest[term] > firstEntry) {
      counts[latest[term] - 1]++;
      continue;
    }
    terms[entries] = term;
    counts[entries] = isContent;
    entries += isContent;
    latest[term] = entries & -isContent;
  }
  sentence.traits = traits;
  return entries;
}

/** By a token's marks: a capital votes for a name unless it follows a break; its lack, against. */
const NAME_VOTES = Int8Array.from({ length: 8 }, (_, marks) => {
  if (!(marks & MARK.capital)) return -1;
  return marks & MARK.afterBreak ? 0 : 1;
});

function markNames(tokens: Tokens, { count, traits }: Terms, casedTokens: number): void {
  const { terms, marks } = tokens;
  const votes = int32s(count);
  for (let token = 0; token < casedTokens; token++) votes[terms[token]] += NAME_VOTES[marks[token]];
  const neverName = TRAIT.stop | TRAIT.weekday | TRAIT.calendar;
  for (let term = 0; term < count; term++) {
    const isName = Number(votes[term] > 0) & (1 - has(traits[term], neverName));
    traits[term] |= (TRAIT.name & -isName) | (TRAIT.commonWord & -Number(votes[term] < 0));
  }
}

/** A sentence, or a run of them, as a stretch of the bags. */
export type Stretch = Pick<Sentence, "firstEntry" | "endEntry">;

export function stretchOf(run: readonly Sentence[]): Stretch {
  return { firstEntry: run.at(0)?.firstEntry ?? 0, endEntry: run.at(-1)?.endEntry ?? 0 };
}

export function sizeOf({ firstEntry, endEntry }: Stretch): number {
  return endEntry - firstEntry;
}

/** A sentence's different content terms, or those of each sentence of a run in turn. */
export function bagOf({ terms }: Bags, { firstEntry, endEntry }: Stretch): Int32Array {
  return terms.subarray(firstEntry, endEntry);
}

const SEARCHED_ENTRIES = 64;

/** The content terms of `sentence` that `other` lacks. */
export function termsMissingFrom({ terms }: Bags, other: Sentence, sentence: Sentence): number[] {
  const missing: number[] = [];
  // Searching beats hashing for ordinary sentences, but would be quadratic in endless ones.
  const held =
    sizeOf(other) > SEARCHED_ENTRIES && new Set(terms.subarray(other.firstEntry, other.endEntry));
  for (let entry = sentence.firstEntry; entry < sentence.endEntry; entry++) {
    let place = other.firstEntry;
    while (!held && place < other.endEntry && terms[place] !== terms[entry]) place++;
    if (held ? !held.has(terms[entry]) : place === other.endEntry) missing.push(terms[entry]);
  }
  return missing;
}
