import type { Analysis, Sentence } from "../text/analysis.ts";
import { sizeOf } from "../text/bags.ts";
import { isAt, UNSPACED } from "../text/characters.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import { foldWord } from "../text/words.ts";

// Some words of a query are not among the terms of the sentences that hold them: 雪 in 大雪,
// "Preise" in "Verbraucherpreise", and a name made of stop words, such as "The Who".

/** Searching the text itself costs its length for each word, so only short queries do. */
const MOST_TOKENS = 6;
/** In letters. A shorter word turns up inside others by chance. */
const SHORTEST_PART = 5;

/** Whether a query names anything. "What about it?" does not, and "May" may. */
export function namesTopic({ tokens }: Analysis, query: Sentence): boolean {
  return sizeOf(query) > 0 || (tokens.marks[query.endToken - 1] & MARK.capital) !== 0;
}

/** Returns a search for such words, which gives their terms; or nothing when the query has none. */
export function hiddenWordSearch(analysis: Analysis, query: Sentence) {
  const { tokens, terms, language } = analysis;
  const { source, firstToken, endToken } = query;
  if (sizeOf(query) === 0) {
    const name = source.slice(tokens.starts[firstToken], tokens.ends[endToken - 1]);
    const pattern = new RegExp(`(?<!\\p{L})${name.replace(/\P{L}+/gu, "\\P{L}+")}(?!\\p{L})`, "u");
    return ({ source, start, end }: Sentence) =>
      pattern.test(source.slice(start, end)) ? [tokens.terms[endToken - 1]] : [];
  }
  if (endToken - firstToken > MOST_TOKENS) return undefined;
  const words: { term: number; spelling: string }[] = [];
  for (let token = firstToken; token < endToken; token++) {
    const [term, start, end] = [tokens.terms[token], tokens.starts[token], tokens.ends[token]];
    // A single character that is left over from a longer query is no word of its own.
    const isLeftOver =
      end - start === 1 && [start - 1, end].some((at) => isAt(source, at, UNSPACED));
    const mayHide = isAt(source, start, UNSPACED)
      ? !isLeftOver
      : language.rules.joinsCompounds && end - start >= SHORTEST_PART;
    if (mayHide && !(terms.traits[term] & TRAIT.stop)) {
      words.push({ term, spelling: foldWord(source, start, end) });
    }
  }
  if (words.length === 0) return undefined;
  return ({ source, start, end }: Sentence) => {
    const folded = foldWord(source, start, end);
    return words.filter(({ spelling }) => folded.includes(spelling)).map(({ term }) => term);
  };
}
