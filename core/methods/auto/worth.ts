import type { Analysis } from "../../text/analysis.ts";
import { english } from "../../text/languages/english.ts";

// What `auto` adds to its fitted scores, in log-odds. The amounts were chosen by reading summaries.

const IN_ENGLISH = {
  /** Times the logarithm of the chance that a reader takes it for the main news. */
  impression: 1.5,
  /** For cutting all of it to fit. */
  loss: -2.6,
};
/** With no verdicts and no cutter, less is known of how a sentence or its form reads. */
const ELSEWHERE = { impression: 1, loss: -1.8 };

/** How far each judgment of an opening is trusted. */
export function trustIn({ language }: Analysis) {
  return language.rules === english ? IN_ENGLISH : ELSEWHERE;
}

export const OPENING = {
  /** For all of its own headline. */
  headline: 0.6,
  /** A lead that tells again what was read. */
  recap: -3,
  /** For being first, in a report that is looked at for its turn of the story. */
  lead: 0.9,
  /** Times the logarithm of the chance that one from further down is understood alone. */
  understood: 2,
  /** For the first report of a running story. */
  beginning: 0.8,
  /** For each unit of a query's pull. */
  pull: 5,
  newestDay: 0.4,
  /** The newest lead only reacts to what an older report tells. */
  reaction: -1.5,
  /** It looks ahead, from one of the newest reports or from an older one. */
  forecast: -0.4,
  staleForecast: -1,
};

export const FOLLOWING = {
  /** Times the logarithm of its score. */
  importance: 1.2,
  /** For each unit of a query's pull. */
  pull: 1.4,
  /** It is the next sentence of its report. One article was written to be read in order, by someone new to it. */
  neighbour: 1.5,
  inOrder: 2.2,
  /** For telling the main news of one article, when nothing before it has. Both chances are mostly small. */
  news: 40,
  /** Times the logarithm of the share of it that the summary lacks. */
  novelty: 1.3,
  /** For all of its headline, as far as the summary lacks it: the outcome is often there. */
  headline: 2,
  /** When the summary has all of it, and nothing when it lacks half. */
  restates: -4,
  sharesNothing: -0.8,
  otherReport: -2.5,
  /** Another report's lead mostly tells the same again, unless it is of another turn of the story. */
  secondLead: -3.5,
  newTurn: 3,
  /** It would come before the opening, from a report of nearly the same day. */
  displaces: -5,
  /** It looks ahead, from before a report that the summary has. */
  staleForecast: -2,
  loss: -2,
  /** Below this, the last of the room is better left empty. What fills it from other reports is often a repeat. */
  least: -3,
  leastOfSeveral: -1.1,
  /** Where there is room for little more than the opening, it had better stand alone. */
  leastInTeaser: 0.3,
};

export const MANNER = {
  question: -1.2,
  aside: -1.2,
  quotation: -1.8,
  address: -1.4,
  short: -1.8,
  long: -2,
  /** A quotation whose speaker goes on with "But". */
  halfSaid: -5,
};
export const PASSAGE = {
  /** Times the logarithm of the chance that it is no debris. */
  clean: 4,
  /** Several reports have more to offer in its place. */
  cleanOfSeveral: 7,
  /** And of the chance that it is understood in its place. */
  understood: 6,
  /** Its report opens with a "he" or "she" that nothing explains. */
  unexplained: -3,
  /** It opens with a surname that two people have, so a reader may take it for the wrong one's. */
  ambiguous: -8,
  /** It would seem to share the place, year or subject of an earlier sentence, and not the skipped one's. */
  misplaced: -20,
  companion: -0.35,
  correction: -0.9,
  /** An event reads well before its sequel. But a later lead that names the same day mostly tells it again. */
  followUp: 0.6,
  retelling: -2,
  /** For all of its terms, when one sentence that was read has them. */
  familiar: -5,
  /** In an update, for a report on another story. */
  straying: -6,
};

/** A sentence with this share of its headline tells it. */
export const HEADLINE_TOLD = 0.4;
/** Reports of different days tell of different turns of a story when the summary lacks this much of one's lead. */
export const OTHER_NEWS = 0.75;
