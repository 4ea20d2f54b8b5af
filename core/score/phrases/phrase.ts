import { type Model, WORD_CLASS } from "../../model/model.ts";
import type { Analysis, Sentence } from "../../text/analysis.ts";
import { ABSENT } from "../../text/key-table.ts";
import { MARK } from "../../text/tokens.ts";
import { TRAIT } from "../../text/traits.ts";
import { keyOfWord } from "../../text/words.ts";

export type Text = Analysis & { model: Model | undefined };

/** The tokens from `first` to `last` of a sentence. */
export interface Phrase {
  sentence: Sentence;
  first: number;
  last: number;
}

export const NEVER_KEY =
  TRAIT.stop | TRAIT.number | TRAIT.reporting | TRAIT.weekday | TRAIT.calendar | TRAIT.title;

export function hasCapital({ tokens }: Text, token: number): boolean {
  return (tokens.marks[token] & MARK.capital) !== 0;
}

/** Whether `token` follows the one before with no punctuation between. Sentences start after a break. */
export function runsOn({ tokens }: Text, token: number): boolean {
  return token < tokens.count && !(tokens.marks[token] & MARK.afterBreak);
}

/** Whether a hyphen joins `token` to the one before. */
export function isHyphenated(text: Text, { source }: Sentence, token: number): boolean {
  return runsOn(text, token) && source[text.tokens.starts[token] - 1] === "-";
}

/** A term's `WORD_CLASS`. Names, and words that no model knows, are taken for nouns. */
export function classOf({ model, terms }: Text, term: number): number {
  const isKnown = model && terms.rows[term] !== ABSENT && !(terms.traits[term] & TRAIT.name);
  return isKnown ? model.wordClasses[terms.rows[term]] : WORD_CLASS.noun;
}

/** A test of whether a token is one of some words, in any case or script variant. */
export function oneOf(words: string): (text: Text, sentence: Sentence, token: number) => boolean {
  let keys: Set<number> | undefined;
  return ({ tokens }, { source }, token) => {
    keys ??= new Set(words.split(/\s+/).map((word) => keyOfWord(word)));
    return keys.has(keyOfWord(source, tokens.starts[token], tokens.ends[token]));
  };
}

/** The phrases that have the commonest wording among them. Of equals, the earliest wins. */
export function commonest({ tokens }: Text, phrases: Phrase[]): Phrase[] {
  if (phrases.length < 2) return phrases;
  const { terms } = tokens;
  const isLike = (a: Phrase, b: Phrase) =>
    a.last - a.first === b.last - b.first &&
    terms[a.first] === terms[b.first] &&
    terms[a.last] === terms[b.last];
  let best = 0;
  let most = 0;
  for (let place = 0; place + most < phrases.length; place++) {
    let count = 1;
    for (let other = place + 1; other < phrases.length; other++)
      count += Number(isLike(phrases[place], phrases[other]));
    if (count > most) {
      best = place;
      most = count;
    }
  }
  return most === phrases.length
    ? phrases
    : phrases.filter((phrase) => isLike(phrase, phrases[best]));
}

/** The phrases widened by one token to the left (-1) or right (1), if `least` of them then agree. */
export function widened(
  text: Text,
  phrases: Phrase[],
  step: number,
  least: number,
  mayJoin: (sentence: Sentence, token: number) => boolean,
): Phrase[] | undefined {
  if (phrases.length < least) return undefined;
  const wider: Phrase[] = [];
  for (const { sentence, first, last } of phrases) {
    const token = step < 0 ? first - 1 : last + 1;
    if (!runsOn(text, Math.max(token, first)) || !mayJoin(sentence, token)) continue;
    wider.push({ sentence, first: Math.min(first, token), last: Math.max(last, token) });
  }
  const agreeing = wider.length < least ? wider : commonest(text, wider);
  return agreeing.length < least ? undefined : agreeing;
}
