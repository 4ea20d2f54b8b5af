import type { Model } from "./model/model.ts";
import type { Job } from "./read/job.ts";
import { idfOfTerms } from "./score/rarity.ts";
import { countTerms, type Statistics } from "./score/statistics.ts";
import { ruleOutFlaws } from "./screen/flaws.ts";
import { groupSources, ruleOutRepeats } from "./screen/sources.ts";
import { focusOnTopic } from "./screen/topic.ts";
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
  ruleOutFlaws(analysis);
  const pulls = focusOnTopic(analysis, idf, model);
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
