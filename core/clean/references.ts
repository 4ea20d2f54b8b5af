import type { Analysis, Sentence } from "../text/analysis.ts";
import { tidy } from "../text/tidy.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";

const MAY_POINT_BACK = TRAIT.personal | TRAIT.pointing | TRAIT.connective;
const ANTECEDENT = TRAIT.name | TRAIT.person;
/** Words that no pronoun can stand for. */
const NOT_A_THING = TRAIT.stop | TRAIT.weekday | TRAIT.calendar | TRAIT.reporting | TRAIT.number;
/** How far "In her speech," may run before the name that it announces, in tokens. */
const CATAPHORA_REACH = 12;
/** In characters. */
const LONGEST_CONJUNCTION = 4;
/** How much of either end of a sentence a language's patterns see, in characters. */
const PATTERN_REACH = 40;

/** What a sentence needs the one before it for. A `connective` is all that ties it, and may be dropped. */
export type Leaning = "quotation" | "person" | "thing" | "connective";

export function leaningOf(analysis: Analysis, sentence: Sentence): Leaning | undefined {
  if (sentence.startsInQuote) return "quotation";
  const { source, start, end, firstToken } = sentence;
  const { linkingPhrase, linkingEnding, emptyOpening } = analysis.language.rules;
  const opening = plainly(source.slice(start, Math.min(end, start + PATTERN_REACH)));
  if (linkingEnding?.test(plainly(source.slice(Math.max(start, end - PATTERN_REACH), end))))
    return "person";
  if (sentence.traits & MAY_POINT_BACK) {
    if (hasLoosePronoun(analysis, sentence)) return "person";
    if (!emptyOpening?.test(opening) && opensWithReference(analysis, sentence)) return "thing";
    const opensWithConnective =
      analysis.terms.traits[analysis.tokens.terms[firstToken]] & TRAIT.connective;
    if (opensWithConnective || hasAside(analysis, sentence)) return "connective";
  }
  return linkingPhrase?.test(opening) ? "connective" : undefined;
}

/** As the patterns are written: on one line, with composed accents. */
function plainly(text: string): string {
  return /[^ -~]| {2}/.test(text) ? tidy(text).normalize() : text;
}

/** "This…", "On Monday they…": a reference before any thing was mentioned. */
function opensWithReference({ tokens, terms }: Analysis, { firstToken, endToken }: Sentence) {
  const traitsAt = (token: number) => (token < endToken ? terms.traits[tokens.terms[token]] : 0);
  for (let token = firstToken; token < endToken; token++) {
    const traits = traitsAt(token);
    const opensClause =
      token === firstToken ||
      traitsAt(token - 1) & TRAIT.connective ||
      tokens.marks[token] & MARK.afterBreak;
    const pointsBack =
      traits & TRAIT.pointing && !(traitsAt(token + 1) & (TRAIT.calendar | TRAIT.weekday));
    // Further in, "that" and "it" are mostly grammar: "One that…", "When it rains…".
    if (pointsBack && (opensClause || (traits & TRAIT.demonstrative) !== 0)) return true;
    if (!(traits & (NOT_A_THING | TRAIT.connective))) break;
  }
  return false;
}

/** "The council, however, …", but not "…, and, in the end, …", which only joins two clauses. */
function hasAside({ tokens, terms }: Analysis, { firstToken, endToken }: Sentence): boolean {
  const { marks, starts, ends } = tokens;
  for (let token = firstToken + 1; token < endToken; token++) {
    if (!(terms.traits[tokens.terms[token]] & TRAIT.connective)) continue;
    const isClosed = token + 1 === endToken || marks[token + 1] & MARK.afterBreak;
    const isSetOff = isClosed && marks[token] & MARK.afterBreak && !(marks[token] & MARK.quoted);
    if (isSetOff && ends[token] - starts[token] > LONGEST_CONJUNCTION) return true;
  }
  return false;
}

/** A "he" or "she" with no person before it. Within a quotation only an opening one counts. */
function hasLoosePronoun({ tokens, terms }: Analysis, sentence: Sentence): boolean {
  const { firstToken, endToken } = sentence;
  const traitsAt = (token: number) => (token < endToken ? terms.traits[tokens.terms[token]] : 0);
  let personNamed = false;
  for (let token = firstToken; token < endToken; token++) {
    const traits = traitsAt(token);
    const marks = tokens.marks[token];
    const isAttribution = marks & MARK.afterBreak && traitsAt(token + 1) & TRAIT.reporting;
    if (traits & (TRAIT.personal | TRAIT.pointing) && isAttribution) return true;
    if (marks & MARK.quoted && token > firstToken) continue;
    if (traits & TRAIT.personal && !personNamed) {
      return token === firstToken || !announcesName(tokens.marks, traitsAt, token, endToken);
    }
    // Whoever is reported as speaking is a person, whether or not the capital showed it.
    personNamed ||= (traits & (ANTECEDENT | TRAIT.reporting)) !== 0 || opensWithName(marks, traits);
  }
  return false;
}

/** Any capital but that of a stop word may be a name's, when the word is seen nowhere else. */
function opensWithName(marks: number, traits: number): boolean {
  return (marks & MARK.capital) !== 0 && !(traits & (NOT_A_THING | TRAIT.commonWord));
}

/** "In her speech, Orm said…" */
function announcesName(
  marks: Uint8Array,
  traitsAt: (token: number) => number,
  pronoun: number,
  end: number,
): boolean {
  for (let token = pronoun + 2; token < Math.min(end, pronoun + CATAPHORA_REACH); token++) {
    if (marks[token] & MARK.afterBreak) {
      return ((traitsAt(token) | traitsAt(token + 1)) & ANTECEDENT) !== 0;
    }
  }
  return false;
}
