import type { Flaws } from "../clean/flaws.ts";
import { needsPrevious } from "../clean/references.ts";
import type { Model } from "../model/model.ts";
import { addScaled, dot, normalize, project } from "../model/vectors.ts";
import { cohesionBefore } from "../score/cohesion.ts";
import { float32s } from "../scratch.ts";
import { type Analysis, byDocument, type Sentence } from "../text/analysis.ts";
import { sizeOf } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";

/** A document, or a part of one that has a subject of its own. */
export interface Story {
  sentences: Sentence[];
  /** The document's title, if it has one and this is its first story. */
  title: Sentence[];
}

/** Cohesion is weak below this share of its document's mean, and always below `NO_COHESION`. */
const WEAK_SHARE = 0.45;
const NO_COHESION = 0.05;
/** In sentences. A shorter document repeats too few words to show alone where its subject changes. */
const SHORTEST_ROUNDUP = 8;
const SHORTEST_STORY = 2;
/** Below this LSA cosine, the two sides of a gap are about different things. */
const UNRELATED = 0.25;
/** How many sentences on each side are compared. */
const COMPARED = 4;

/** The documents, each cut where a paragraph turns to something unrelated, as in a news roundup. */
export function splitStories(
  analysis: Analysis,
  flaws: Flaws,
  idf: Float32Array,
  model?: Model,
): Story[] {
  // Any two stories may share a "half" or a "12".
  const { traits } = analysis.terms;
  const weights = idf.map((value, term) => (traits[term] & TRAIT.number ? 0 : value));
  const cohesion = cohesionBefore(analysis, weights);
  const titles = new Map(analysis.titles.map((title) => [title.document, [title]]));
  return byDocument(analysis.sentences).flatMap((sentences) => {
    const [{ index, document }] = sentences;
    const own = cohesion.subarray(index, index + sentences.length);
    const starts = storyStarts(analysis, flaws, sentences, own, model);
    return starts.map((start, story) => ({
      sentences: sentences.slice(start, starts[story + 1]),
      title: story === 0 ? (titles.get(document) ?? []) : [],
    }));
  });
}

function storyStarts(
  analysis: Analysis,
  flaws: Flaws,
  sentences: Sentence[],
  cohesion: Float32Array,
  model?: Model,
) {
  const starts = [0];
  const isRoundup = sentences.length >= SHORTEST_ROUNDUP;
  const isUnbroken = sentences.findLastIndex(({ opensParagraph }) => opensParagraph) === 0;
  const mean = cohesion.reduce((sum, value) => sum + value, 0) / cohesion.length;
  const weak = Math.max(NO_COHESION, isRoundup ? mean * WEAK_SHARE : 0);
  for (let gap = 1; gap < sentences.length; gap++) {
    if (!(isUnbroken || sentences[gap].opensParagraph) || cohesion[gap] > weak) continue;
    const before = sentences.slice(Math.max(starts[starts.length - 1], gap - COMPARED), gap);
    const after = sentences.slice(gap, gap + COMPARED);
    // Cohesion sags all around a break, so among gaps that are close together only the lowest counts.
    const isLowest = [gap - 1, gap + 1, gap + 2].every((near) => !(cohesion[near] < cohesion[gap]));
    const isDip =
      Math.min(before.length, after.length) >= SHORTEST_STORY &&
      (isLowest || !(isUnbroken || sentences[gap - 1].opensParagraph));
    const turns = () =>
      model !== undefined &&
      before.some(({ index }) => !flaws[index]) &&
      turnsAway(analysis, model, before, after);
    // Where no paragraph marks a break, words and meaning must both show it.
    const isBreak = isUnbroken
      ? isRoundup && isDip && turns()
      : (isDip && (isRoundup || !model)) || turns();
    if (isBreak) starts.push(gap);
  }
  return starts;
}

/** Whether the paragraph that opens `after` means something else than what comes before it. */
function turnsAway(analysis: Analysis, model: Model, before: Sentence[], after: Sentence[]) {
  if (needsPrevious(analysis, after[0])) return false;
  const length = after.findIndex(({ closesParagraph }) => closesParagraph) + 1 || after.length;
  const paragraph = after.slice(0, length);
  return dot(meaningOf(analysis, model, before), meaningOf(analysis, model, paragraph)) < UNRELATED;
}

function meaningOf(analysis: Analysis, model: Model, sentences: Sentence[]): Float32Array {
  const sum = float32s(model.dimensions);
  for (const sentence of sentences) {
    addScaled(sum, project(analysis, model, sentence), Math.sqrt(sizeOf(sentence)));
  }
  return normalize(sum);
}
