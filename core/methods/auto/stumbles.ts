import type { Mention } from "../../clean/mentions.ts";
import { type Analysis, asks, type Sentence, textOf } from "../../text/analysis.ts";
import { MARK } from "../../text/tokens.ts";
import { has, TRAIT } from "../../text/traits.ts";
import { MANNER, OUT_OF_PLACE, STRANGER, SUBJECT } from "./worth.ts";

/** In words. */
const SHORT = 13;
const LONG = 45;
/** Signs of a badly copied page: words or lines run together, and labels or captions in their midst. */
const GARBLED = new RegExp(
  [
    // Each starts with its rarest character, which is what makes the search quick.
    String.raw`[A-Z](?<=[a-z]{4}.)[a-z]{2,} [a-z]|[A-Z](?<=[a-z\d][.”"].|\d{4}.)[a-z]{2}`,
    String.raw`MORE\b|: (?<=[a-z] [A-Z]{3,}: )|^[A-Z]{4,} [A-Z][a-z]|^By [A-Z]|^\(?Update`,
    String.raw`://|pic\.\w|\| |[âÃÂ][€\u0080-\u00bf]|\(([LRC]|middle)\)|- (?<= - [A-Z][^-]+ - )[A-Z]|A (?<=[a-z]{2} A )[A-Za-z]+ [a-z]+ ha(s|ve) `,
    String.raw`, [A-Z][a-z]+\.? \d\d?, \d{4}\.$|, (far|second) (left|right),|\bthis (shot|photo|image)\b|last updated|day, [A-Z][a-z]+\.? \d\d?, \d{4},`,
  ].join("|"),
);
/** "Details:", the name of a transcript's speaker, or a signpost to the rest of the page. */
const LABEL = /^(\w+( \S+)? ?: |Here(['’]s| is| are) |(Find out|Watch|Listen|Read) |\([A-Z ]{9})/;
const GOES_ON = /^["“'‘](But|However|Yet)\b/;

/** Whether a later report may have overtaken the sentence: it looks ahead, or speaks of "now". */
export function isFleeting({ language }: Analysis, sentence: Sentence): boolean {
  return (
    (sentence.traits & TRAIT.forecast) !== 0 ||
    language.rules.fleeting?.test(textOf(sentence)) === true
  );
}

export function worthOfStrangers(strangers: Mention[], follows: boolean): number {
  let worth = 0;
  for (const { kind, opens, isRepeated } of strangers) {
    // "The decision" after the sentence that tells of one needs no other introduction.
    if (isRepeated || !follows) worth += (opens ? SUBJECT : STRANGER)[kind];
  }
  return worth;
}

/** What a sentence's manner costs it anywhere, and what it costs away from its neighbour. */
export function stumblesIn(analysis: Analysis, sentence: Sentence) {
  const { tokens, terms, language } = analysis;
  const { firstToken, endToken, words } = sentence;
  const text = textOf(sentence);
  let quoted = 0;
  let narration = 0;
  for (let token = firstToken; token < endToken; token++) {
    if (tokens.marks[token] & MARK.quoted) quoted++;
    else narration |= terms.traits[tokens.terms[token]];
  }
  const quotedShare = quoted / (endToken - firstToken);
  const { pointer } = language.rules;
  const manner =
    MANNER.question * Number(asks(sentence)) +
    MANNER.aside * Number("([".includes(text[0]) && ")]".includes(text[text.length - 1])) +
    MANNER.quotation * quotedShare +
    MANNER.address * has(narration, TRAIT.speaker) +
    MANNER.short * Math.max(0, 1 - words / SHORT) +
    MANNER.long * Math.max(0, words / LONG - 1) +
    MANNER.tenseless * Number(looksLikeCaption(analysis, sentence, text)) +
    MANNER.label * Number(LABEL.test(text)) +
    MANNER.seam * Number(hasSeam(analysis, sentence)) +
    MANNER.garbled * Number(GARBLED.test(text)) +
    MANNER.halfSaid * Number(quoted > 0 && isHalfSaid(analysis, sentence));
  const outOfPlace =
    OUT_OF_PLACE.backward * has(narration, TRAIT.backward) +
    OUT_OF_PLACE.pointing *
      Number((narration & TRAIT.pointing) !== 0 && pointer?.test(text) === true) +
    OUT_OF_PLACE.pronoun * has(narration, TRAIT.demonstrative) +
    OUT_OF_PLACE.speaker * Number(quotedShare > 1 / 2 && !(narration & TRAIT.reporting));
  return { manner, outOfPlace };
}

function isHalfSaid({ sentences }: Analysis, { index, document }: Sentence): boolean {
  const next = sentences.at(index + 1);
  return next?.document === document && GOES_ON.test(textOf(next));
}

/** A capital in mid-sentence on a word that otherwise has none, where two lines were run together. */
function hasSeam(
  { tokens, terms, language }: Analysis,
  { firstToken, endToken }: Sentence,
): boolean {
  if (language.rules.capitalizesNouns) return false;
  const { marks } = tokens;
  const special =
    TRAIT.speaker | TRAIT.title | TRAIT.calendar | TRAIT.weekday | TRAIT.acronym | TRAIT.person;
  for (let token = firstToken + 2; token < endToken - 1; token++) {
    if (marks[token] !== MARK.capital || marks[token + 1] !== 0) continue;
    const traits = terms.traits[tokens.terms[token]];
    const before = terms.traits[tokens.terms[token - 1]];
    const endsLine = !(before & TRAIT.stop) && !(marks[token - 1] & MARK.capital);
    if (endsLine && traits & (TRAIT.stop | TRAIT.commonWord) && !(traits & special)) return true;
  }
  return false;
}

/** It has no tense of reporting; or, as a paragraph of its own, has none in its main clause. */
function looksLikeCaption({ language }: Analysis, sentence: Sentence, text: string): boolean {
  const { tense, subordinate } = language.rules;
  if (!tense || sentence.traits & TRAIT.reporting) return false;
  const isLine = sentence.opensParagraph && sentence.closesParagraph;
  const end = isLine && subordinate ? text.search(subordinate) : -1;
  const hasMainClauseFirst = end > 0 && text.slice(0, end).split(" ").length > SHORT / 2;
  return !tense.test(hasMainClauseFirst ? text.slice(0, end) : text);
}
