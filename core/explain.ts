import type { Model } from "./model/model.ts";
import { addScaled, dot, normalize, project } from "./model/vectors.ts";
import type { Candidate, Summary } from "./request/result.ts";
import { float32s } from "./scratch.ts";
import type { Ranking } from "./select/compose.ts";
import type { Context } from "./select/context.ts";
import type { Draft } from "./select/draft.ts";
import { kMeans, nearestOf } from "./select/kmeans.ts";
import type { Analysis, Sentence } from "./text/analysis.ts";

/** The map's axes and clusters are fitted to an even sample of at most this many sentences. */
const MAP_SAMPLE = 24;
const MOST_CLUSTERS = 5;
const POWER_ITERATIONS = 4;

/** Every sentence, with the parts of its score or the reason that it was ruled out. */
export function explain(
  context: Context,
  ranking: Ranking,
  draft: Draft,
): Pick<Summary, "candidates" | "queryPoint"> {
  const { evidence, eligibility, relevance } = context;
  const place = evidence.model && drawMap(evidence, evidence.model);
  const anchors = new Set(draft.passages.map(({ anchor }) => anchor));
  const reasonAgainst = (sentence: Sentence) => {
    if (ranking.accepts?.(sentence) === false) return "off-topic";
    const passage = eligibility.admit(sentence);
    return passage && draft.repeats(passage) ? "duplicate" : eligibility.exclusionOf(sentence);
  };
  const candidates = evidence.sentences.map((sentence): Candidate => {
    const { document, start, end, index } = sentence;
    const selected = draft.has(sentence);
    const ruledOut = selected ? undefined : reasonAgainst(sentence);
    const parts = ranking.partsOf(sentence);
    for (const name in parts) parts[name] = rounded(parts[name]);
    const score = rounded(ranking.scores[index]);
    const reason = selected
      ? !anchors.has(sentence) && { companion: true as const }
      : ruledOut && { ruledOut };
    return { document, start, end, selected, score, parts, ...reason, ...place?.(sentence) };
  });
  const query = relevance?.query;
  return { candidates, ...(query && place && { queryPoint: place(query).point }) };
}

export function rounded(value: number): number {
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  return Math.round(value * 1e4) / 1e4 + 0;
}

/** Returns a function that places a sentence on the two main axes of the sentences' LSA vectors. */
function drawMap(analysis: Analysis, model: Model) {
  const stride = Math.ceil(analysis.sentences.length / MAP_SAMPLE);
  const sample = analysis.sentences
    .filter(({ index }) => index % stride === 0)
    .map((sentence) => project(analysis, model, sentence));
  const { centroids } = kMeans(sample, Math.min(MOST_CLUSTERS, Math.ceil(sample.length / 4)));
  const mean = float32s(model.dimensions);
  for (const vector of sample) addScaled(mean, vector, 1 / sample.length);
  for (const vector of sample) addScaled(vector, mean, -1);
  const axes = [takeMainAxis(sample), takeMainAxis(sample)];
  const reused = float32s(model.dimensions);
  return (sentence: Sentence) => {
    const vector = project(analysis, model, sentence, reused);
    const cluster = nearestOf(centroids, vector);
    addScaled(vector, mean, -1);
    const point: [number, number] = [rounded(dot(vector, axes[0])), rounded(dot(vector, axes[1]))];
    return { point, cluster };
  };
}

/** The direction in which the vectors vary most, by power iteration. It is then taken out of them. */
function takeMainAxis(vectors: Float32Array[]): Float32Array {
  const axis = vectors.reduce((a, b) => (dot(b, b) > dot(a, a) ? b : a)).slice();
  for (let iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
    const loadings = vectors.map((vector) => dot(vector, axis));
    axis.fill(0);
    for (const [index, vector] of vectors.entries()) addScaled(axis, vector, loadings[index]);
    normalize(axis);
  }
  for (const vector of vectors) addScaled(vector, axis, -dot(vector, axis));
  return axis;
}
