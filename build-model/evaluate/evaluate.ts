import type { Model } from "../../core/model/model.ts";
import { GistwireError } from "../../core/request/errors.ts";
import type { Job } from "../../core/request/job.ts";
import type { Length } from "../../core/request/request.ts";
import type { Summary } from "../../core/request/result.ts";
import { summarizeJob } from "../../core/summarize.ts";
import { languageOf } from "../../core/text/language.ts";
import type { SummarySet } from "../summary-sets.ts";
import { type Estimate, estimate } from "./bootstrap.ts";
import { qualityOf } from "./quality.ts";
import { MEASURES, type Measure, rouge, type Score } from "./rouge.ts";

/** A way of summarizing: the methods, and `svm` for `svm-mmr` at `lambda` 1. */
export type System = NonNullable<Job["method"]> | "svm";

export interface Settings {
  /** The budgets, for records that have no `length` of their own. */
  words?: number;
  characters?: number;
  stem: boolean;
  models: Model[];
}

export interface Evaluation {
  set: string;
  system: System;
  words: number | undefined;
  characters: number | undefined;
  tasks: number;
  scores: Record<Measure, Record<keyof Score, Estimate>>;
  /** The mean of Wei's equation 11. */
  quality: Estimate;
  /** For sets that ask about one input twice: the ROUGE-1 F1 gained over using the other query. */
  queryGain?: Estimate;
}

interface Outcome {
  /** Scores the summary against any references. */
  score(references: string[]): Record<Measure, Score>;
  scores: Record<Measure, Score>;
  quality: number;
}

/** Scores one system on one set, or gives `undefined` when it needs a model that is lacking. */
export function evaluate(
  set: SummarySet,
  system: System,
  settings: Settings,
): Evaluation | undefined {
  const outcomes: Outcome[] = [];
  for (const { job, references } of set.tasks) {
    const model = settings.models.find(({ language }) => language === job.language);
    const configured = configure(job, system, settings);
    const summary = attempt(configured, model);
    if (!summary) return undefined;
    const text = cutToBudget(summary, configured.length);
    const score = (against: string[]) =>
      rouge(text, against, settings.stem && job.language === "en");
    outcomes.push({ score, scores: score(references), quality: qualityOf(job, summary, model) });
  }
  const of = (measure: Measure, part: keyof Score) =>
    estimate(outcomes.map(({ scores }) => scores[measure][part]));
  const scores = Object.fromEntries(
    MEASURES.map((measure) => [
      measure,
      { recall: of(measure, "recall"), precision: of(measure, "precision"), f1: of(measure, "f1") },
    ]),
  ) as Evaluation["scores"];
  const queryGain = hasPairedQueries(set)
    ? estimate(
        outcomes.map(({ scores }, task) => {
          const withOtherQuery = outcomes[task ^ 1].score(set.tasks[task].references);
          return scores["ROUGE-1"].f1 - withOtherQuery["ROUGE-1"].f1;
        }),
      )
    : undefined;
  const quality = estimate(outcomes.map((outcome) => outcome.quality));
  return {
    set: set.name,
    system,
    words: settings.words,
    characters: settings.characters,
    tasks: outcomes.length,
    scores,
    quality,
    queryGain,
  };
}

function configure(job: Job, system: System, { words, characters }: Settings): Job {
  const length = job.length ?? (words || characters ? { words, characters } : undefined);
  if (system === "svm") return { ...job, length, method: "svm-mmr", lambda: 1 };
  // The baseline is the first sentences, whatever was asked or read before.
  const blind = system === "lead" && { query: undefined, narrative: undefined, alreadyRead: [] };
  return { ...job, length, method: system, ...blind };
}

function attempt(job: Job, model?: Model): Summary | undefined {
  try {
    return summarizeJob(job, model);
  } catch (error) {
    if (error instanceof GistwireError && error.code === "model-required") return undefined;
    throw error;
  }
}

/** A lone sentence that overran the budget is scored on the part that fits. */
function cutToBudget(result: Summary, { words, characters }: Length = {}): string {
  const { sentences, language } = result;
  if (!sentences[0]?.overBudget) return result.summary;
  const summary = result.summary.slice(0, characters);
  if (words === undefined) return summary;
  const { charactersPerWord } = languageOf(language).rules;
  if (charactersPerWord) return summary.slice(0, words * charactersPerWord);
  return summary.split(" ").slice(0, words).join(" ");
}

/** Whether each pair of adjacent records is one input with two queries. */
function hasPairedQueries({ tasks }: SummarySet): boolean {
  return tasks.every(({ job }, task) => {
    const other = tasks.at(task ^ 1)?.job;
    return (
      job.query && other?.query !== job.query && other?.documents[0].text === job.documents[0].text
    );
  });
}
