import { TfIdf } from "../compare/tf-idf.ts";
import { earliness } from "../model/frequency.ts";
import type { Model } from "../model/model.ts";
import { tellingnessOfTerms } from "../model/rarity.ts";
import { dot, project, projectTerms, rowCosine, rowDot } from "../model/vectors.ts";
import { int32s } from "../scratch.ts";
import type { Analysis } from "../text/analysis.ts";
import { bagOf } from "../text/bags.ts";
import { ABSENT } from "../text/key-table.ts";
import { TRAIT } from "../text/traits.ts";
import type { Story } from "./stories.ts";
import type { Topic } from "./topic.ts";
import { CUT_OFF, type Input, weigh, weightsFor } from "./weights.ts";

type Features = ReturnType<typeof featuresOf>[number];

/**
 * Whether each story is about the topic. The best one must pass the cut-off by itself, which is
 * harder the larger the `crowd` that it was picked from. The rest are scored again beside it.
 */
export function areAbout(input: Input, topic: Topic, stories: Story[], crowd: number): boolean[] {
  // A query that only excludes, or only quotes common words, is met by all that it admits.
  if (topic.terms.length === 0) return stories.map(() => true);
  const weights = weightsFor(input).relevance;
  if (stories.length === 1 && input.model) {
    // Meaning only ever counts for a story, so one that passes on its words can do without its cost.
    const [literal] = featuresOf({ ...input, model: undefined }, topic, stories, crowd);
    if (weigh(literal, weights) >= CUT_OFF) return [true];
  }
  const features = featuresOf(input, topic, stories, crowd);
  const scores = features.map((own) => weigh(own, weights));
  const best = scores.reduce((first, score, story) => (score > scores[first] ? story : first), 0);
  if (stories.length < 2 || scores[best] < CUT_OFF) return scores.map((score) => score >= CUT_OFF);
  const widen = (found: boolean[]) =>
    besideBest(
      input,
      topic,
      stories,
      features,
      best,
      stories.filter((_, story) => found[story]),
    ).map((own, story) => found[story] || weigh(own, weights) >= CUT_OFF);
  // A running story has more sides than its best report, so what that lets in has a say too.
  return widen(widen(stories.map((_, story) => story === best)));
}

export function featuresOf(input: Input, topic: Topic, stories: Story[], crowd: number) {
  const { analysis, model } = input;
  const meaning = meaningOf(input, topic);
  const total = topic.terms.reduce((sum, { weight }) => sum + weight, 0);
  const plainWords = topic.terms.filter(({ isName }) => !isName).length;
  return stories.map((story) => {
    const vector = model && project(analysis, model, story);
    const terms = evidenceIn(input, topic, story, vector);
    const mean = (value: (term: Evidence) => number) =>
      terms.reduce((sum, term) => sum + term.weight * value(term), 0) / total;
    // A story on another event can have all of a query's names, so its other words count apart.
    const meanOfWords = (value: (term: Evidence) => number) =>
      terms.reduce((sum, term) => sum + (term.isName ? 0 : value(term) / plainWords), 0);
    const early = mean((term) => term.early);
    const words = plainWords > 0 ? meanOfWords((term) => Math.sqrt(term.early)) : early;
    return {
      bias: 1,
      crowd: Math.log(crowd),
      early,
      words,
      earlyWithWords: early * (words + meanOfWords((term) => term.implied)),
      rarity: Math.log1p(total * early),
      heldByChance: mean((term) => Math.sign(term.early)) * Math.log(story.lines.length),
      missingNames: mean((term) => Number(term.isName && term.early === 0)),
      synonyms: mean((term) => term.implied ** 2),
      meaning: vector ? Math.max(0, dot(meaning, vector)) : 0,
    };
  });
}

/** What a story has of one of the query's terms. */
interface Evidence {
  weight: number;
  isName: boolean;
  /** 1 when the heading or lead has it, less the later it first comes, and 0 when it never does. */
  early: number;
  /** For one that never comes: the mean of its LSA cosines to the story and to its nearest word. */
  implied: number;
}

function evidenceIn(input: Input, topic: Topic, story: Story, vector?: Float32Array): Evidence[] {
  const { analysis, model } = input;
  const held = story.lines.map(topic.heldBy);
  return topic.terms.map(({ term, bit, weight, isName }) => {
    const first = held.findIndex((bits) => bits & bit);
    const early = first < 0 ? 0 : earliness(Math.max(0, first - story.lead));
    const row = analysis.terms.rows[term];
    const near =
      model && vector && first < 0 && row !== ABSENT ? Math.max(0, rowDot(model, row, vector)) : 0;
    const synonym = model && near > 0 ? nearestInOpening(analysis, model, topic, story, row) : 0;
    return { weight, isName, early, implied: Math.sqrt(near * synonym) };
  });
}

/** The features of each story once the best is known: a report of the same events shares its words. */
export function besideBest(
  { analysis, idf }: Input,
  topic: Topic,
  stories: Story[],
  features: Features[],
  best: number,
  found = [stories[best]],
) {
  const weights = tellingnessOfTerms(idf);
  for (const { term } of topic.terms) weights[term] = 0;
  const space = new TfIdf(analysis, weights);
  const vector = space.vectorOf(found);
  return features.map((own, story) => {
    // Beside a story that has the query's own words, a like meaning proves little.
    const trust = 1 - Math.max(0, features[best].early - own.early);
    return {
      ...own,
      crowd: 0,
      meaning: own.meaning * trust,
      synonyms: own.synonyms * trust,
      besideBest: 1,
      likeBest: space.cosineTo(vector, stories[story]),
    };
  });
}

/** The topic's unit vector in the model's space, which has no dimensions when there is no model. */
export function meaningOf({ analysis, model }: Input, { terms }: Topic): Float32Array {
  if (!model) return new Float32Array();
  const counts = int32s(analysis.terms.count);
  for (const { term } of terms) counts[term] = 1;
  return projectTerms(analysis, model, counts);
}

/** The lines that are searched for a synonym end with this many sentences of the story. */
const OPENING_SENTENCES = 3;

/** The highest LSA cosine of a row to a term of the story's opening: "vaccine" for "immunization". */
function nearestInOpening(
  analysis: Analysis,
  model: Model,
  topic: Topic,
  story: Story,
  row: number,
): number {
  const { rows, traits } = analysis.terms;
  let nearest = 0;
  for (const line of story.lines.slice(0, story.lead + OPENING_SENTENCES)) {
    for (const term of bagOf(analysis.bags, line)) {
      // Words such as "tweeted" lie near any recent news.
      if (rows[term] === ABSENT || traits[term] & TRAIT.reporting) continue;
      const cosine = rowCosine(model, row, rows[term]);
      if (cosine > nearest && !topic.terms.some((own) => own.term === term)) nearest = cosine;
    }
  }
  return nearest;
}
