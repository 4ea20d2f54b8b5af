import { TfIdf } from "../compare/tf-idf.ts";
import type { Context } from "../context.ts";
import { scoreEach } from "../score/each.ts";
import type { Ranking } from "../select/compose.ts";
import { MMR_CHOICES, mmrSelector } from "../select/mmr.ts";

/** Beside a query, the centroid only orders the sentences that match it equally. */
const CENTROID_WEIGHT = 0.1;

/** Wei, section 2.2: MMR on TF-IDF cosines. Without a query, the input's centroid stands in. */
export function mmr(context: Context): Ranking {
  const space = new TfIdf(context, context.idf);
  const centroid = space.centroid(context.statistics.counts);
  const query = context.query ?? context.narrative;
  const scores = scoreEach(context, (sentence) => {
    const central = space.cosineTo(centroid, sentence);
    return query ? space.cosine(query, sentence) + CENTROID_WEIGHT * central : central;
  });
  return {
    scores,
    choices: MMR_CHOICES,
    partsOf: ({ index }) => ({ relevance: scores[index] }),
    select: mmrSelector(scores, (first, second) => space.cosine(first, second), context.job.lambda),
  };
}
