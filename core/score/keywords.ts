import type { Context } from "../context.ts";
import { WORD_CLASS } from "../model/model.ts";
import type { Sentence } from "../text/analysis.ts";
import { ABSENT } from "../text/key-table.ts";
import { tidy } from "../text/tidy.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";

const KEYWORDS = 8;
/** In tokens, on each side of the main term. */
const PHRASE_REACH = 3;
const NEVER_KEY =
  TRAIT.stop | TRAIT.number | TRAIT.reporting | TRAIT.weekday | TRAIT.calendar | TRAIT.title;
/** Above this, a higher IDF marks an odd word and not a more telling one. */
const HIGHEST_IDF = 6;
const NOT_A_NOUN = 0.5;

/** The terms that are used most, earliest and most tellingly, best first. */
export function mainTerms({ terms, statistics, idf, model }: Context, count: number): number[] {
  const best: { term: number; score: number }[] = [];
  let least = 0;
  for (let term = 0; term < terms.count; term++) {
    const uses =
      statistics.earlyCounts[term] + statistics.counts[term] / 4 + statistics.titles[term];
    let score = uses * Math.min(idf[term], HIGHEST_IDF);
    if (score <= least || terms.traits[term] & NEVER_KEY || statistics.counts[term] === 0) continue;
    const isKnown = model && terms.rows[term] !== ABSENT && !(terms.traits[term] & TRAIT.name);
    if (isKnown && model.wordClasses[terms.rows[term]] !== WORD_CLASS.noun) score *= NOT_A_NOUN;
    let place = Math.min(best.length, count);
    for (; place > 0 && best[place - 1].score < score; place--)
      if (place < count) best[place] = best[place - 1];
    if (place < count) best[place] = { term, score };
    if (best.length === count) least = best[count - 1].score;
  }
  return best.map(({ term }) => term);
}

/** The main words and phrases, as the text first writes them. */
export function keywordsOf(context: Context): string[] {
  const { tokens, statistics } = context;
  const keywords: string[] = [];
  const used: number[] = [];
  for (const term of mainTerms(context, KEYWORDS + 4)) {
    if (used.includes(term) || keywords.length === KEYWORDS) continue;
    const sentence = sentenceWith(context.sentences, statistics.firstTokens[term]);
    const first = phraseEdge(context, sentence, term, -1, used);
    const last = phraseEdge(context, sentence, term, 1, used);
    for (let token = first; token <= last; token++) used.push(tokens.terms[token]);
    keywords.push(tidy(sentence.source.slice(tokens.starts[first], tokens.ends[last])));
  }
  return keywords;
}

/** Walks out from a term's first use, over the rest of a name or the words its last use also has. */
function phraseEdge(
  context: Context,
  sentence: Sentence,
  term: number,
  step: number,
  used: number[],
) {
  const { tokens, terms, statistics } = context;
  const origin = statistics.firstTokens[term];
  const toLastUse = statistics.lastTokens[term] - origin;
  let edge = origin;
  for (let next = edge + step; Math.abs(next - origin) <= PHRASE_REACH; next += step) {
    if (next < sentence.firstToken || next >= sentence.endToken) break;
    const neighbour = tokens.terms[next];
    const isBroken = tokens.marks[Math.max(edge, next)] & MARK.afterBreak;
    if (isBroken || terms.traits[neighbour] & NEVER_KEY || used.includes(neighbour)) break;
    const isName =
      terms.traits[term] & TRAIT.name && tokens.marks[edge] & tokens.marks[next] & MARK.capital;
    const recurs = toLastUse !== 0 && tokens.terms[next + toLastUse] === neighbour;
    if (!recurs && !(isName && Math.abs(next - origin) === 1)) break;
    edge = next;
  }
  return edge;
}

function sentenceWith(sentences: Sentence[], token: number): Sentence {
  return sentences.find(({ endToken }) => endToken > token) ?? sentences[0];
}
