import { TYPICAL_IDF, tellingness } from "../model/rarity.ts";
import { int32s } from "../scratch.ts";
import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { isAt, UNSPACED } from "../text/characters.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import { type Part, parseQuery } from "./query.ts";
import { phraseSearch, spellingSearch } from "./search.ts";

/** One alternative of a query, in the terms of the input that it is asked of. */
export interface Topic {
  /** Its different terms. A term's `bit` stands for it in what `heldBy` returns. */
  terms: { term: number; bit: number; weight: number; isName: boolean }[];
  heldBy(sentence: Sentence): number;
  /** Whether an article has all of the phrases, and nothing that is excluded. */
  admits(sentences: Sentence[]): boolean;
}

type Terms = Omit<Topic, "admits">;

/** As many as a small integer has bits. The most telling are kept. */
const MOST_TERMS = 30;
/** Searching by spelling costs the input's length for each word, so only short queries do. */
const MOST_SPELLED = 6;

/** The alternatives that ask for anything. "What about it?" does not, and "May" may. */
export function topicsOf(analysis: Analysis, idf: Float32Array, line?: Sentence): Topic[] {
  if (!line) return [];
  const { source, start, end, firstToken, endToken } = line;
  const { starts } = analysis.tokens;
  const tokens = Array.from({ length: endToken - firstToken }, (_, place) => firstToken + place);
  const tokensOf = (part: Part) =>
    tokens.filter((token) => starts[token] >= part.start && starts[token] < part.end);
  const searchesFor = (parts: Part[]) =>
    parts
      .map(tokensOf)
      .flatMap((list) => (list.length > 0 ? phraseSearch(analysis, source, list) : []));
  // A narrative is prose, in which quotation marks and dashes mean nothing special.
  const prose = { alternatives: [[{ start, end, isPhrase: false }]], excluded: [] };
  const { alternatives, excluded } = line === analysis.query ? parseQuery(source) : prose;
  const unwanted = searchesFor(excluded);
  return (alternatives.length > 0 ? alternatives : [[]]).flatMap((parts) => {
    const wanted = searchesFor(parts.filter(({ isPhrase }) => isPhrase));
    const { terms, heldBy } = termsOf(analysis, idf, source, parts.flatMap(tokensOf));
    const admits = (sentences: Sentence[]) =>
      wanted.every((holds) => sentences.some(holds)) &&
      !unwanted.some((holds) => sentences.some(holds));
    const isAsking =
      terms.length > 0 || wanted.length > 0 || (unwanted.length > 0 && alternatives.length < 2);
    return isAsking ? { terms, heldBy, admits } : [];
  });
}

/** From 0 to 1: the share of the topic's weight that these terms have. */
export function shareOf({ terms }: Topic, held: number): number {
  let all = 0;
  let share = 0;
  for (const { bit, weight } of terms) {
    all += weight;
    if (held & bit) share += weight;
  }
  return all > 0 ? share / all : 1;
}

export function holdsAll({ terms, heldBy }: Topic, sentence: Sentence): boolean {
  return heldBy(sentence) === (1 << terms.length) - 1;
}

function termsOf(analysis: Analysis, idf: Float32Array, query: string, list: number[]): Terms {
  const { terms: termAt, starts, ends } = analysis.tokens;
  const { traits, count } = analysis.terms;
  const content = list.filter((token) => !(traits[termAt[token]] & TRAIT.stop));
  if (content.length === 0) return nameOfStopWords(analysis, query, list);
  const kept = [...new Set(content.map((token) => termAt[token]))].sort((a, b) => idf[b] - idf[a]);
  const names = kept.filter((term) => traits[term] & TRAIT.name);
  const bits = int32s(count);
  const terms = kept.slice(0, MOST_TERMS).map((term, place) => {
    bits[term] = 1 << place;
    const isName = names.includes(term);
    // The words of a name come together, so "Hong Kong" proves less than two words would.
    const weight = tellingness(idf[term]) / (isName ? Math.sqrt(names.length) : 1);
    return { term, bit: bits[term], isName, weight };
  });
  const spelled = (content.length > MOST_SPELLED ? [] : content).flatMap((token) => {
    const [start, end] = [starts[token], ends[token]];
    const mayHide = analysis.language.rules.joinsCompounds || isAt(query, start, UNSPACED);
    const isAbsent = termAt.indexOf(termAt[token]) === token;
    // A single character that is left over from a longer query is no word of its own.
    const isLeftOver =
      end - start === 1 && [start - 1, end].some((at) => isAt(query, at, UNSPACED));
    if (isLeftOver || !(mayHide || isAbsent)) return [];
    return { bit: bits[termAt[token]], holds: spellingSearch(analysis, query.slice(start, end)) };
  });
  function heldBy(sentence: Sentence): number {
    const { terms } = analysis.bags;
    let held = 0;
    for (let at = sentence.firstEntry; at < sentence.endEntry; at++) held |= bits[terms[at]];
    for (const { bit, holds } of spelled) if (!(held & bit) && holds(sentence)) held |= bit;
    return held;
  }
  return { terms, heldBy };
}

/** A name such as "The Who" is one term, which a sentence holds when it has the same capitals. */
function nameOfStopWords(analysis: Analysis, query: string, list: number[]): Terms {
  const { terms, starts, ends, marks } = analysis.tokens;
  const last = list[list.length - 1];
  if (!(marks[last] & MARK.capital)) return { terms: [], heldBy: () => 0 };
  const holds = phraseSearch(analysis, query, list);
  const word = query.slice(starts[last], ends[last]);
  return {
    terms: [{ term: terms[last], bit: 1, weight: tellingness(TYPICAL_IDF), isName: true }],
    heldBy: (sentence) => Number(holds(sentence) && textOf(sentence).includes(word)),
  };
}
