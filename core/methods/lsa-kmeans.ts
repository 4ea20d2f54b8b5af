import { type Model, STEP } from "../model/model.ts";
import { dot, project, projectTerms } from "../model/vectors.ts";
import type { Evidence } from "../score/evidence.ts";
import { scaledScores } from "../score/scale.ts";
import { float32s } from "../scratch.ts";
import type { Ranking } from "../select/compose.ts";
import type { Context } from "../select/context.ts";
import { kMeans } from "../select/kmeans.ts";
import type { Sentence } from "../text/analysis.ts";
import { ABSENT } from "../text/key-table.ts";
import { requireModel } from "./require-model.ts";

/** The paper clusters the best 10 sentences into 5; both numbers scale with the length asked for. */
const CANDIDATES_PER_CLUSTER = 2;
const PAPER_CLUSTERS = 5;

/**
 * Kireyev, section 3.5. A sentence scores its specificity times its cosine to the query, and in an
 * update, times its distance from the summary of the earlier set. The best are clustered, and each
 * cluster gives the sentence nearest its centroid. Without a query, the input's centroid stands in.
 */
export function lsaKmeans(context: Context): Ranking {
  const { evidence, relevance } = context;
  const model = requireModel(context);
  const vectorOf = (sentence: Sentence) => project(evidence, model, sentence);
  const query = relevance?.query;
  const target = query
    ? vectorOf(query)
    : projectTerms(evidence, model, evidence.statistics.counts);
  const reused = float32s(model.dimensions);
  const partsOf = (sentence: Sentence, earlier: Float32Array[]) => {
    const vector = project(evidence, model, sentence, reused);
    return {
      specificity: specificityOf(evidence, model, sentence),
      relevance: Math.max(0, dot(vector, target)),
      novelty: 1 - earlier.reduce((most, read) => Math.max(most, dot(vector, read)), 0),
    };
  };
  const scoreOf = (sentence: Sentence, earlier: Float32Array[]) => {
    const { specificity, relevance, novelty } = partsOf(sentence, earlier);
    return specificity * relevance * novelty;
  };

  const bestRead = evidence.alreadyRead
    .map((sentence) => ({ sentence, score: scoreOf(sentence, []) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, PAPER_CLUSTERS * CANDIDATES_PER_CLUSTER)
    .map(({ sentence }) => vectorOf(sentence));
  const earlier = byCluster(bestRead, PAPER_CLUSTERS).map(([nearest]) => bestRead[nearest]);

  return {
    scores: scaledScores(evidence, (sentence) => scoreOf(sentence, earlier)),
    choices: CANDIDATES_PER_CLUSTER,
    partsOf: (sentence) => partsOf(sentence, earlier),
    select(pool, draft) {
      const vectors = pool.map(({ anchor }) => vectorOf(anchor));
      for (const members of byCluster(vectors, Math.ceil(pool.length / CANDIDATES_PER_CLUSTER))) {
        members.some((member) => draft.offer(pool[member]));
      }
      for (const passage of pool) draft.offer(passage);
    },
  };
}

/** The indices in each cluster, nearest its centroid first. The cluster of the best vector leads. */
function byCluster(vectors: Float32Array[], count: number): number[][] {
  const { centroids, clusters } = kMeans(vectors, count);
  // Both members of a pair are equally near its centre: rounding lets the better-scored one win.
  const nearness = vectors.map((vector, index) =>
    Math.round(dot(vector, centroids[clusters[index]]) * 1e4),
  );
  return [...new Set(clusters)].map((cluster) =>
    [...clusters.keys()]
      .filter((index) => clusters[index] === cluster)
      .sort((a, b) => nearness[b] - nearness[a]),
  );
}

/** Section 3.3: the mean of the words' log specificity. Stop words and unknown words have none. */
function specificityOf({ tokens, terms }: Evidence, model: Model, sentence: Sentence): number {
  let sum = 0;
  let words = 0;
  for (let token = sentence.firstToken; token < sentence.endToken; token++) {
    const row = terms.rows[tokens.terms[token]];
    if (row === ABSENT) continue;
    sum += model.specificity[row];
    words++;
  }
  return (sum * STEP.specificity) / Math.max(1, words);
}
