import { WORD_CLASS } from "../model/model.ts";
import { float32s, uint8s } from "../scratch.ts";
import { traitsAt } from "../text/analysis.ts";
import { isAt, LETTER, LOWER, UNSPACED } from "../text/characters.ts";
import { tidy } from "../text/tidy.ts";
import { TRAIT } from "../text/traits.ts";
import type { Evidence } from "./evidence.ts";
import { nameOf } from "./phrases/names.ts";
import { nounPhraseOf } from "./phrases/nouns.ts";
import { classOf, hasCapital, NEVER_KEY, type Phrase } from "./phrases/phrase.ts";
import { unspacedPhraseOf } from "./phrases/unspaced.ts";

const KEYWORDS = 8;
/** Some main terms are swallowed by the phrases of others, or turn out to be verbs. */
const SPARE_TERMS = 6;
/** A phrase is judged on this many of its main term's uses. */
const SAMPLED_USES = 4;
/** Past this many tokens, more uses are not worth the search. */
const SAMPLED_TOKENS = 200;
/** Above this, a higher IDF marks an odd word and not a more telling one. */
const HIGHEST_IDF = 6;
const NOT_A_NOUN = 0.4;

/** The terms that are used most, earliest and most tellingly, best first. */
export function mainTerms(evidence: Evidence, count: number): number[] {
  const { terms, statistics, idf } = evidence;
  const best: number[] = [];
  const scores = float32s(count);
  let least = 0;
  for (let term = 0; term < terms.count; term++) {
    const uses =
      statistics.earlyCounts[term] + statistics.counts[term] / 4 + statistics.titles[term];
    const ceiling = uses * Math.min(idf[term], HIGHEST_IDF);
    if (ceiling <= least || terms.traits[term] & NEVER_KEY || statistics.counts[term] === 0) {
      continue;
    }
    const score = classOf(evidence, term) === WORD_CLASS.noun ? ceiling : ceiling * NOT_A_NOUN;
    if (score <= least) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && scores[place - 1] < score; place--) {
      best[place] = best[place - 1];
      scores[place] = scores[place - 1];
    }
    best[place] = term;
    scores[place] = score;
    if (best.length === count) least = scores[count - 1];
  }
  return best;
}

/** The main names and noun phrases, as the text writes them. */
export function keywordsOf(evidence: Evidence): string[] {
  const { tokens } = evidence;
  const main = mainTerms(evidence, KEYWORDS + SPARE_TERMS);
  const uses = usesOf(evidence, main);
  const keywords: string[] = [];
  const isUsed = uint8s(evidence.terms.count);
  for (let place = 0; place < main.length && keywords.length < KEYWORDS; place++) {
    const phrase =
      isUsed[main[place]] || uses[place].length === 0 ? undefined : phraseOf(evidence, uses[place]);
    if (!phrase) continue;
    let repeats = 0;
    for (let token = phrase.first; token <= phrase.last; token++) {
      repeats |= isUsed[tokens.terms[token]];
      isUsed[tokens.terms[token]] = 1;
    }
    const keyword = textOfPhrase(evidence, phrase);
    if (keyword.length < 2) continue;
    if (repeats) addOverlapping(keywords, keyword);
    else keywords.push(keyword);
  }
  return keywords;
}

function textOfPhrase({ tokens }: Evidence, { sentence: { source }, first, last }: Phrase): string {
  const end = tokens.ends[last];
  const isAbbreviated = source[end] === "." && source[end - 2] === ".";
  const text = source.slice(tokens.starts[first], isAbbreviated ? end + 1 : end);
  return first === last && !isAt(text, 0, UNSPACED) ? text : tidy(text);
}

/** A whole name takes the place of its part, and "flood wall" that of "wall". */
function addOverlapping(keywords: string[], keyword: string): void {
  if (keywords.some((earlier) => holds(earlier, keyword))) return;
  const part = keywords.findIndex((earlier) =>
    isAt(keyword, 0, LOWER) ? keyword.endsWith(` ${earlier}`) : holds(keyword, earlier),
  );
  keywords[part < 0 ? keywords.length : part] = keyword;
}

function holds(phrase: string, part: string): boolean {
  const index = phrase.indexOf(part);
  return (
    index >= 0 && !isAt(phrase, index - 1, LETTER) && !isAt(phrase, index + part.length, LETTER)
  );
}

function phraseOf(evidence: Evidence, uses: Phrase[]): Phrase | undefined {
  const { sentence, first } = uses[0];
  if (isAt(sentence.source, evidence.tokens.starts[first], UNSPACED))
    return unspacedPhraseOf(evidence, uses);
  const isName = traitsAt(evidence, first) & TRAIT.name;
  const isTypical = (use: Phrase) => hasCapital(evidence, use.first) === Boolean(isName);
  const typical = uses.every(isTypical) ? uses : uses.filter(isTypical);
  const isCapitalized = typical.length === 0 ? !isName : isName;
  return (isCapitalized ? nameOf : nounPhraseOf)(evidence, typical.length > 0 ? typical : uses);
}

/** For each of the terms, its first uses in the sources. */
function usesOf({ sources, tokens, terms }: Evidence, wanted: number[]): Phrase[][] {
  const uses: Phrase[][] = wanted.map(() => []);
  /** Per term: one more than its place in `wanted`. */
  const places = uint8s(terms.count);
  for (let place = 0; place < wanted.length; place++) places[wanted[place]] = place + 1;
  let unseen = Math.min(wanted.length, KEYWORDS);
  let searched = 0;
  for (const sentences of sources) {
    for (const sentence of sentences) {
      if (unseen === 0 && searched > SAMPLED_TOKENS) return uses;
      searched += sentence.endToken - sentence.firstToken;
      for (let token = sentence.firstToken; token < sentence.endToken; token++) {
        const place = places[tokens.terms[token]];
        if (place === 0) continue;
        const count = uses[place - 1].push({ sentence, first: token, last: token });
        if (count === 1 && place <= KEYWORDS) unseen--;
        if (count === SAMPLED_USES) places[tokens.terms[token]] = 0;
      }
    }
  }
  return uses;
}
