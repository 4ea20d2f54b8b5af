import { type Analysis, type Sentence, traitsAt } from "../text/analysis.ts";
import type { Range } from "../text/paragraphs.ts";
import { isKnownPlace } from "../text/places.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import {
  continuesName,
  HONORIFIC,
  isShared,
  namesPerson,
  particlesBefore,
  standsAlone,
  textAfter,
  usesOf,
} from "./names.ts";
import { ROLE, startOfRole, textBefore } from "./roles.ts";

/** How the story first named the person whom a bare surname stands for. */
export interface Introduction {
  /** "Orm" or "Mr Orm", and "Mayor Jo Orm". */
  bare: Range;
  full: Range;
  /** Whether `full` says who that is. */
  hasRole: boolean;
}

/** "Sudan" is not short for "South Sudan", nor "Democrats" for "Senate Democrats". */
const NARROWS =
  /\b((North|South|East|West)(east|west)?(ern)?|Central|Great|Latin|New|Nuevo|White|Little|Lower|Upper|[Tt]he \S+) $/;
/** Someone who is named by a forename alone shares the surname: "her husband, Tom", "Tom's father". */
const KIN = "(husband|wife|widow|son|daughter|father|mother|brother|sister)";
const RELATIVE = new RegExp(`\\b${KIN},? [A-Z][a-z]+(?![a-z]| [A-Z])|, [A-Z][a-z]+['’]s ${KIN},`);
const LIKE_A_WORD = /^(Former|Longtime|Maybe|Hello|Enter|Prominent|Team|\w{3,}(ed|ist))$/;
/** It says what kind of person or thing follows: "African", "GI", "Republicans". */
const KIND = /^([A-Z]{2,}|\w+(ican|ese|ish|ans|ats|\wing))$/;
/** Where every word has a capital, capitals do not show a name: "Midwest Abandons Orm, Polls Show…". */
const IN_HEADLINE = /^(,? [A-Z][a-z]+){5}/;
/** It ends at a comma that parts no list and opens no clause, and so is all there. */
const APPOSITION =
  /^, (an?|the) (?![^,]*\b(who|whose|that|to)\b)[^,;:.()"“”]{3,}(?<! and),(?= [a-z])/;
/** After these, what follows a name may describe a noun before it: "the death of Jo Orm, a blow to all,". */
const IN_PHRASE = /\b(of|against|by|for|from|to|with) ([a-z-]+ )*([A-Z]\S* )*$/;

/** Nothing unless the name stands alone, and is short for one person's only. */
export function introductionOf(
  analysis: Analysis,
  sentence: Sentence,
  token: number,
): Introduction | undefined {
  const { starts, ends } = analysis.tokens;
  const { source } = sentence;
  const particles = particlesBefore(analysis, source, token);
  if (!standsAlone(analysis, source, token, particles)) return undefined;
  const [start, end] = [starts[token - particles], ends[token]];
  const name = source.slice(start, end);
  const bare = { start: start - (HONORIFIC.exec(textBefore(source, start))?.[0].length ?? 0), end };
  const last = firstFullName(analysis, sentence, token, particles);
  if (last === undefined) {
    const full =
      particles > 0 || isKnownPlace(name)
        ? undefined
        : nameThatOpensWith(analysis, sentence, token);
    return full && { bare, full, hasRole: true };
  }
  const first = last - particles;
  if (NARROWS.test(textBefore(source, starts[first]))) return undefined;
  if (isInHeadline(analysis, source, first, last)) return undefined;
  const isPlace = isKnownPlace(name) && !(traitsAt(analysis, token + 1) & TRAIT.reporting);
  if (isPlace || RELATIVE.test(source.slice(starts[first], end))) return undefined;
  const role = startOfRole(analysis, source, first);
  if (role !== undefined) return { bare, full: { start: role, end: ends[last] }, hasRole: true };

  const forenames = startOfForenames(analysis, sentence, first);
  if (forenames === undefined || !namesPerson(analysis, sentence, forenames, token))
    return undefined;
  const mayAppose =
    /^ [a-z]/.test(textAfter(source, end)) &&
    !IN_PHRASE.test(textBefore(source, starts[forenames]));
  const apposition = mayAppose ? APPOSITION.exec(textAfter(source, ends[last]))?.[0] : undefined;
  const full = { start: starts[forenames], end: ends[last] + (apposition?.length ?? 0) };
  return { bare, full, hasRole: apposition !== undefined };
}

/** Nor do they beside a small word with one: "Bid To Reinstate Orm", "Jo Orm For Urging". */
function isInHeadline(analysis: Analysis, source: string, first: number, last: number): boolean {
  const { marks, ends } = analysis.tokens;
  const isRaised = (token: number) =>
    marks[token] === MARK.capital && traitsAt(analysis, token) & TRAIT.basic;
  return IN_HEADLINE.test(textAfter(source, ends[last])) || [first - 2, last + 1].some(isRaised);
}

/** "President Xi Jinping" for "Xi". Only a role shows that such a name is a person's. */
function nameThatOpensWith(analysis: Analysis, sentence: Sentence, token: number) {
  const { terms, ends } = analysis.tokens;
  const uses = usesOf(analysis, sentence, token);
  const [first] = uses;
  const goesOn = (use: number) =>
    continuesName(analysis, use + 1) && !(traitsAt(analysis, use + 1) & (ROLE | TRAIT.commonWord));
  const isOthers = (use: number) =>
    (goesOn(use) && terms[use + 1] !== terms[first + 1]) ||
    (continuesName(analysis, use) && !(traitsAt(analysis, use - 1) & ROLE));
  const isIntroduced = first < sentence.firstToken && traitsAt(analysis, first - 1) & TRAIT.person;
  if (!isIntroduced || !goesOn(first) || goesOn(token) || uses.some(isOthers)) return undefined;
  const start = startOfRole(analysis, sentence.source, first);
  // "Kim Jong-un" has a third part.
  const last = first + (goesOn(first + 1) || sentence.source[ends[first + 1]] === "-" ? 2 : 1);
  return start === undefined || goesOn(last) ? undefined : { start, end: ends[last] };
}

/** The token of the surname's first use, if that had more to it and all uses have one forename. */
function firstFullName(
  analysis: Analysis,
  sentence: Sentence,
  token: number,
  particles: number,
): number | undefined {
  const { terms } = analysis.tokens;
  const uses = usesOf(analysis, sentence, token);
  const endsName = (use: number) =>
    continuesName(analysis, use, particles) &&
    terms[use - particles] === terms[token - particles] &&
    !continuesName(analysis, use + 1);
  const isIntroduced = uses[0] < sentence.firstToken && endsName(uses[0]);
  return isIntroduced && !isShared(analysis, sentence, token) ? uses[0] : undefined;
}

/** A forename is no ordinary word, and is used before one surname only. */
function isForename(analysis: Analysis, sentence: Sentence, token: number): boolean {
  const { terms } = analysis.tokens;
  const isExclusive = usesOf(analysis, sentence, token).every(
    (use) => terms[use + 1] === terms[token + 1],
  );
  return isExclusive && !(traitsAt(analysis, token) & (TRAIT.commonWord | ROLE));
}

/** Whether the word before may be part of the name too: "post-Tropical Cyclone", "Juan Francisco Orm". */
function beginsEarlier(analysis: Analysis, source: string, token: number): boolean {
  const mayBeName = continuesName(analysis, token) && !mayEndTitle(analysis, source, token - 1);
  // "April" and "Summer" are forenames too.
  const followsSeason =
    traitsAt(analysis, token - 1) & TRAIT.calendar &&
    analysis.tokens.marks[token - 1] & MARK.capital &&
    !(analysis.tokens.marks[token] & MARK.afterBreak);
  return mayBeName || Boolean(followsSeason) || source[analysis.tokens.starts[token] - 1] === "-";
}

/** "State" does in "Secretary of State Jo Orm", and "General" in "Attorney General Jo Orm". */
function mayEndTitle(analysis: Analysis, source: string, token: number): boolean {
  const isOffice =
    traitsAt(analysis, token - 2) & ROLE &&
    textBefore(source, analysis.tokens.starts[token]).endsWith(" of ");
  const isSecondWord =
    continuesName(analysis, token) && source.startsWith("General", analysis.tokens.starts[token]);
  return Boolean(traitsAt(analysis, token) & (ROLE | TRAIT.commonWord) || isOffice || isSecondWord);
}

/** Nothing unless it is clear where a name with no role begins. */
function startOfForenames(analysis: Analysis, sentence: Sentence, surname: number) {
  const { starts, ends, marks } = analysis.tokens;
  const { source } = sentence;
  const forename = surname - 1;
  if (!isForename(analysis, sentence, forename) || source[ends[forename]] === "-") return undefined;
  // "Longtime Orm lawyer" and "Sensing Orm's doubt" have their capitals from opening a sentence.
  const opens = marks[forename] & MARK.afterBreak && !(traitsAt(analysis, forename) & TRAIT.name);
  if (opens && LIKE_A_WORD.test(source.slice(starts[forename], ends[forename]))) return undefined;
  const isKind = (token: number) => KIND.test(source.slice(starts[token], ends[token]));
  if (isKind(forename)) return undefined;
  if (!beginsEarlier(analysis, source, forename)) return forename;
  // A third word may as well end a title: "the envoy to Varda Jo Orm".
  const earlier = forename - 1;
  const isBounded =
    marks[earlier] & MARK.afterBreak ||
    !(traitsAt(analysis, earlier - 1) & (TRAIT.stop | TRAIT.number));
  const isName = continuesName(analysis, forename) && traitsAt(analysis, earlier) & TRAIT.name;
  return isBounded && isName && !isKind(earlier) && !beginsEarlier(analysis, source, earlier)
    ? earlier
    : undefined;
}
