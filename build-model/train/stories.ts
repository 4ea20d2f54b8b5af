import { agglomerate } from "../../core/compare/stories/agglomerate.ts";
import { compareReports, profilesOf } from "../../core/compare/stories/group.ts";
import type { Profile } from "../../core/compare/stories/profile.ts";
import {
  STORY_WEIGHTS,
  type StoryWeights,
  sameStory,
} from "../../core/compare/stories/same-story.ts";
import type { Model } from "../../core/model/model.ts";
import { tally } from "../evaluate/b-cubed.ts";
import type { LabelledReport, StorySet } from "../story-sets.ts";
import { fitWeights, logisticLoss, roundWeight } from "./fit.ts";
import { emptyRows, probe, type Rows } from "./rows.ts";
import { dayBatches } from "./story-batches.ts";

type Batch = ReturnType<typeof batchOf>;

const NAMES = Object.keys(STORY_WEIGHTS);
const FIRST_GUESS = { ...named(NAMES.map(() => 0)), bias: -8, termsOfAveragePair: 18 };
const PASSES = 3;
/** Pairs with lower log-odds are far from any decision, and teach nothing about it. */
const HOPELESS = -3.5;
const SEED = 1;

/**
 * Fits the pair score of `groupStories`. Which pairs it is asked about depends on its own earlier
 * answers, so each pass groups with the last weights and learns from the pairs that came up
 * (DAgger: Ross et al. 2011).
 */
export function trainStories(sets: StorySet[], model: Model): StoryWeights {
  // Each list of batches counts the same, however many pairs it gives.
  const lessons = sets.flatMap(({ fitting }) => [
    [batchOf(fitting, model)],
    // Most languages have no model, so every fourth batch does without.
    dayBatches(fitting, SEED).map((day, place) => batchOf(day, place % 4 ? model : undefined)),
  ]);
  let weights = FIRST_GUESS;
  let rows = emptyRows();
  for (let pass = 0; pass < PASSES; pass++) {
    // What the first guess came across is forgotten.
    if (pass === 1) rows = emptyRows();
    for (const batches of lessons) {
      const count = batches.reduce((sum, batch) => sum + addPairs(batch, weights, rows), 0);
      for (let row = 0; row < count; row++) rows.importance.push(1 / count);
    }
    weights = named(fitWeights(rows, logisticLoss));
  }
  return weights;
}

function named(values: number[]): StoryWeights {
  const entries = NAMES.map((name, place) => [name, roundWeight(values[place], 3)]);
  return Object.fromEntries(entries);
}

function batchOf(reports: LabelledReport[], model?: Model) {
  const sorted = reports.toSorted(compareReports);
  return { stories: sorted.map(({ story }) => story), ...profilesOf(sorted, "en", model) };
}

/** Groups a batch, adds the pairs that were scored on the way, and returns their number. */
function addPairs({ profiles, vocabulary, stories }: Batch, weights: StoryWeights, rows: Rows) {
  const before = rows.labels.length;
  agglomerate(profiles, vocabulary, (first, second) => {
    const score = (candidate: StoryWeights) => sameStory(first, second, vocabulary, candidate);
    const odds = score(weights);
    if (odds > HOPELESS) {
      rows.features.push(...probe(STORY_WEIGHTS, (unit) => [score(unit)]));
      rows.labels.push(shareOfTruePairs(first, second, stories));
    }
    return odds;
  });
  return rows.labels.length - before;
}

function shareOfTruePairs(first: Profile, second: Profile, stories: string[]): number {
  const counts = tally(first.members.map((member) => stories[member]));
  const pairs = second.members.reduce((sum, member) => sum + (counts.get(stories[member]) ?? 0), 0);
  return pairs / first.members.length / second.members.length;
}
