import type { Flaws } from "../clean/flaws.ts";
import type { Sentence } from "../text/analysis.ts";
import { chronology, daysBetween } from "./chronology.ts";
import { mayGiveToll } from "./figures.ts";
import { type Relation, relate, strongest } from "./relation.ts";
import { SentenceIndex } from "./sentence-index.ts";
import { type Modelled, stateSearch } from "./states.ts";

/** A later report's sentence, which a summary must have if it has the earlier one. */
export interface Successor {
  sentence: Sentence;
  relation: Relation;
  /** What must come with it, where it is not known which sentence holds the turn. */
  rest?: Sentence[];
}

/** A toll may share no word with the one that it updates, so this many of the latest are tried. */
const LATEST_TOLLS = 3;

/** Returns a search for the latest report's word on what a sentence states. */
export function successorSearch(analysis: Modelled, flaws: Flaws, story: Sentence[]) {
  const { documents, sentences } = analysis;
  const order = chronology(documents);
  const index = new SentenceIndex(analysis, sentences);
  const byTime = (a: Sentence, b: Sentence) => order[a.document] - order[b.document];
  const inTime = sentences.filter(({ index }) => !flaws[index]).sort(byTime);
  const followers = inTime.filter(({ document }) => order[document] > 0);
  for (const sentence of followers) index.add(sentence);
  const tolls = followers
    .filter(mayGiveToll)
    .sort((a, b) => order[b.document] - order[a.document])
    .slice(0, LATEST_TOLLS);
  const isDated = new Set(documents.flatMap(({ time }) => time ?? [])).size > 1;
  const findTurn = isDated ? stateSearch(analysis, inTime, story.toSorted(byTime)) : undefined;

  return (earlier: Sentence): Successor | undefined => {
    const isLater = ({ document }: Sentence) => order[document] > order[earlier.document];
    const isNewer = ({ document }: Sentence) =>
      daysBetween(documents[earlier.document], documents[document]) > 0;
    const near = index.nearest(earlier, isLater);
    if (mayGiveToll(earlier)) near.push(...tolls.filter(isLater));
    let latest: Successor | undefined;
    for (const sentence of near) {
      const relation = relate(analysis, earlier, sentence);
      // The order of a request settles a conflict, but only a date makes one wording the better.
      if (relation === "unrelated" || (relation === "alike" && !isNewer(sentence))) continue;
      const lead = latest ? order[sentence.document] - order[latest.sentence.document] : 1;
      const isCloser = latest && strongest(latest.relation, relation) !== latest.relation;
      if (lead > 0 || (lead === 0 && isCloser)) latest = { sentence, relation };
    }
    if (latest) return latest.relation === "repeat" ? undefined : latest;
    const [sentence, ...rest] = findTurn?.(earlier) ?? [];
    return sentence && { sentence, relation: "amendment", rest };
  };
}
