import { type Analysis, type Sentence, traitsAt } from "../text/analysis.ts";
import { english } from "../text/languages/english.ts";
import type { Range } from "../text/paragraphs.ts";
import { isKnownPlace } from "../text/places.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import { startOfReach } from "./mentions.ts";
import { NO_NAME, PATTERN_REACH, ROLE, startOfRole, textBefore } from "./roles.ts";

/** How the story first named the person whom a bare surname stands for. */
export interface Introduction {
  /** "Orm" or "Mr Orm", and "Mayor Jo Orm". */
  bare: Range;
  full: Range;
  /** Whether `full` says who that is. */
  hasRole: boolean;
}

const HONORIFIC = /\b(Mr|Ms|Dr)\.? $/;
/** After these, a name is a thing's, a place's, a spouse's, or the end of a longer one. */
const NOT_BARE =
  /(\b(the|an?|an? [a-z]+|in|at|near|Mrs\.?|Miss|Lady|[ae]l|bin|d[aei]|v[ao]n) |-)$/i;
/** In English these are part of a surname. Elsewhere they are as often "of" and "the". */
const PARTICLES = /(\b([ae]l|bin|d[aeiu]|de[lnr]|l[ae]|v[ao]n)[ -])+$/i;
/** Before these, it describes something else: "Orm officials". */
const MODIFIES =
  /^(-| (administration|aide|allies|camp|family|government|official|spokes|supporter|team))/;
/** "Sudan" is not short for "South Sudan", nor "Democrats" for "Senate Democrats". */
const NARROWS =
  /\b((North|South|East|West)(ern)?|Central|Great|Latin|New|Little|Lower|Upper|[Tt]he \S+) $/;
const GROUP = /(ans|ats|ists|[A-Z])$/;
/** Someone who is named by a forename alone shares the surname: "her husband, Tom". */
const RELATIVE =
  /\b(husband|wife|widow|son|daughter|father|mother|brother|sister),? [A-Z][a-z]+(?![a-z]| [A-Z])/;
/** Where every word has a capital, capitals do not show a name: "Midwest Abandons Orm, Polls Show…". */
const IN_HEADLINE = /^(,? [A-Z][a-z]+){5}/;
const APPOSITION = /^, (an?|the) [^,;:.()"“”]{3,},(?= [a-z])/;

/** Nothing unless the name stands alone, and is short for one person's only. */
export function introductionOf(
  analysis: Analysis,
  sentence: Sentence,
  token: number,
): Introduction | undefined {
  const { starts, ends } = analysis.tokens;
  const { source } = sentence;
  const particles = particlesBefore(analysis, source, token);
  const [start, end] = [starts[token - particles], ends[token]];
  const before = textBefore(source, start);
  const after = source.slice(end, end + PATTERN_REACH);
  const name = source.slice(start, end);
  if (
    continuesName(analysis, token, particles) ||
    NOT_BARE.test(before) ||
    MODIFIES.test(after) ||
    GROUP.test(name)
  )
    return undefined;
  const bare = { start: start - (HONORIFIC.exec(before)?.[0].length ?? 0), end };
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
  if (IN_HEADLINE.test(source.slice(ends[last], ends[last] + PATTERN_REACH))) return undefined;
  const isPlace = isKnownPlace(name) && !(traitsAt(analysis, token + 1) & TRAIT.reporting);
  if (isPlace || RELATIVE.test(source.slice(starts[first], end))) return undefined;
  const role = startOfRole(analysis, source, first);
  if (role === undefined && !isForename(analysis, sentence, first - 1)) return undefined;

  const forenames = startOfForenames(analysis, source, first);
  if (role === undefined && beginsEarlier(analysis, source, forenames)) return undefined;
  const full = { start: role ?? starts[forenames], end: ends[last] };
  const mayAppose = role === undefined && /^ [a-z]/.test(after);
  const apposition = mayAppose
    ? APPOSITION.exec(source.slice(full.end, full.end + PATTERN_REACH))?.[0]
    : undefined;
  full.end += apposition?.length ?? 0;
  return { bare, full, hasRole: (role ?? apposition) !== undefined };
}

/** How many tokens before this one belong to the surname: two in "de la Cruz". */
function particlesBefore({ language, tokens }: Analysis, source: string, token: number): number {
  const found =
    language.rules === english && PARTICLES.exec(textBefore(source, tokens.starts[token]));
  return found ? found[0].split(/[ -]/).length - 1 : 0;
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
  const forenames = uses
    .filter(endsName)
    .map((use) => use - particles - 1)
    .filter((forename) => !(traitsAt(analysis, forename) & ROLE));
  const isOnePerson = forenames.every((forename) => terms[forename] === terms[forenames[0]]);
  return uses[0] < sentence.firstToken && endsName(uses[0]) && isOnePerson ? uses[0] : undefined;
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

/** "State" does in "Secretary of State Jo Orm". */
function mayEndTitle(analysis: Analysis, source: string, token: number): boolean {
  const isOffice =
    traitsAt(analysis, token - 2) & ROLE &&
    textBefore(source, analysis.tokens.starts[token]).endsWith(" of ");
  return Boolean(traitsAt(analysis, token) & (ROLE | TRAIT.commonWord) || isOffice);
}

function startOfForenames(analysis: Analysis, source: string, surname: number): number {
  const forename = surname - 1;
  const hasTwo = continuesName(analysis, forename) && !continuesName(analysis, forename - 1);
  const mayBeTitle =
    traitsAt(analysis, forename - 1) & (ROLE | TRAIT.commonWord) ||
    !(traitsAt(analysis, forename - 1) & TRAIT.name) ||
    textBefore(source, analysis.tokens.starts[forename - 1]).endsWith(" of ");
  return hasTwo && !mayBeTitle ? forename - 1 : forename;
}

/** The tokens, up to the end of the sentence, that spell a word just so: not "the Orms". */
function usesOf(analysis: Analysis, sentence: Sentence, token: number): number[] {
  const { terms, starts, ends } = analysis.tokens;
  const word = sentence.source.slice(starts[token], ends[token]);
  const uses: number[] = [];
  for (let use = startOfReach(analysis, sentence); use < sentence.endToken; use++) {
    if (terms[use] === terms[token] && sentence.source.slice(starts[use], ends[use]) === word)
      uses.push(use);
  }
  return uses;
}

function continuesName(analysis: Analysis, token: number, particles = 0): boolean {
  const { marks } = analysis.tokens;
  const previous = token - particles - 1;
  const areCapitalized = marks[token] & marks[previous] & MARK.capital;
  const isWord = !((traitsAt(analysis, previous) | traitsAt(analysis, token)) & NO_NAME);
  return Boolean(areCapitalized) && isWord && !(marks[previous + 1] & MARK.afterBreak);
}
