import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { daysApart } from "./chronology.ts";
import { sideOf } from "./difference.ts";
import { TfIdf } from "./tf-idf.ts";

// What happened can be undone too: a conviction is quashed, a death denied, a suspect cleared. No
// words mark all such turns, but a report that has one mostly leads with it. So an old lead is
// followed by the latest lead on its subject, unless that is known for a mere reaction.

/** TF-IDF cosines of two leads. It takes more where a query leaves the later report out of the story. */
const SAME_SUBJECT = { inStory: 0.15, offTopic: 0.3 };
/** Below this chance that it tells its report's news, a lead is a scene, a caption or an aside. */
const LEAST_NEWS = 0.1;

export type Weighted = Analysis & { idf: Float32Array; story: Sentence[] };

/**
 * Returns a search for the lead that follows up another: of the latest date's leads on its subject,
 * the one that is most like it. The `leads` are in the order of time.
 */
export function followUpSearch(
  analysis: Weighted,
  leads: Sentence[],
  chanceOfNews: (lead: Sentence) => number,
) {
  const space = new TfIdf(analysis, analysis.idf);
  const inStory = new Set(analysis.story.map(({ document }) => document));
  const isBefore = (first: Sentence, second: Sentence) => daysApart(analysis, first, second) > 0;
  const mayUndo = (earlier: Sentence, lead: Sentence, cosine: number) =>
    cosine > SAME_SUBJECT[inStory.has(lead.document) ? "inStory" : "offTopic"] &&
    !differInNames(analysis, earlier, lead) &&
    !isReaction(analysis, lead) &&
    chanceOfNews(lead) > LEAST_NEWS;

  return (earlier: Sentence): Sentence | undefined => {
    if (!leads.includes(earlier)) return undefined;
    let closest: { lead: Sentence; cosine: number } | undefined;
    for (const lead of leads.filter((other) => isBefore(earlier, other)).reverse()) {
      if (closest && isBefore(lead, closest.lead)) break;
      const cosine = space.cosine(earlier, lead);
      // Of copies, the first is the one that a summary would have anyway.
      if (cosine >= (closest?.cosine ?? 0) && mayUndo(earlier, lead, cosine))
        closest = { lead, cosine };
    }
    return closest?.lead;
  };
}

export function isReaction({ language }: Analysis, lead: Sentence): boolean {
  return language.rules.reaction?.test(textOf(lead)) ?? false;
}

/** The same is said of Apple and of Tesla. */
function differInNames(analysis: Analysis, one: Sentence, other: Sentence): boolean {
  return sideOf(analysis, one, other).isOnlyNames && sideOf(analysis, other, one).isOnlyNames;
}
