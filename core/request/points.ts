import type { SummarySentence } from "./result.ts";

/** A summary's sentences by bullet. On its own, the second of "These claims are false:" would pass for news. */
export function pointsOf<Shown extends SummarySentence>(sentences: Shown[]): Shown[][] {
  const points: Shown[][] = [];
  for (const sentence of sentences) {
    const point = sentence.continues && points.at(-1);
    if (point) point.push(sentence);
    else points.push([sentence]);
  }
  return points;
}
