import { type Analysis, type Sentence, traitsAt } from "../text/analysis.ts";
import { english } from "../text/languages/english.ts";
import { isKnownPlace } from "../text/places.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import { startOfReach } from "./mentions.ts";
import { NO_NAME, PATTERN_REACH, ROLE, textBefore } from "./roles.ts";

// What the uses of a word with a capital show: whether it stands alone, and is one person's name.

export const HONORIFIC = /\b(Mr|Ms)\.? $/;
/** After these, a name is a thing's, a place's, a spouse's, or the end of a longer one. */
const NOT_BARE =
  /(\b(the|an?|(an?|the) [a-z]+|in|at|near|Mrs\.?|Miss|Lady|[ae]l|bin|d[aei]|v[ao]n|\w+['’]s) |- ?|["“]\w+["”] )$/i;
const AFTER_INITIAL = /\b[A-Z]\. $/;
/** In English these are part of a surname. Elsewhere they are as often "of" and "the". */
const PARTICLES = /(\b([ae]l|bin|d[aeiu]|de[lnr]|l[ae]|v[ao]n)[ -])+$/i;
/** Before these, it describes something else or begins a longer name: "Orm officials", "Rio de Orm". */
const MODIFIES =
  /^(-| ([ae]l-|bin |d[aei] |administration|aide|allies|camp|family|government|official|regime|spokes|supporter|team))/;
const GROUP = /(ans|ats|ists|ims|ese|[A-Z])$/;
/** Only a person has an age, a "who" or a "Mr". */
const PERSONAL_TAG = /^, (\d\d,|who\b)/;
/** After "of", a name may describe the noun that follows it: "a rewrite of Orm history". */
const IN_COMPOUND = /^ [a-z]+(?<!ed|ing|ly)\b/;
const JUNIOR = /^,? [JS]r\b/;

/** Whether the name at a token, with its particles, is no part of a longer name or phrase. */
export function standsAlone(analysis: Analysis, source: string, token: number, particles: number) {
  const { starts, ends } = analysis.tokens;
  const start = starts[token - particles];
  const before = textBefore(source, start);
  const after = textAfter(source, ends[token]);
  const followsTitle =
    traitsAt(analysis, token - particles - 1) & TRAIT.title && /\w\.? $/.test(before);
  return !(
    traitsAt(analysis, token) & TRAIT.title ||
    continuesName(analysis, token, particles) ||
    continuesName(analysis, token + 1) ||
    (followsTitle && !HONORIFIC.test(before)) ||
    NOT_BARE.test(before) ||
    AFTER_INITIAL.test(before) ||
    MODIFIES.test(after) ||
    (/\bof $/.test(before) &&
      IN_COMPOUND.test(after) &&
      !(traitsAt(analysis, token + 1) & (TRAIT.stop | TRAIT.reporting))) ||
    GROUP.test(source.slice(start, ends[token]))
  );
}

/** A person's name takes no article, and one that is also a word or a place must speak or have an age. */
export function namesPerson(
  analysis: Analysis,
  sentence: Sentence,
  forename: number,
  token: number,
) {
  const { starts, ends } = analysis.tokens;
  const { source } = sentence;
  const isOther = (part: number) =>
    traitsAt(analysis, part) & TRAIT.commonWord ||
    isKnownPlace(source.slice(starts[part], ends[part]));
  const isShown = (use: number) =>
    (traitsAt(analysis, use - 1) | traitsAt(analysis, use + 1)) & TRAIT.reporting ||
    PERSONAL_TAG.test(textAfter(source, ends[use])) ||
    HONORIFIC.test(textBefore(source, starts[use]));
  if (traitsAt(analysis, forename - 1) & TRAIT.article) return false;
  return !(isOther(forename) || isOther(token)) || usesOf(analysis, sentence, token).some(isShown);
}

/** Whether the story has given the surname to two people: "Jo Orm" and "Ada Orm", or "Orm Jr." */
export function isShared(analysis: Analysis, sentence: Sentence, token: number): boolean {
  const { terms, ends } = analysis.tokens;
  const uses = usesOf(analysis, sentence, token);
  const forenames = uses
    .filter((use) => continuesName(analysis, use) && !continuesName(analysis, use + 1))
    .filter((use) => !(traitsAt(analysis, use - 1) & ROLE))
    .map((use) => terms[use - 1]);
  const juniors = uses.filter((use) => JUNIOR.test(textAfter(sentence.source, ends[use])));
  const hasSenior = uses.some((use) => continuesName(analysis, use) && !juniors.includes(use));
  return new Set(forenames).size > 1 || (juniors.length > 0 && hasSenior);
}

export function textAfter(source: string, offset: number): string {
  return source.slice(offset, offset + PATTERN_REACH);
}

/** How many tokens before this one belong to the surname: two in "de la Cruz". */
export function particlesBefore(
  { language, tokens }: Analysis,
  source: string,
  token: number,
): number {
  const found =
    language.rules === english && PARTICLES.exec(textBefore(source, tokens.starts[token]));
  return found ? found[0].split(/[ -]/).length - 1 : 0;
}

/** The tokens, up to the end of the sentence, that spell a word just so: not "the Orms". */
export function usesOf(analysis: Analysis, sentence: Sentence, token: number): number[] {
  const { terms, starts, ends } = analysis.tokens;
  const word = sentence.source.slice(starts[token], ends[token]);
  const uses: number[] = [];
  for (let use = startOfReach(analysis, sentence); use < sentence.endToken; use++) {
    if (terms[use] === terms[token] && sentence.source.slice(starts[use], ends[use]) === word)
      uses.push(use);
  }
  return uses;
}

export function continuesName(analysis: Analysis, token: number, particles = 0): boolean {
  const { marks } = analysis.tokens;
  const previous = token - particles - 1;
  const areCapitalized = marks[token] & marks[previous] & MARK.capital;
  const isWord = !((traitsAt(analysis, previous) | traitsAt(analysis, token)) & NO_NAME);
  return Boolean(areCapitalized) && isWord && !(marks[previous + 1] & MARK.afterBreak);
}
