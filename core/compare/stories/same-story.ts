// The pair score: a logistic regression that says whether two profiles tell one story.
import { dot } from "../../model/vectors.ts";
import { DAY } from "../../time.ts";
import type { Profile } from "./profile.ts";
import type { Vocabulary } from "./story-terms.ts";
import fitted from "./story-weights.json" with { type: "json" };

export type StoryWeights = typeof fitted;

/** Fitted by `gistwire train`, and the same for every language. */
export const STORY_WEIGHTS: StoryWeights = fitted;

/** The logarithm of the number of terms in a full article's opening, and in a headline. */
const DETAIL = { article: 4.5, headline: 2 };
const TEASER_BREVITY = 0.25;
/** Keeps a profile with hardly any names from seeming to share all of them. */
const FEW_NAMES = 0.02;

/** The log-odds that two profiles tell one story. Each line of the sum defines a feature. */
export function sameStory(
  first: Profile,
  second: Profile,
  vocabulary: Vocabulary,
  weights: StoryWeights,
): number {
  const shared = overlapOf(first, second, vocabulary);
  const lengths = Math.sqrt(first.mass * second.mass);
  // Square roots of cosines, since the first few shared words say more than the next few.
  const terms = Math.sqrt(shared.product / lengths);
  const names = Math.sqrt(shared.nameProduct / lengths);
  const meanings = first.meaningLength * second.meaningLength;
  const namesHeld = Math.max(
    shared.firstNames / (first.nameMass + FEW_NAMES * first.mass),
    shared.secondNames / (second.nameMass + FEW_NAMES * second.mass),
  );
  const otherNames = Math.min(
    (first.nameMass - shared.firstNames) / first.mass,
    (second.nameMass - shared.secondNames) / second.mass,
  );
  const sizes = first.members.length * second.members.length;
  const smaller = Math.log(Math.min(first.members.length, second.members.length));
  const larger = Math.log(sizes) - smaller;
  const bothBrief = Math.min(brevityOf(first), brevityOf(second));
  const isDated = first.dated > 0 && second.dated > 0;
  const days = daysBetween(first, second);
  return (
    weights.bias +
    weights.terms * terms +
    weights.termsOfAveragePair * Math.sqrt(shared.product / sizes) +
    weights.strongestTerm * Math.sqrt(shared.strongest / lengths) +
    weights.names * names +
    weights.otherNames * otherNames +
    weights.otherNamesSameWords * otherNames * terms +
    weights.otherNamesBrief * otherNames * terms * bothBrief +
    weights.namesHeld * namesHeld +
    (meanings > 0
      ? (weights.meaning * dot(first.meaning, second.meaning)) / meanings
      : weights.noModel) +
    weights.oneBrief * Math.max(brevityOf(first), brevityOf(second)) +
    weights.bothBrief * bothBrief +
    weights.bothBriefTerms * bothBrief * terms +
    weights.smallerSize * smaller +
    weights.smallerSizeBrief * smaller * bothBrief +
    weights.largerSizeBrief * larger * bothBrief +
    weights.undated * Number(!isDated) +
    weights.daysApart * (days / (days + 2)) +
    weights.weeksApart * (days / (days + 30))
  );
}

/** Whether both are of one day, and at least one is a full article. */
export function areOneDaysArticles(first: Profile, second: Profile): boolean {
  return (
    Math.min(brevityOf(first), brevityOf(second)) < TEASER_BREVITY && daysBetween(first, second) < 1
  );
}

/** 0 when either has no date. */
function daysBetween(first: Profile, second: Profile): number {
  return Math.abs(first.times / first.dated - second.times / second.dated) / DAY || 0;
}

/** 0 for full articles, and about 1 for bare headlines. */
function brevityOf({ detail, members }: Profile): number {
  return Math.max(0, DETAIL.article - detail / members.length) / (DETAIL.article - DETAIL.headline);
}

/** Sums over the terms that both hold. `firstNames` is the part of the first's `nameMass` in them. */
function overlapOf(first: Profile, second: Profile, { isName }: Vocabulary) {
  let product = 0;
  let strongest = 0;
  let nameProduct = 0;
  let firstNames = 0;
  let secondNames = 0;
  for (let left = 0, right = 0; left < first.terms.length && right < second.terms.length; ) {
    const term = first.terms[left];
    if (term < second.terms[right]) left++;
    else if (term > second.terms[right]) right++;
    else {
      const own = first.weights[left++];
      const other = second.weights[right++];
      product += own * other;
      strongest = Math.max(strongest, own * other);
      nameProduct += isName[term] * own * other;
      firstNames += isName[term] * own * own;
      secondNames += isName[term] * other * other;
    }
  }
  return { product, strongest, nameProduct, firstNames, secondNames };
}
