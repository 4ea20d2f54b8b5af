import { findFlaws } from "./clean/flaws.ts";
import type { Model } from "./model/model.ts";
import { idfOfTerms } from "./model/rarity.ts";
import type { Job } from "./read/job.ts";
import { matchQuery } from "./relevance/match.ts";
import { countTerms, type Statistics } from "./score/statistics.ts";
import { groupSources, ruleOutRepeats } from "./screen/sources.ts";
import { type Analysis, analyze, type Sentence } from "./text/analysis.ts";

/** All that is known about a request before a method scores it. */
export interface Context extends Analysis {
  job: Job;
  model: Model | undefined;
  /** Per term. */
  idf: Float32Array;
  /** Per sentence: what the query adds to a score that runs from 0 to 1. Absent without a query. */
  pulls: Float32Array | undefined;
  /** The sentences that count as evidence, by independent source. */
  sources: Sentence[][];
  /** What wire copies repeat. It is no evidence, but may be chosen for a later figure. */
  echoes: Sentence[];
  statistics: Statistics;
}

/** Analyzes a job, and rules out the sentences that no method should choose. */
export function buildContext(job: Job, model: Model | undefined): Context {
  const analysis = analyze(job, model);
  const idf = idfOfTerms(analysis.terms, model);
  const flaws = findFlaws(analysis);
  const relevance = matchQuery(analysis, flaws, idf, model);
  const pulls = relevance?.pulls;
  analysis.query = relevance?.query;
  if (!relevance) analysis.narrative = undefined;
  for (const sentence of analysis.sentences) {
    sentence.ruledOut =
      relevance?.onTopic[sentence.index] === 0 ? "off-topic" : flaws[sentence.index];
  }
  numberPositions(analysis.sentences);
  const { sources, echoes } = groupSources(analysis);
  ruleOutRepeats(analysis);
  const statistics = countTerms(analysis, sources);
  // Spreading `analysis` into a new object would cost 2% of a request.
  return Object.assign(analysis, { job, model, idf, pulls, sources, echoes, statistics });
}

/** What was ruled out takes no position, so the lead is first even under a headline and a caption. */
function numberPositions(sentences: Sentence[]): void {
  let document = -1;
  let position = 0;
  for (const sentence of sentences) {
    if (sentence.document !== document) position = 0;
    document = sentence.document;
    sentence.position = sentence.ruledOut ? position : position++;
  }
}
