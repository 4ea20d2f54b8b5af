import type { Analysis, Sentence } from "../../text/analysis.ts";
import { DIGIT, isAt, UPPER } from "../../text/characters.ts";
import { english } from "../../text/languages/english.ts";
import { MARK } from "../../text/tokens.ts";
import { TRAIT } from "../../text/traits.ts";
import { keyOfWord } from "../../text/words.ts";
import type { Note } from "./note.ts";

/** By key, which spares making a string of each. */
const STOP_WORDS = new Map(
  english.words?.stop?.split(/\s+/).map((word) => [keyOfWord(word), word]),
);
const MAY_BE_VERB = new Set("-ed -s SAID SAYS is are was were has have had will".split(" "));
/** The shape of most words, which tells nothing. */
const PLAIN = "word";

/** The words of English that carry grammar, and the shapes of the rest, outside quotations. */
export function noteGrammar(analysis: Analysis, sentence: Sentence, note: Note): void {
  const { source, firstToken, endToken } = sentence;
  const { marks } = analysis.tokens;
  let shape = "";
  let verb = "";
  for (let token = firstToken; token < endToken; token++) {
    if (marks[token] & MARK.quoted) continue;
    shape = shapeOf(analysis, source, token);
    if (token === firstToken) note("first", shape);
    if (shape === PLAIN) continue;
    note("has", shape);
    if (!verb && MAY_BE_VERB.has(shape)) verb = shape;
  }
  note("last", shape);
  // A caption has a verb in the present, or none.
  note("verb", verb);
}

function shapeOf({ tokens, terms }: Analysis, source: string, token: number): string {
  const end = tokens.ends[token];
  const traits = terms.traits[tokens.terms[token]];
  const last = source[end - 1];
  if (traits & TRAIT.stop) return STOP_WORDS.get(terms.keys[tokens.terms[token]]) ?? PLAIN;
  if (traits & TRAIT.reporting) return last === "s" || last === "y" ? "SAYS" : "SAID";
  if (traits & TRAIT.weekday) return "DAY";
  if (tokens.marks[token] & MARK.capital) {
    if (traits & TRAIT.calendar) return "MONTH";
    if (isAt(source, end - 1, UPPER)) return "CAPITALS";
    return traits & TRAIT.commonWord ? "Word" : "Name";
  }
  if (last === "d" && source[end - 2] === "e") return "-ed";
  if (last === "g" && source[end - 2] === "n") return "-ing";
  if (last === "s") return source[end - 2] === "s" ? PLAIN : "-s";
  if (!isAt(source, end - 1, DIGIT)) return PLAIN;
  return end - tokens.starts[token] === "2000".length ? "YEAR" : "NUMBER";
}
