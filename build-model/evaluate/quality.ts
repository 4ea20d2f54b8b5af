import { TfIdf } from "../../core/compare/tf-idf.ts";
import type { Model } from "../../core/model/model.ts";
import type { Job } from "../../core/request/job.ts";
import type { Summary } from "../../core/request/result.ts";
import { withScratch } from "../../core/scratch.ts";
import { buildContext } from "../../core/select/context.ts";

/** Wei leaves the terms and weights of his equation 11 open; these are our reading. */
const WEIGHTS = { representation: 1, redundancy: -0.5, relativeLength: -0.25 };

/**
 * Wei, equation 11: a score that needs no reference. It rewards the summary's TF-IDF cosine to its
 * source, and penalizes the mean cosine between its sentences and its share of the source's words.
 */
export function qualityOf(job: Job, summary: Summary, model?: Model): number {
  return withScratch(() => {
    const { evidence } = buildContext({ ...job, query: undefined, narrative: undefined }, model);
    const chosen = evidence.sentences.filter(({ document, start }) =>
      summary.sentences.some(
        (sentence) => sentence.document === document && sentence.start === start,
      ),
    );
    if (chosen.length === 0) return 0;
    const space = new TfIdf(evidence, evidence.idf);
    const centroid = space.centroid(evidence.statistics.counts);
    const cosines = chosen.flatMap((first) => chosen.map((second) => space.cosine(first, second)));
    // The summary's vector is the sum of its sentences' unit vectors; these cosines give its length.
    const squaredLength = sum(cosines);
    const representation =
      sum(chosen.map((sentence) => space.cosineTo(centroid, sentence))) /
      (Math.sqrt(squaredLength) || 1);
    const pairs = cosines.length - chosen.length;
    const redundancy = pairs > 0 ? Math.max(0, squaredLength - chosen.length) / pairs : 0;
    const wordsOf = (sentences: typeof chosen) => sum(sentences.map(({ words }) => words));
    const relativeLength = wordsOf(chosen) / wordsOf(evidence.sentences);
    return (
      WEIGHTS.representation * representation +
      WEIGHTS.redundancy * redundancy +
      WEIGHTS.relativeLength * relativeLength
    );
  });
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
