import { WORD_CLASS } from "../model/model.ts";
import { uint8s } from "../scratch.ts";
import { ABSENT } from "../text/key-table.ts";
import { tidy } from "../text/tidy.ts";
import { MARK } from "../text/tokens.ts";
import { TRAIT } from "../text/traits.ts";
import type { Evidence as Context } from "./evidence.ts";

const KEYWORDS = 8;
/** Some main terms are swallowed by the phrases of others, or turn out to be verbs. */
const SPARE_TERMS = 6;
/** In tokens. */
const LONGEST_PHRASE = 4;
const LONGEST_UNSPACED_PHRASE = 3;
/** A phrase is judged on this many of its main term's uses. */
const SAMPLED_USES = 12;
const NEVER_KEY =
  TRAIT.stop | TRAIT.number | TRAIT.reporting | TRAIT.weekday | TRAIT.calendar | TRAIT.title;
/** Above this, a higher IDF marks an odd word and not a more telling one. */
const HIGHEST_IDF = 6;
const NOT_A_NOUN = 0.4;

/** The terms that are used most, earliest and most tellingly, best first. */
export function mainTerms(context: Context, count: number): number[] {
  const { terms, statistics, idf } = context;
  const best: number[] = [];
  const scores: number[] = [];
  let least = 0;
  for (let term = 0; term < terms.count; term++) {
    const uses =
      statistics.earlyCounts[term] + statistics.counts[term] / 4 + statistics.titles[term];
    const ceiling = uses * Math.min(idf[term], HIGHEST_IDF);
    if (ceiling <= least || terms.traits[term] & NEVER_KEY || statistics.counts[term] === 0) {
      continue;
    }
    const score = isNoun(context, term) ? ceiling : ceiling * NOT_A_NOUN;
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

function isNoun({ model, terms }: Context, term: number): boolean {
  const isKnown = model && terms.rows[term] !== ABSENT && !(terms.traits[term] & TRAIT.name);
  return !isKnown || model.wordClasses[terms.rows[term]] === WORD_CLASS.noun;
}

/** The main words and phrases, as the text writes them. */
export function keywordsOf(context: Context): string[] {
  const { tokens, sentences } = context;
  const main = mainTerms(context, KEYWORDS + SPARE_TERMS);
  const keywords: string[] = [];
  const isUsed = uint8s(context.terms.count);
  for (const [place, uses] of usesOf(context, main).entries()) {
    if (isUsed[main[place]] || keywords.length === KEYWORDS) continue;
    const { first, last } = growPhrase(context, uses, isUsed);
    const { source } = sentences.find(({ endToken }) => endToken > first) ?? sentences[0];
    const keyword = tidy(source.slice(tokens.starts[first], tokens.ends[last]));
    const isVerb = first === last && context.language.rules.verbForm?.test(keyword);
    if (keyword.length > 1 && !isVerb) keywords.push(keyword);
  }
  return keywords;
}

/** For each of the terms, the first tokens that use it in the sources. */
function usesOf({ sources, tokens, terms }: Context, wanted: number[]): number[][] {
  const uses: number[][] = wanted.map(() => []);
  /** Per term: one more than its place in `wanted`. */
  const places = uint8s(terms.count);
  for (let place = 0; place < wanted.length; place++) places[wanted[place]] = place + 1;
  for (const sentences of sources) {
    for (const { firstToken, endToken } of sentences) {
      for (let token = firstToken; token < endToken; token++) {
        const place = places[tokens.terms[token]];
        if (place > 0 && uses[place - 1].push(token) === SAMPLED_USES) {
          places[tokens.terms[token]] = 0;
        }
      }
    }
  }
  return uses;
}

/** Widens a term to the right and then to the left, for as long as its uses agree on the neighbour. */
function growPhrase(context: Context, allUses: number[], isUsed: Uint8Array) {
  const { terms } = context.tokens;
  const longest = context.language.rules.charactersPerWord
    ? LONGEST_UNSPACED_PHRASE
    : LONGEST_PHRASE;
  let uses = allUses;
  /** How far the phrase reaches from its main term. */
  let left = 0;
  let right = 0;
  isUsed[terms[uses[0]]] = 1;
  for (let step = 1; step >= -1; step -= 2) {
    while (right - left + 1 < longest) {
      const edge = step > 0 ? right : left;
      const recurring = usesWithSameNeighbour(context, uses, edge, step, isUsed);
      const bond = recurring ? "phrase" : bondAt(context, uses[0] + edge, step, isUsed);
      if (!bond) break;
      uses = recurring ?? uses.slice(0, 1);
      isUsed[terms[uses[0] + edge + step]] = 1;
      if (step > 0) right++;
      else left--;
      // One use cannot show where a name ends and a job title begins.
      if (bond === "name") break;
    }
  }
  return { first: uses[0] + left, last: uses[0] + right };
}

/** The uses that have one and the same term past the phrase's edge, if a third of them do. */
function usesWithSameNeighbour(
  context: Context,
  uses: number[],
  edge: number,
  step: number,
  isUsed: Uint8Array,
) {
  const { terms } = context.tokens;
  const least = Math.max(2, uses.length / 3);
  for (let first = 0; first + least <= uses.length; first++) {
    if (!canJoin(context, uses[first] + edge, step, isUsed)) continue;
    const neighbour = terms[uses[first] + edge + step];
    if (context.statistics.counts[neighbour] < least) continue;
    const agreeing = uses.filter(
      (use) => terms[use + edge + step] === neighbour && canJoin(context, use + edge, step, isUsed),
    );
    if (agreeing.length >= least) return agreeing;
  }
  return undefined;
}

/** What binds a token to its neighbour even once: being parts of one name, or of one Chinese word. */
function bondAt(context: Context, token: number, step: number, isUsed: Uint8Array) {
  if (!canJoin(context, token, step, isUsed)) return undefined;
  const { tokens, terms, statistics } = context;
  const left = Math.min(token, token + step);
  const neighbour = tokens.terms[token + step];
  const share = statistics.counts[neighbour] / statistics.counts[tokens.terms[token]];
  if (tokens.ends[left] > tokens.starts[left + 1]) return share >= 0.5 ? "overlap" : undefined;
  const traits = terms.traits[tokens.terms[token]] | terms.traits[neighbour];
  const isName =
    traits & TRAIT.name && tokens.marks[token] & tokens.marks[token + step] & MARK.capital;
  const isTitle = terms.traits[neighbour] & TRAIT.person;
  return isName && !isTitle && (statistics.counts[neighbour] <= 3 || share <= 0.5)
    ? "name"
    : undefined;
}

/** Sentences start after a break, so no phrase reaches out of one. */
function canJoin(
  { tokens, terms }: Context,
  token: number,
  step: number,
  isUsed: Uint8Array,
): boolean {
  const right = Math.max(token, token + step);
  if (right >= tokens.count || tokens.marks[right] & MARK.afterBreak) return false;
  const neighbour = tokens.terms[token + step];
  return !(terms.traits[neighbour] & NEVER_KEY) && !isUsed[neighbour];
}
