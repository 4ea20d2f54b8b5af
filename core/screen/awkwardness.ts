import type { Context } from "../context.ts";
import { asks, type Sentence } from "../text/analysis.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";

/** A name from this many opening sentences is taken to be introduced, as those are nearly always chosen. */
const OPENING_SENTENCES = 2;

/** Whether a reader would stumble on the sentence out of its place, though it can be understood. */
export function readsAwkwardly(context: Context, sentence: Sentence): boolean {
  const { source, start, end } = sentence;
  const isAside = source[start] === "(" && source[end - 1] === ")";
  return isAside || asks(sentence) || quotesStranger(context, sentence);
}

/** "…, Orm said", when it was another sentence that told who Orm is. */
function quotesStranger({ tokens, terms, statistics }: Context, sentence: Sentence): boolean {
  if (!(sentence.traits & TRAIT.reporting)) return false;
  const { firstToken, endToken, position } = sentence;
  const traitsAt = (token: number) =>
    token >= firstToken && token < endToken ? terms.traits[tokens.terms[token]] : 0;
  const isBareName = (token: number) => {
    const followsName =
      traitsAt(token - 1) & (TRAIT.name | TRAIT.person) && !(tokens.marks[token] & MARK.afterBreak);
    if (!(traitsAt(token) & TRAIT.name) || followsName || traitsAt(token + 1) & TRAIT.name) {
      return false;
    }
    const introduced = statistics.positions[tokens.terms[token]];
    return introduced >= OPENING_SENTENCES && introduced < position;
  };
  for (let token = firstToken; token < endToken; token++) {
    if (!(traitsAt(token) & TRAIT.reporting)) continue;
    const opensClause = tokens.marks[token] & MARK.afterBreak;
    if (isBareName(opensClause ? token + 1 : token - 1)) return true;
  }
  return false;
}
