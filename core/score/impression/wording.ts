import { type Analysis, asks, type Sentence, textOf } from "../../text/analysis.ts";
import { DIGIT, isAt, UPPER } from "../../text/characters.ts";
import { MARK } from "../../text/tokens.ts";
import { TRAIT } from "../../text/traits.ts";
import type { Note } from "./note.ts";

/** Signs of a badly copied page: words or lines run together, and labels or captions in their midst. */
const GARBLED = new RegExp(
  [
    // Each starts with its rarest character, which is what makes the search quick.
    String.raw`[A-Z](?<=[a-z]{4}.)[a-z]{2,} [a-z]|[A-Z](?<=[a-z\d][.”"].|\d{4}.)[a-z]{2}`,
    String.raw`MORE\b|: (?<=[a-z] [A-Z]{3,}: )|^[A-Z]{4,} [A-Z][a-z]|^By [A-Z]|^\(?Update`,
    String.raw`://|pic\.\w|\| |[âÃÂ][€\u0080-\u00bf]|^™|\(([LRC]|middle)\)|- (?<= - [A-Z][^-]+ - )[A-Z]|A (?<=[a-z]{2} A )[A-Za-z]+ [a-z]+ ha(s|ve) `,
    String.raw`, [A-Z][a-z]+\.? \d\d?, \d{4}\.$|, (far|second) (left|right),|\bthis (shot|photo|image)\b|last updated|day,? [A-Z][a-z]+\.? \d\d?, \d{4},`,
  ].join("|"),
);
/** "Details:", the name of a transcript's speaker, or a signpost to the rest of the page. */
const LABEL =
  /^(\w+( \S+){0,3}? ?: |[A-Z][A-Z ,]{3,40}(--|[—–:]|- )|\([\w .+]{2,24}\) ?[-—–]|Here(['’]s| is| are) |(Below|Following) (is|are) |(Find out|Watch|Listen|Read) |\([A-Z ]{9})/;
/** In words. */
const SHORTEST_CLAUSE = 7;
/** Words that have a capital wherever they stand. */
const ALWAYS_CAPITAL =
  TRAIT.speaker | TRAIT.title | TRAIT.calendar | TRAIT.weekday | TRAIT.acronym | TRAIT.person;

/** What a sentence's letters and marks show in any language. */
export function noteLook(analysis: Analysis, sentence: Sentence, note: Note): void {
  const text = textOf(sentence);
  if (asks(sentence)) note("sign", "question");
  if (GARBLED.test(text)) note("sign", "garbled");
  if (LABEL.test(text)) note("sign", "label");
  if (!analysis.language.rules.capitalizesNouns) noteSeams(analysis, sentence, note);
}

/** A capital in mid-sentence on a word that otherwise has none, where two lines were run together. */
function noteSeams({ tokens, terms }: Analysis, { firstToken, endToken }: Sentence, note: Note) {
  const { marks } = tokens;
  for (let token = firstToken + 2; token < endToken - 1; token++) {
    if (marks[token] !== MARK.capital) continue;
    const traits = terms.traits[tokens.terms[token]];
    const before = terms.traits[tokens.terms[token - 1]];
    if (before & TRAIT.stop || traits & ALWAYS_CAPITAL) continue;
    const [followsName, opensName] = [marks[token - 1], marks[token + 1]].map(
      (beside) => beside & MARK.capital,
    );
    if (traits & TRAIT.stop) note("seam", followsName ? "grammar after name" : "grammar");
    else if (traits & TRAIT.commonWord && !followsName) note("seam", opensName ? "title" : "word");
    else if (!followsName && !(before & (TRAIT.person | TRAIT.reporting))) note("seam", "name");
  }
}

/** The words of English that carry grammar, and the kinds of the rest, outside quotations. */
export function noteGrammar(analysis: Analysis, sentence: Sentence, note: Note): void {
  const { firstToken, endToken } = sentence;
  const { marks } = analysis.tokens;
  const shapes: string[] = [];
  for (let token = firstToken; token < endToken; token++) {
    if (!(marks[token] & MARK.quoted)) shapes.push(shapeOf(analysis, sentence.source, token));
  }
  for (const shape of new Set(shapes)) note("has", shape);
  note("first", shapes[0] ?? "");
  note("firstTwo", shapes.slice(0, 2).join(" "));
  note("last", shapes.at(-1) ?? "");
  note("lastTwo", shapes.slice(-2).join(" "));
  note("verb", shapes.find((shape) => MAY_BE_VERB.has(shape)) ?? "");
  if (lacksTense(analysis, sentence)) note("sign", "tenseless");
}

const MAY_BE_VERB = new Set("-ed -s is are was were has have had will said says".split(" "));

function shapeOf({ tokens, terms }: Analysis, source: string, token: number): string {
  const [start, end] = [tokens.starts[token], tokens.ends[token]];
  const traits = terms.traits[tokens.terms[token]];
  if (traits & (TRAIT.stop | TRAIT.reporting)) return source.slice(start, end).toLowerCase();
  if (traits & TRAIT.weekday) return "DAY";
  if (isAt(source, start, DIGIT)) return end - start === "2000".length ? "YEAR" : "NUMBER";
  if (tokens.marks[token] & MARK.capital) {
    if (traits & TRAIT.calendar) return "MONTH";
    if (isAt(source, end - 1, UPPER)) return "CAPITALS";
    return traits & TRAIT.commonWord ? "Word" : "Name";
  }
  if (source.endsWith("ed", end)) return "-ed";
  if (source.endsWith("ing", end)) return "-ing";
  return source[end - 1] === "s" && source[end - 2] !== "s" ? "-s" : "word";
}

/** It has no tense of reporting; or, as a paragraph of its own, has none in its main clause. */
function lacksTense({ language }: Analysis, sentence: Sentence): boolean {
  const { tense, subordinate } = language.rules;
  if (!tense || sentence.traits & TRAIT.reporting) return false;
  const text = textOf(sentence);
  const isLine = sentence.opensParagraph && sentence.closesParagraph;
  const end = isLine && subordinate ? text.search(subordinate) : -1;
  const hasMainClauseFirst = end > 0 && text.slice(0, end).split(" ").length >= SHORTEST_CLAUSE;
  return !tense.test(hasMainClauseFirst ? text.slice(0, end) : text);
}
