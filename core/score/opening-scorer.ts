import { logCount } from "../model/frequency.ts";
import { tellingness } from "../model/rarity.ts";
import type { Sentence } from "../text/analysis.ts";
import { asks } from "../text/analysis.ts";
import { sizeOf } from "../text/bags.ts";
import { MARK } from "../text/tokens.ts";
import { has, TRAIT } from "../text/traits.ts";
import type { Evidence } from "./evidence.ts";
import type { Importance } from "./importance.ts";
import type { Weights } from "./weights.ts";

/** A story makes its point within this many sentences. */
export const OPENING_REACH = 12;
/** In words. */
const SHORT = 16;

/** The log-odds that a sentence tells what an editor's summary opens with: what happened. */
export function scoreOpening(
  evidence: Evidence,
  { termChances, sentenceLogits }: Importance,
  sentence: Sentence,
  weights: Weights<"opening">,
): number {
  const { bags, terms, tokens, statistics, positions, sources, titles } = evidence;
  const { traits, words, firstToken } = sentence;
  const position = positions[sentence.index];
  let chance = 0;
  let likely = 0;
  let titled = 0;
  let names = 0;
  let inLeads = 0;
  let recurring = 0;
  for (let entry = sentence.firstEntry; entry < sentence.endEntry; entry++) {
    const term = bags.terms[entry];
    chance += termChances[term];
    likely += termChances[term] * termChances[term];
    titled += statistics.titles[term];
    names += has(terms.traits[term], TRAIT.name);
    inLeads += Math.max(0, statistics.leads[term] - 1);
    recurring +=
      logCount(Math.max(0, statistics.counts[term] - 1)) * tellingness(evidence.idf[term]);
  }
  const opening = terms.traits[tokens.terms[firstToken]];
  const isFirst = Number(position === 0);
  const topical = Math.log1p(recurring) - logCount(evidence.story.length) / 2;
  const isNews = has(traits, TRAIT.weekday | TRAIT.reporting);
  return (
    weights.bias +
    weights.sentence * sentenceLogits[sentence.index] +
    weights.chance * Math.log1p(chance) +
    weights.likelyTerms * Math.log1p(likely) +
    weights.titleTerms * Math.log1p(titled / Math.max(1, titles.length)) +
    weights.titled * Number(titles.length > 0) +
    weights.otherLeads * Math.log1p(inLeads / sources.length) +
    weights.sources * logCount(sources.length - 1) +
    weights.topical * topical +
    weights.first * isFirst +
    weights.firstByTopical * isFirst * topical +
    weights.firstByNews * isFirst * isNews +
    weights.firstByLength * isFirst * logCount(sizeOf(sentence)) +
    weights.firstByNameless * isFirst * Number(names === 0) +
    weights.second * Number(position === 1) +
    weights.position * logCount(position) +
    weights.length * logCount(sizeOf(sentence)) +
    weights.short * Math.max(0, 1 - words / SHORT) +
    weights.nameless * Number(names === 0) +
    weights.nameShare * (names / (sizeOf(sentence) + 1)) +
    weights.weekday * has(traits, TRAIT.weekday) +
    weights.calendar * has(traits, TRAIT.calendar) +
    weights.reporting * has(traits, TRAIT.reporting) +
    weights.number * has(traits, TRAIT.number) +
    weights.casualty * has(traits, TRAIT.deaths | TRAIT.injuries) +
    weights.forecast * has(traits, TRAIT.forecast) +
    weights.backward * has(traits, TRAIT.backward) +
    weights.speaker * has(traits, TRAIT.speaker) +
    weights.question * Number(asks(sentence)) +
    weights.opensWithQuote * has(tokens.marks[firstToken], MARK.quoted) +
    weights.opensWithReference * has(opening, TRAIT.pointing | TRAIT.personal | TRAIT.connective) +
    weights.opensWithGrammar * has(opening, TRAIT.stop) * (1 - has(opening, TRAIT.article))
  );
}
