import { tellingness } from "../model/rarity.ts";
import { normalize } from "../model/vectors.ts";
import type { Query } from "../score/query.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Analysis } from "../text/analysis.ts";
import { TRAIT } from "../text/traits.ts";
import { isAnswered } from "./answered.ts";
import type { Story } from "./stories.ts";

/** A story whose match has this share of the best one's is a seed of the topic. */
const NEAR_BEST = 0.75;
/** Other stories join by the TF-IDF cosine of their vocabulary to that of the seeds. */
const COSINE = { sameEvents: 0.25, related: 0.15, relatedWithHint: 0.08 };
/** Matching half as well as the best is such a hint, and so is sharing a document with a seed. */
const HINTING_MATCH = 0.5;
/** Past this, using a term more often does not make a story more about it. */
const MOST_USES = 6;

export interface MatchingStories {
  /** Those that match the query, or tell of the same events as those that do. */
  matching: Story[];
  /** Those that only touch on them. */
  related: Story[];
}

export function findStories(
  analysis: Analysis,
  stories: Story[],
  query: Query,
  idf: Float32Array,
): MatchingStories {
  const matches = stories.map(({ sentences, title }) => query.matchStory(sentences, title));
  if (!isAnswered(analysis, stories, matches, query)) return { matching: [], related: [] };

  const strengths = matches.map(({ exact, meaning }) => Math.min(1, exact) + meaning);
  const best = strengths.reduce((most, strength) => Math.max(most, strength), 0);
  const isSeed = strengths.map((strength) => strength >= best * NEAR_BEST);
  if (!isSeed.includes(false)) return { matching: stories, related: [] };

  const cosines = cosinesToSeeds(analysis, stories, isSeed, idf);
  const documentOf = ({ sentences }: Story) => sentences[0].document;
  const seedDocuments = new Set(stories.filter((_, story) => isSeed[story]).map(documentOf));
  const found: MatchingStories = { matching: [], related: [] };
  stories.forEach((story, index) => {
    const hasHint =
      strengths[index] >= best * HINTING_MATCH || seedDocuments.has(documentOf(story));
    if (isSeed[index] || cosines[index] >= COSINE.sameEvents) found.matching.push(story);
    else if (cosines[index] >= (hasHint ? COSINE.relatedWithHint : COSINE.related))
      found.related.push(story);
  });
  return found;
}

function cosinesToSeeds(
  analysis: Analysis,
  stories: Story[],
  isSeed: boolean[],
  idf: Float32Array,
) {
  const counts = int32s(analysis.terms.count);
  const profiles = stories.map((story) => profileOf(analysis, story, idf, counts));
  const centroid = float32s(analysis.terms.count);
  for (const { terms, weights } of profiles.filter((_, story) => isSeed[story])) {
    for (let entry = 0; entry < terms.length; entry++) centroid[terms[entry]] += weights[entry];
  }
  normalize(centroid);
  return profiles.map(({ terms, weights }) =>
    terms.reduce((sum, term, entry) => sum + centroid[term] * weights[entry], 0),
  );
}

/** A story as a sparse unit TF-IDF vector. `counts` is all zeros before and after. */
function profileOf(
  { bags, terms: { traits } }: Analysis,
  story: Story,
  idf: Float32Array,
  counts: Int32Array,
) {
  const terms: number[] = [];
  for (const { firstEntry, endEntry } of [...story.title, ...story.sentences]) {
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const term = bags.terms[entry];
      if (!(traits[term] & TRAIT.number) && counts[term]++ === 0) terms.push(term);
    }
  }
  const weights = float32s(terms.length);
  terms.forEach((term, entry) => {
    weights[entry] = Math.min(counts[term], MOST_USES) * tellingness(idf[term]);
    counts[term] = 0;
  });
  return { terms, weights: normalize(weights) };
}
