import type { Sentence } from "../text/analysis.ts";

/**
 * The sentences by falling score, and in their own order where scores tie. A summary seldom reads
 * far into the ranking, so they are drawn from a binary heap and not sorted.
 */
export function* bestFirst(sentences: Sentence[], scores: Float32Array): Generator<Sentence> {
  const heap = sentences.slice();
  for (let place = (heap.length >> 1) - 1; place >= 0; place--) sink(heap, place, scores);
  while (heap.length > 0) {
    yield heap[0];
    heap[0] = heap[heap.length - 1];
    heap.pop();
    if (heap.length > 1) sink(heap, 0, scores);
  }
}

/** Moves the sentence at `from` down until it is better than both of its children. */
function sink(heap: Sentence[], from: number, scores: Float32Array): void {
  const sentence = heap[from];
  let place = from;
  for (let child = 2 * place + 1; child < heap.length; child = 2 * place + 1) {
    if (child + 1 < heap.length && isBetter(heap[child + 1], heap[child], scores)) child++;
    if (isBetter(sentence, heap[child], scores)) break;
    heap[place] = heap[child];
    place = child;
  }
  heap[place] = sentence;
}

function isBetter(one: Sentence, other: Sentence, scores: Float32Array): boolean {
  return (scores[one.index] - scores[other.index] || other.index - one.index) > 0;
}
