import { cohesionBefore } from "../score/cohesion.ts";
import { type Analysis, byDocument, type Sentence } from "../text/analysis.ts";

/** A document, or a part of one that has a subject of its own. */
export interface Story {
  sentences: Sentence[];
  /** The document's title, if it has one and this is its first story. */
  title: Sentence[];
}

/** Cohesion is weak below this share of its document's mean, and always below `NO_COHESION`. */
const WEAK_SHARE = 0.45;
const NO_COHESION = 0.05;
/** In sentences. A shorter document repeats too few words to show where its subject changes. */
const SHORTEST_ROUNDUP = 8;
const SHORTEST_STORY = 2;

/** The documents, each cut where a paragraph turns to something unrelated, as in a news roundup. */
export function splitStories(analysis: Analysis, idf: Float32Array): Story[] {
  const cohesion = cohesionBefore(analysis, idf);
  const titles = new Map(analysis.titles.map((title) => [title.document, [title]]));
  return byDocument(analysis.sentences).flatMap((sentences) => {
    const [{ index, document }] = sentences;
    const starts = storyStarts(sentences, cohesion.subarray(index, index + sentences.length));
    return starts.map((start, story) => ({
      sentences: sentences.slice(start, starts[story + 1]),
      title: story === 0 ? (titles.get(document) ?? []) : [],
    }));
  });
}

function storyStarts(sentences: Sentence[], cohesion: Float32Array): number[] {
  const starts = [0];
  if (sentences.length < SHORTEST_ROUNDUP) return starts;
  const mean = cohesion.reduce((sum, value) => sum + value, 0) / cohesion.length;
  const weak = Math.max(NO_COHESION, mean * WEAK_SHARE);
  for (let gap = SHORTEST_STORY; gap <= sentences.length - SHORTEST_STORY; gap++) {
    if (!sentences[gap].opensParagraph || cohesion[gap] > weak) continue;
    // Among one-sentence paragraphs cohesion sags all around a break, so only the lowest counts.
    const isLowest = [gap - 1, gap + 1, gap + 2].every((near) => !(cohesion[near] < cohesion[gap]));
    const isLongEnough = gap - starts[starts.length - 1] >= SHORTEST_STORY;
    if (isLongEnough && (isLowest || !sentences[gap - 1].opensParagraph)) starts.push(gap);
  }
  return starts;
}
