import { type Analysis, traitsAt } from "../text/analysis.ts";
import { isKnownPlace } from "../text/places.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";

export const ROLE = TRAIT.person | TRAIT.title;
/** Words that have a capital and are no part of a name. */
export const NO_NAME =
  TRAIT.stop | TRAIT.weekday | TRAIT.calendar | TRAIT.connective | TRAIT.number | TRAIT.reporting;
/** How much of the text beside a name the patterns see, in characters. */
export const PATTERN_REACH = 60;
/** A role is another one without these. */
const QUALIFIER =
  /\b((acting|assistant|associate|deputy|former|incoming|interim|late|outgoing|retired|vice) |ex-)+$/i;
/** After these, the role began earlier: "Orm's lawyer", "head of security", "then Mayor". */
const WITHIN_ROLE =
  /(['’]s?|\b([ae]l|and|for|of|her|his|its|their|then|ousted|deposed|exiled)|-|&) ?$/;
/** "Editor in Chief", "Speaker of the House", "former Orm, Ohio, Mayor". */
const WITHIN_TITLE = /\b([A-Z]\w+ (in|to|(of|for|to) the)|[Ff]ormer( [A-Z]\S*)+) $/;
/** A role of several people, or a word that may be none: "Sens.", "CLOSE President", "Starring actor". */
const NOT_ONES_OWN =
  /^(\w{4,}ing|[A-Z]{5,}) |\b(Sens|Reps|Govs|Drs|[A-Z]\w+(ans|ats|ors|ents|ives|ers))\.? [A-Z][a-z]+ $/;
/** It ends a verb, after which a role begins. */
const VERB_ENDING = /(ed|ing|[^s]s|met|beat) $/;

/** So it did after a capital: "Under Secretary", "Harbour Trust (HT) president", "Orm, Ohio Mayor". */
const AFTER_NAME = /(\b[A-Z\d][\w-]*["”]?|\w \([A-Z]+\)) $/;
const AFTER_TOWN = /\b[A-Z][a-z]+(?<!day), $/;
const OPENER = /\b(After|And|As|But|If|Now|The|When|While|[A-Z][a-z]+day) $/;

/** The offset at which "former Mayor" or "police spokesman" begins before a name, if all of it can be told. */
export function startOfRole(
  analysis: Analysis,
  source: string,
  surname: number,
): number | undefined {
  const { starts, ends, marks, terms } = analysis.tokens;
  let first = surname;
  for (
    let step = stepBack(analysis, source, first);
    step > 0;
    step = stepBack(analysis, source, first)
  )
    first -= step;
  // "Fellow" or "Former" has its capital only from opening the sentence. "Prime" is its title's.
  const isOpening =
    marks[first] & MARK.afterBreak &&
    traitsAt(analysis, first) & TRAIT.commonWord &&
    !(traitsAt(analysis, first) & (ROLE | TRAIT.name));
  const narrowsTitle =
    marks[first + 1] & MARK.capital && traitsAt(analysis, first + 1) & TRAIT.person;
  if (isOpening && !narrowsTitle) first++;
  if (!terms.subarray(first, surname).some((term) => analysis.terms.traits[term] & ROLE))
    return undefined;
  const qualifiers = QUALIFIER.exec(textBefore(source, starts[first]))?.[0] ?? "";
  const start = starts[first] - qualifiers.length;
  const opening = first - (qualifiers.match(/\w+/g)?.length ?? 0);
  // A small word such as "hospital" before "spokeswoman" cannot be told from a verb.
  const isSmall = !(marks[first] & MARK.capital);
  const isBounded =
    /^(former|ex-)/i.test(qualifiers) ||
    marks[opening] & MARK.afterBreak ||
    traitsAt(analysis, opening - 1) & (TRAIT.stop | TRAIT.reporting | TRAIT.weekday);
  const before = textBefore(source, start);
  const followsNoun = /\b[a-z]+ $/.test(before) && !VERB_ENDING.test(before) && !isBounded;
  const isUnsure =
    (isSmall ? !isBounded || source[ends[first] - 1] === "s" : followsNoun) ||
    WITHIN_TITLE.test(before) ||
    NOT_ONES_OWN.test(source.slice(start, starts[surname]));
  const isNamesEnd = AFTER_NAME.test(before) && !OPENER.test(before);
  const isPlacesEnd = AFTER_TOWN.test(before) && isKnownPlace(source.slice(start, ends[first]));
  return isUnsure || isNamesEnd || isPlacesEnd || WITHIN_ROLE.test(before) ? undefined : start;
}

/** How many tokens before this one belong to the same title: none, one, or two for "Secretary of". */
function stepBack(analysis: Analysis, source: string, token: number): number {
  const { starts, ends, marks } = analysis.tokens;
  if (token < 1) return 0;
  const before = traitsAt(analysis, token - 1);
  const gap = source.slice(ends[token - 1], starts[token]);
  const isAbbreviated =
    gap === ". " && (before & TRAIT.title || source[ends[token - 1] - 2] === ".");
  if (gap !== " " && !isAbbreviated) return 0;
  if (before & ROLE || (marks[token - 1] & MARK.capital && !(before & NO_NAME))) return 1;
  const isOffice =
    traitsAt(analysis, token - 2) & ROLE && marks[token - 2] & marks[token + 2] & MARK.capital;
  return isOffice && source.startsWith("of ", starts[token - 1]) ? 2 : 0;
}

export function textBefore(source: string, offset: number): string {
  return source.slice(Math.max(0, offset - PATTERN_REACH), offset);
}
