import { findFlaws } from "../clean/flaws.ts";
import type { Model } from "../model/model.ts";
import { idfOfTerms } from "../model/rarity.ts";
import { matchQuery, type Relevance } from "../relevance/match.ts";
import type { Job } from "../request/job.ts";
import { type Evidence, gatherEvidence } from "../score/evidence.ts";
import { Judge } from "../score/judge.ts";
import { analyze } from "../text/analysis.ts";
import { Eligibility } from "./eligibility.ts";

/** What each stage made of a request, before a method chooses. */
export interface Context {
  job: Job;
  evidence: Evidence;
  judge: Judge;
  /** Absent without a query. */
  relevance: Relevance | undefined;
  eligibility: Eligibility;
}

export function buildContext(job: Job, model: Model | undefined): Context {
  const analysis = analyze(job, model);
  const idf = idfOfTerms(analysis.terms, model);
  const flaws = findFlaws(analysis);
  const relevance = matchQuery({ analysis, idf, model, isRetrieved: job.isRetrieved }, flaws);
  const story = analysis.sentences.filter(
    ({ index }) => !flaws[index] && relevance?.onTopic[index] !== 0,
  );
  const evidence = gatherEvidence(analysis, story, idf, model);
  const judge = new Judge(evidence);
  const eligibility = new Eligibility(evidence, judge, flaws, relevance, {
    edits: mayEdit(job),
    terse: job.terse,
  });
  return { job, evidence, judge, relevance, eligibility };
}

/** Paragraphs are always given whole. */
export function mayEdit({ edit, unit }: Job): boolean {
  return edit !== false && unit !== "paragraph";
}
