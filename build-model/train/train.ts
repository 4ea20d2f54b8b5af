import type { Model, NamedWeights } from "../../core/model/model.ts";
import type { Job } from "../../core/request/job.ts";
import {
  DEFAULT_WEIGHTS,
  KINDS,
  type Kind,
  kindOf,
  SCORERS,
  type Scorer,
} from "../../core/score/weights.ts";
import { withScratch } from "../../core/scratch.ts";
import { buildContext } from "../../core/select/context.ts";
import type { SummarySet } from "../summary-sets.ts";
import { EXAMPLES, type Examples } from "./examples.ts";
import { fitWeights, logisticLoss, roundWeight, squaredHingeLoss } from "./fit.ts";
import { emptyRows, type Rows } from "./rows.ts";

/** Tasks of the other kind count this much: enough to teach what a kind's own tasks lack, such as titles. */
const OTHER_KIND = { article: 0.1, cluster: 0.3 };
const DECIMALS = 4;

interface Lesson extends Examples {
  kind: Kind;
  set: number;
}

/**
 * Fits every scorer to people's summaries, in the order in which they build on each other. Each
 * set counts equally whatever its size, so that one large set cannot drown the others.
 */
export function train(
  sets: SummarySet[],
  model: Model,
  onProgress?: (done: number, total: number) => void,
) {
  const weights: NamedWeights = { ...DEFAULT_WEIGHTS };
  SCORERS.forEach((scorer, stage) => {
    onProgress?.(stage, SCORERS.length);
    const lessons = lessonsOf(sets, { ...model, weights: { ...weights } }, scorer);
    for (const kind of KINDS) {
      const fitted = fitWeights(
        rowsOf(lessons, kind),
        scorer === "svm" ? squaredHingeLoss : logisticLoss,
      );
      const names = Object.keys(DEFAULT_WEIGHTS[`${kind}.${scorer}`]);
      const entries = names.map((name, feature) => [name, roundWeight(fitted[feature], DECIMALS)]);
      weights[`${kind}.${scorer}`] = Object.fromEntries(entries);
    }
  });
  onProgress?.(SCORERS.length, SCORERS.length);
  return weights;
}

function lessonsOf(sets: SummarySet[], model: Model, scorer: Scorer): Lesson[] {
  return sets.flatMap(({ tasks }, set) =>
    tasks.flatMap(({ job, references }, task) => {
      // Many requests have no titles, so half of the tasks do without theirs.
      const whole = task % 2 ? withoutTitles(job) : job;
      // Highlights avoid the lead, so how one article opens is learned from each report of a roundup too.
      const isRoundup =
        scorer === "opening" && job.documents.length > 1 && job.alreadyRead.length === 0;
      const singles = isRoundup
        ? whole.documents.map((one) => ({ ...whole, documents: [one] }))
        : [];
      return [whole, ...singles].flatMap((one) =>
        withScratch(() => {
          const { evidence } = buildContext(
            one,
            job.language === model.language ? model : undefined,
          );
          if (evidence.sources.length === 0) return [];
          return { ...EXAMPLES[scorer](evidence, references), kind: kindOf(evidence), set };
        }),
      );
    }),
  );
}

export function withoutTitles(job: Job): Job {
  return { ...job, documents: job.documents.map((document) => ({ ...document, title: null })) };
}

function rowsOf(lessons: Lesson[], kind: Kind): Rows {
  const tasksInSet: number[] = [];
  for (const { set } of lessons) tasksInSet[set] = (tasksInSet[set] ?? 0) + 1;
  const rows = emptyRows();
  for (const lesson of lessons) {
    // Large inputs have many more examples than small ones, but hardly more that a summary holds.
    const held = lesson.labels.reduce((sum, label, row) => sum + label * lesson.importance[row], 0);
    const share = (lesson.kind === kind ? 1 : OTHER_KIND[kind]) / tasksInSet[lesson.set];
    lesson.features.forEach((features, row) => {
      rows.features.push(features);
      rows.labels.push(lesson.labels[row]);
      rows.importance.push((share * lesson.importance[row]) / Math.sqrt(held + 10));
      rows.sets.push(lesson.set);
    });
  }
  return rows;
}
