import type { Analysis, Sentence } from "../text/analysis.ts";
import { sizeOf } from "../text/bags.ts";

/** The share of its own headline's terms that a sentence has, counting only the `wanted` ones. */
export function headlineShare(
  { titles, bags }: Analysis,
  sentence: Sentence,
  wanted: (term: number) => boolean = () => true,
): number {
  // Mostly each document has a title, or none has.
  const guess = titles.at(sentence.document);
  const title =
    guess?.document === sentence.document
      ? guess
      : titles.find(({ document }) => document === sentence.document);
  if (!title) return 0;
  let held = 0;
  for (let word = title.firstEntry; word < title.endEntry; word++) {
    let entry = sentence.firstEntry;
    while (entry < sentence.endEntry && bags.terms[entry] !== bags.terms[word]) entry++;
    if (entry < sentence.endEntry && wanted(bags.terms[word])) held++;
  }
  return held / (sizeOf(title) || 1);
}
