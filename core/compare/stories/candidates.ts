import { type Profile, weightOfRank } from "./profile.ts";

/** A profile is indexed under this many of its heaviest terms. */
const INDEXED_TERMS = 20;
/** Under each term, a profile meets this many on either side of it, so that cost stays linear. */
const REACH = 30;
const MOST_CANDIDATES = 5;

/** The profiles that hold a term, in order, and the term's weight in each. */
interface Postings {
  profiles: number[];
  weights: number[];
}

/**
 * The pairs that are worth scoring: each profile with the few that share most of its heaviest
 * terms, found in an inverted index. Profiles must come in order of time.
 */
export function candidatePairs(profiles: Profile[]): [number, number][] {
  const index = new Map<number, Postings>();
  const entries = profiles.map(({ terms, weights, mass }, profile) => {
    const least = weightOfRank(weights, INDEXED_TERMS);
    const own: { postings: Postings; place: number }[] = [];
    terms.forEach((term, entry) => {
      if (weights[entry] < least) return;
      const postings = index.get(term) ?? { profiles: [], weights: [] };
      index.set(term, postings);
      own.push({ postings, place: postings.profiles.push(profile) - 1 });
      postings.weights.push(weights[entry] / Math.sqrt(mass));
    });
    return own;
  });

  const products = new Float32Array(profiles.length);
  const pairs = new Set<number>();
  entries.forEach((own, profile) => {
    const met: number[] = [];
    for (const { postings, place } of own) {
      const end = Math.min(postings.profiles.length, place + REACH + 1);
      for (let near = Math.max(0, place - REACH); near < end; near++) {
        if (near === place) continue;
        const other = postings.profiles[near];
        if (products[other] === 0) met.push(other);
        products[other] += postings.weights[place] * postings.weights[near];
      }
    }
    for (const other of takeHighest(met, products)) {
      pairs.add(Math.min(profile, other) * profiles.length + Math.max(profile, other));
    }
  });
  return Array.from(pairs, (pair) => [Math.floor(pair / profiles.length), pair % profiles.length]);
}

/** Those of `met` with the highest products, which are then wiped for the next profile. */
function takeHighest(met: number[], products: Float32Array): number[] {
  const best: number[] = [];
  for (const other of met) {
    let place = best.length;
    while (place > 0 && products[best[place - 1]] < products[other]) place--;
    if (place === MOST_CANDIDATES) continue;
    best.splice(place, 0, other);
    if (best.length > MOST_CANDIDATES) best.pop();
  }
  for (const other of met) products[other] = 0;
  return best;
}
