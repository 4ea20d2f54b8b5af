import type { Analysis, Sentence } from "../text/analysis.ts";
import type { Range } from "../text/paragraphs.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import { startOfReach } from "./mentions.ts";

/** How the story first named the person whom a bare surname stands for. */
export interface Introduction {
  /** "Orm" or "Mr Orm", and "Mayor Jo Orm". */
  bare: Range;
  full: Range;
  /** Whether `full` says who that is. */
  hasRole: boolean;
}

const ROLE = TRAIT.person | TRAIT.title;
const NO_NAME = TRAIT.stop | TRAIT.weekday | TRAIT.calendar | TRAIT.connective;
/** How much of the text beside a name the patterns see, in characters. */
const PATTERN_REACH = 60;
const HONORIFIC = /\b(Mr|Ms|Dr)\.? $/;
/** After these, a name is a thing's, a place's or a spouse's. */
const NOT_THE_PERSON = /(\b(the|an?|in|at|near|Mrs\.?|Miss|Lady) |-)$/i;
/** A role is another one without these. */
const QUALIFIER =
  /\b((acting|assistant|associate|deputy|former|interim|late|outgoing|ousted|retired|vice) |(ex|then)-)+$/;
/** After these, the role began earlier: "Orm's lawyer", "head of security". */
const WITHIN_ROLE = /(['’]s?|\b(and|for|of|her|his|its|their)|-|&) ?$/;
const APPOSITION = /^, (an?|the) [^,;:.()"“”]{3,},(?= \p{Ll})/u;

/** Nothing unless the name stands alone, is a person's, and belongs to one person only. */
export function introductionOf(
  analysis: Analysis,
  sentence: Sentence,
  token: number,
): Introduction | undefined {
  const { tokens } = analysis;
  const { source } = sentence;
  const [start, end] = [tokens.starts[token], tokens.ends[token]];
  const before = textBefore(source, start);
  if (continuesName(analysis, token) || NOT_THE_PERSON.test(before) || source[end] === "-")
    return undefined;
  const uses = usesOf(analysis, sentence, token);
  const named = uses.filter(
    (use) =>
      continuesName(analysis, use) &&
      !continuesName(analysis, use + 1) &&
      !(traitsAt(analysis, use - 1) & ROLE),
  );
  const [first] = named;
  const isOnePerson = named.every((use) => tokens.terms[use - 1] === tokens.terms[first - 1]);
  if (!(first < sentence.firstToken) || !isOnePerson) return undefined;

  const role = startOfRole(analysis, source, first);
  const honorific = HONORIFIC.exec(before)?.[0] ?? "";
  if (role === undefined && !honorific && !uses.some((use) => speaks(analysis, use)))
    return undefined;
  let forename = first;
  while (
    role === undefined &&
    continuesName(analysis, forename) &&
    !(traitsAt(analysis, forename - 1) & ROLE)
  )
    forename--;
  const full = { start: role ?? tokens.starts[forename], end: tokens.ends[first] };
  const mayAppose = role === undefined && /^ \p{Ll}/u.test(source.slice(end, end + PATTERN_REACH));
  const apposition = mayAppose
    ? APPOSITION.exec(source.slice(full.end, full.end + PATTERN_REACH))?.[0]
    : undefined;
  full.end += apposition?.length ?? 0;
  return {
    bare: { start: start - honorific.length, end },
    full,
    hasRole: (role ?? apposition) !== undefined,
  };
}

/** The offset at which "former Mayor" or "police spokesman" begins, if all of it can be told. */
function startOfRole(analysis: Analysis, source: string, surname: number): number | undefined {
  const { starts, ends, marks } = analysis.tokens;
  let first = surname;
  let hasRole = false;
  for (;;) {
    const gap = source.slice(ends[first - 1], starts[first]);
    const isRole = (traitsAt(analysis, first - 1) & ROLE) !== 0;
    const isCapitalized =
      marks[first - 1] & MARK.capital && !(traitsAt(analysis, first - 1) & NO_NAME);
    const isAbbreviated =
      gap === ". " &&
      (traitsAt(analysis, first - 1) & TRAIT.title || source[ends[first - 1] - 2] === ".");
    if (first > 0 && (gap === " " || isAbbreviated) && (isRole || isCapitalized)) first--;
    else if (
      textBefore(source, starts[first]).endsWith(" of ") &&
      traitsAt(analysis, first - 2) & ROLE &&
      marks[first - 2] & MARK.capital &&
      first < surname - 1
    )
      first -= 2;
    else break;
    hasRole ||= (traitsAt(analysis, first) & ROLE) !== 0;
  }
  const start =
    starts[first] - (QUALIFIER.exec(textBefore(source, starts[first]))?.[0].length ?? 0);
  // A small word such as "hospital" before "spokeswoman" cannot be told from a verb.
  const mayGoOn =
    !(marks[first] & (MARK.capital | MARK.afterBreak)) &&
    !(traitsAt(analysis, first - 1) & (TRAIT.stop | TRAIT.reporting));
  const isWhole =
    !WITHIN_ROLE.test(textBefore(source, start)) && (start < starts[first] || !mayGoOn);
  return hasRole && isWhole ? start : undefined;
}

/** The tokens, up to the end of the sentence, that spell the name just so: not "the Orms". */
function usesOf(analysis: Analysis, sentence: Sentence, token: number): number[] {
  const { terms, starts, ends } = analysis.tokens;
  const uses: number[] = [];
  for (let use = startOfReach(analysis, sentence); use < sentence.endToken; use++) {
    if (terms[use] === terms[token] && ends[use] - starts[use] === ends[token] - starts[token])
      uses.push(use);
  }
  return uses;
}

function continuesName(analysis: Analysis, token: number): boolean {
  const { marks } = analysis.tokens;
  const areCapitalized = marks[token] & marks[token - 1] & MARK.capital;
  const isWord = !((traitsAt(analysis, token - 1) | traitsAt(analysis, token)) & NO_NAME);
  return Boolean(areCapitalized) && isWord && !(marks[token] & MARK.afterBreak);
}

function speaks(analysis: Analysis, token: number): boolean {
  const opensClause = analysis.tokens.marks[token - 1] & MARK.afterBreak;
  return (
    (traitsAt(
      analysis,
      opensClause && traitsAt(analysis, token - 1) & TRAIT.reporting ? token - 1 : token + 1,
    ) &
      TRAIT.reporting) !==
    0
  );
}

function traitsAt({ tokens, terms }: Analysis, token: number): number {
  return token >= 0 && token < tokens.count ? terms.traits[tokens.terms[token]] : 0;
}

function textBefore(source: string, offset: number): string {
  return source.slice(Math.max(0, offset - PATTERN_REACH), offset);
}
