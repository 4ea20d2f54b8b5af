import type { Flaws } from "../clean/flaws.ts";
import { byDocument, type Sentence } from "../text/analysis.ts";
import { chronology, daysApart } from "./chronology.ts";
import { mayGiveToll } from "./figures.ts";
import { FollowUps, type Weighted } from "./follow-ups.ts";
import { type Relation, relate, strongest } from "./relation.ts";
import { SentenceIndex } from "./sentence-index.ts";
import { type Modelled, stateSearch } from "./states.ts";

/** A sentence with later news, which a summary must have if it has the earlier one. */
export interface Successor {
  sentence: Sentence;
  /** An opening that only follows up the earlier one may be `unrelated` in its words. */
  relation: Relation;
  /** What must come with it, where it is not known which sentence holds the turn. */
  rest?: Sentence[];
}

/** A toll may share no word with the one that it updates, so this many of the latest are tried. */
const LATEST_TOLLS = 3;

/** Returns a search for the latest report's word on what a sentence states. */
export function successorSearch(
  analysis: Modelled & Weighted,
  flaws: Flaws,
  chanceOfNews: (lead: Sentence) => number,
): (earlier: Sentence) => Successor | undefined {
  const { documents, sentences, story } = analysis;
  const order = chronology(documents);
  const byTime = (a: Sentence, b: Sentence) => order[a.document] - order[b.document];
  const inTime = sentences.filter(({ index }) => !flaws[index]).sort(byTime);
  const findRestatement = restatementSearch(analysis, inTime, order);
  const isDated = new Set(documents.flatMap(({ time }) => time ?? [])).size > 1;
  const reports = isDated ? byDocument(inTime) : undefined;
  const findTurn = reports && stateSearch(analysis, reports, story.toSorted(byTime));
  const followUps = reports && new FollowUps(analysis, reports, chanceOfNews);

  return (earlier) => {
    const restated = findRestatement(earlier);
    if (restated && restated.relation !== "repeat") return restated;
    const [turn, ...rest] = (!restated && findTurn?.(earlier)) || [];
    if (turn) return { sentence: turn, relation: "amendment", rest };
    // A report that overturns an event may well repeat it too, below its lead.
    const sentence = followUps?.of(earlier);
    if (!sentence) return undefined;
    if (sentence.document === earlier.document) return { sentence, relation: "unrelated" };
    const relation = relate(analysis, earlier, sentence);
    return relation === "repeat" ? undefined : { sentence, relation };
  };
}

/** Returns a search for the latest report's sentence that is related to another by its words. */
function restatementSearch(analysis: Modelled, inTime: Sentence[], order: number[]) {
  const index = new SentenceIndex(analysis, analysis.sentences);
  const followers = inTime.filter(({ document }) => order[document] > 0);
  for (const sentence of followers) index.add(sentence);
  const tolls = followers
    .filter(mayGiveToll)
    .sort((a, b) => order[b.document] - order[a.document])
    .slice(0, LATEST_TOLLS);

  return (earlier: Sentence): Successor | undefined => {
    const isLater = ({ document }: Sentence) => order[document] > order[earlier.document];
    const isNewer = (sentence: Sentence) => daysApart(analysis, earlier, sentence) > 0;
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
    return latest;
  };
}
