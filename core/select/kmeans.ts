import { addScaled, dot, normalize } from "../model/vectors.ts";

const MOST_ROUNDS = 10;

export interface Clustering {
  /** Unit vectors. */
  centroids: Float32Array[];
  /** Per vector: the index of its centroid. */
  clusters: number[];
}

/**
 * k-means under the cosine, on unit vectors. It starts from the first vector and then from whichever
 * is least like those picked, so it needs no random numbers.
 */
export function kMeans(vectors: Float32Array[], count: number): Clustering {
  const centroids = spreadOut(vectors, Math.min(count, vectors.length));
  let clusters: number[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const previous = clusters;
    clusters = vectors.map((vector) => nearestOf(centroids, vector));
    if (clusters.every((cluster, index) => cluster === previous[index])) break;
    for (const centroid of centroids) centroid.fill(0);
    for (const [index, cluster] of clusters.entries()) {
      addScaled(centroids[cluster], vectors[index], 1);
    }
    centroids.forEach(normalize);
  }
  return { centroids, clusters };
}

/** The index of the centroid with the highest cosine to `vector`. */
export function nearestOf(centroids: Float32Array[], vector: Float32Array): number {
  const cosines = centroids.map((centroid) => dot(centroid, vector));
  return cosines.indexOf(Math.max(...cosines));
}

function spreadOut(vectors: Float32Array[], count: number): Float32Array[] {
  const seeds: Float32Array[] = [];
  let closeness = vectors.map(() => -1);
  while (seeds.length < count) {
    const seed = vectors[closeness.indexOf(Math.min(...closeness))];
    seeds.push(seed.slice());
    closeness = closeness.map((cosine, index) =>
      vectors[index] === seed ? 2 : Math.max(cosine, dot(vectors[index], seed)),
    );
  }
  return seeds;
}
