import type { Analysis, Sentence } from "../text/analysis.ts";
import { TRAIT } from "../text/traits.ts";
import { QUALIFIES } from "./containment.ts";

/** What may be left out of the middle of a sentence: "in Marrow Bay", "on Monday". */
const SETTING = TRAIT.name | TRAIT.weekday | TRAIT.basic | TRAIT.reporting;
/** In tokens. Anything longer is a table or a list. */
const LONGEST_SENTENCE = 100;

/**
 * Whether `short` is `long`, letter for letter, but for places, names and days that it leaves out.
 * That proves no repeat, since "schools close" says more than "schools in Eldwick close". Yet it
 * can neither change a figure nor reverse a statement.
 */
export function abridges({ tokens, terms }: Analysis, short: Sentence, long: Sentence): boolean {
  if (long.traits & QUALIFIES || long.endToken - long.firstToken > LONGEST_SENTENCE) return false;
  if ((long.traits ^ short.traits) & TRAIT.forecast) return false;
  /** With the sign or currency before it, which is no part of a token. */
  const written = ({ source }: Sentence, token: number) =>
    source.slice(Math.max(0, tokens.starts[token] - 1), tokens.ends[token]).trim();
  const traitsAt = (token: number) => terms.traits[tokens.terms[token]];
  let kept = short.firstToken;
  let gap = long.firstToken;
  for (let token = long.firstToken; token <= long.endToken; token++) {
    const isKept =
      token < long.endToken &&
      kept < short.endToken &&
      written(long, token) === written(short, kept);
    if (token < long.endToken && !isKept) {
      if (!(traitsAt(token) & SETTING)) return false;
      continue;
    }
    // What is left out opens with its preposition and names something.
    const isPhrase =
      token - gap > 1 && traitsAt(gap) & TRAIT.basic && !(traitsAt(token - 1) & TRAIT.basic);
    if (token > gap && (!isPhrase || gap === long.firstToken)) return false;
    kept += Number(isKept);
    gap = token + 1;
  }
  return kept === short.endToken;
}
