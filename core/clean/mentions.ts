import type { Analysis, Sentence } from "../text/analysis.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";

/** A name or a "the X" that takes for granted what an earlier sentence said. */
export interface Mention {
  kind: "surname" | "name" | "thing";
  /** The name's last word, or the first word after "the". */
  token: number;
  /** Whether it is what the sentence opens with, and so is about. */
  opens: boolean;
  /** Whether an earlier sentence of the document has the word. */
  isRepeated: boolean;
}

/** How far back an introduction is looked for, in tokens. */
const REACH = 3000;

/** The first token in which something that the sentence mentions may have been introduced. */
export function startOfReach({ sentences }: Analysis, sentence: Sentence): number {
  // A binary search for the first sentence of its document that is within reach.
  let [low, high] = [0, sentence.index];
  while (low < high) {
    const middle = (low + high) >> 1;
    const { document, firstToken } = sentences[middle];
    if (document === sentence.document && sentence.firstToken - firstToken <= REACH) high = middle;
    else low = middle + 1;
  }
  return sentences[low].firstToken;
}

export function mentionsOf(analysis: Analysis, sentence: Sentence): Mention[] {
  const { tokens, terms } = analysis;
  const { firstToken, endToken } = sentence;
  const from = startOfReach(analysis, sentence);
  const earlier = tokens.terms.subarray(from, firstToken);
  const traitsAt = (token: number) =>
    token < endToken ? terms.traits[tokens.terms[token]] : TRAIT.stop;
  const continues = (token: number) => token < endToken && !(tokens.marks[token] & MARK.afterBreak);
  const isName = (token: number) => isNameAt(analysis, token);
  const mentions: Mention[] = [];
  const add = (kind: Mention["kind"], token: number, start: number) => {
    const first = from + earlier.indexOf(tokens.terms[token]);
    const isRepeated = first >= from;
    const opens = start === firstToken;
    if (!isRepeated && !(opens && kind === "thing")) return;
    // One word of what was first a longer name.
    const isShortened =
      kind === "name" &&
      token === start &&
      !(tokens.marks[first] & MARK.afterBreak) &&
      (tokens.marks[first - 1] & MARK.capital) !== 0 &&
      !(traitsAt(first - 1) & TRAIT.stop) &&
      !(traitsAt(start - 1) & TRAIT.article);
    mentions.push({ kind: isShortened ? "surname" : kind, token, opens, isRepeated });
  };
  for (let token = firstToken; token < endToken; token++) {
    const start = token;
    if (isName(token)) {
      while (continues(token + 1) && isName(token + 1)) token++;
      const isDescribed =
        start > firstToken && continues(start) && traitsAt(start - 1) & TRAIT.person;
      if (!isDescribed && !(traitsAt(start) & TRAIT.person && token > start))
        add("name", token, start);
    } else if (
      isDefinite(analysis, sentence, token) &&
      continues(token + 1) &&
      !isName(token + 1)
    ) {
      if (traitsAt(token + 1) & (TRAIT.stop | TRAIT.calendar | TRAIT.weekday)) continue;
      add("thing", token + 1, start);
    }
  }
  return mentions;
}

function isNameAt({ tokens, terms }: Analysis, token: number): boolean {
  const traits = terms.traits[tokens.terms[token]];
  return (tokens.marks[token] & MARK.capital) !== 0 && (traits & TRAIT.name) !== 0;
}

function isDefinite({ tokens, terms }: Analysis, { source }: Sentence, token: number): boolean {
  const isArticle = (terms.traits[tokens.terms[token]] & TRAIT.article) !== 0;
  return isArticle && !"aA".includes(source[tokens.starts[token]]);
}
