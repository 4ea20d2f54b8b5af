import type { Sentence } from "../text/analysis.ts";
import type { Draft } from "./draft.ts";
import type { Passage } from "./passage.ts";

const DEFAULT_LAMBDA = 0.7;
/** Wei's first step keeps the K most relevant; here K is this many for each sentence wanted. */
export const MMR_CHOICES = 5;

/** Of what earlier pools gave, this many are compared, so that a long summary's cost stays linear. */
const REMEMBERED = 80;

export interface MmrProblem<Item> {
  relevanceOf(item: Item): number;
  similarityOf(first: Item, second: Item): number;
  lambda: number;
}

/**
 * Maximal marginal relevance (Wei, equation 5): offers the items to `take`, each time the one with
 * the highest λ·relevance − (1 − λ)·(highest similarity to those taken). `isOpen` says whether an
 * item could still be taken.
 */
export function takeByMmr<Item>(
  items: Item[],
  { relevanceOf, similarityOf, lambda }: MmrProblem<Item>,
  take: (item: Item) => boolean,
  isOpen: (item: Item) => boolean = () => true,
  takenBefore: Item[] = [],
): void {
  const taken = [...takenBefore];
  const waiting = items.map((item) => ({
    item,
    reward: lambda * relevanceOf(item),
    overlap: 0,
    compared: 0,
  }));
  const scoreOf = ({ reward, overlap }: (typeof waiting)[number]) =>
    reward - (1 - lambda) * overlap;
  while (waiting.length > 0) {
    const best = waiting.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
    // Scores only fall, so similarities are worked out for the leader alone, until it stays ahead.
    if (best.compared < taken.length && isOpen(best.item)) {
      best.overlap = Math.max(best.overlap, similarityOf(best.item, taken[best.compared++]));
      continue;
    }
    waiting.splice(waiting.indexOf(best), 1);
    if (take(best.item)) taken.push(best.item);
  }
}

/** A `Ranking`'s `select` for any method that ends in MMR. */
export function mmrSelector(
  relevance: Float32Array,
  similarityOf: (first: Sentence, second: Sentence) => number,
  lambda = DEFAULT_LAMBDA,
) {
  const problem: MmrProblem<Passage> = {
    relevanceOf: ({ anchor }) => relevance[anchor.index],
    similarityOf: (first, second) => similarityOf(first.anchor, second.anchor),
    lambda,
  };
  return (pool: Passage[], draft: Draft) =>
    takeByMmr(
      pool,
      problem,
      (passage) => draft.offer(passage),
      (passage) => draft.fits(passage),
      draft.passages.slice(-REMEMBERED),
    );
}
