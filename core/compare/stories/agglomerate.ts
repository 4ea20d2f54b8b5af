import { candidatePairs } from "./candidates.ts";
import { joinProfiles, type Profile } from "./profile.ts";
import type { Vocabulary } from "./story-terms.ts";

/** The log-odds that two profiles tell one story. */
export type PairScore = (first: Profile, second: Profile) => number;

/** The log-odds that a pair needs in each round. Sure pairs go first, and sharpen the profiles. */
const ROUNDS = [2, 1, 0, 0, 0];

/**
 * Joins profiles into stories, bottom up and in rounds of falling thresholds (after Monath et al.
 * 2021, "Scalable hierarchical agglomerative clustering"). They must come in order of time.
 */
export function agglomerate(profiles: Profile[], vocabulary: Vocabulary, score: PairScore) {
  let stories = profiles;
  for (const [round, least] of ROUNDS.entries()) {
    const joined = joinPairs(stories, vocabulary, score, least);
    if (joined.length === stories.length && least === ROUNDS[round + 1]) break;
    stories = joined;
  }
  return stories;
}

function joinPairs(profiles: Profile[], vocabulary: Vocabulary, score: PairScore, least: number) {
  const pairs = candidatePairs(profiles)
    .map(([left, right]) => ({ left, right, odds: score(profiles[left], profiles[right]) }))
    .filter(({ odds }) => odds > least)
    .sort((a, b) => b.odds - a.odds);
  const stories = [...profiles];
  /** Per profile: itself, or an earlier one whose story it has joined. */
  const parents = profiles.map((_, index) => index);
  const rootOf = (index: number) => {
    let root = index;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  };
  for (const { left, right } of pairs) {
    const first = Math.min(rootOf(left), rootOf(right));
    const second = Math.max(rootOf(left), rootOf(right));
    if (first === second) continue;
    // A side that has grown since the pair was scored must pass as it is now, or stories would chain.
    const hasGrown = stories[first] !== profiles[left] || stories[second] !== profiles[right];
    if (hasGrown && score(stories[first], stories[second]) <= least) continue;
    stories[first] = joinProfiles(stories[first], stories[second], vocabulary);
    parents[second] = first;
  }
  return stories.filter((_, index) => parents[index] === index);
}
