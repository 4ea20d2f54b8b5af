import { TfIdf } from "../compare/tf-idf.ts";
import { scaledScores } from "../score/scale.ts";
import type { Ranking } from "../select/compose.ts";
import type { Context } from "../select/context.ts";
import { MMR_CHOICES, mmrSelector } from "../select/mmr.ts";

/** Wei, section 2.2: MMR on TF-IDF cosines. Without a query, the input's centroid stands in. */
export function mmr({ job, evidence, relevance }: Context): Ranking {
  const space = new TfIdf(evidence, evidence.idf);
  const centroid = space.centroid(evidence.statistics.counts);
  const scores = scaledScores(evidence, (sentence) =>
    relevance ? space.cosine(relevance.query, sentence) : space.cosineTo(centroid, sentence),
  );
  return {
    scores,
    choices: MMR_CHOICES,
    partsOf: ({ index }) => ({ relevance: scores[index] }),
    select: mmrSelector(scores, (first, second) => space.cosine(first, second), job.lambda),
  };
}
