// What `auto` adds to its fitted scores, in log-odds. The amounts were chosen by reading summaries.

export const OPENING = {
  /** Readers forgive a lead more than they do a sentence from further down, unless it sets a scene
   * or tells again what they have read. */
  lead: 0.9,
  scene: 0.2,
  recap: -1.5,
  /** Times what a reader holds against one from further down, which nothing can explain. */
  stumbles: 1.8,
  /** For all of its own headline. */
  headline: 1,
  /** For the first report of a running story. */
  beginning: 0.8,
  /** For each unit of a query's pull. */
  pull: 3.5,
  newestDay: 0.4,
  /** It looks ahead, from an older report. */
  staleForecast: -1,
  /** For cutting all of it to fit. */
  loss: -1.8,
};

export const FOLLOWING = {
  /** Times the logarithm of its score. */
  importance: 0.8,
  /** For each unit of a query's pull. */
  pull: 0.8,
  /** It is the next sentence of its report. One article with no query was written to be read in order. */
  neighbour: 0.5,
  inOrder: 1.5,
  /** Times the logarithm of the share of it that the summary lacks. */
  novelty: 1.3,
  /** For all of its headline, as far as the summary lacks it: the outcome is often there. */
  headline: 1.2,
  /** When the summary has all of it, and nothing when it lacks half. */
  restates: -4,
  sharesNothing: -0.8,
  otherReport: -0.9,
  /** Another report's lead mostly tells the same again, unless it is of another turn of the story. */
  secondLead: -1.7,
  newTurn: 1.8,
  /** It would come before the opening, from a report of nearly the same day. */
  displaces: -1.5,
  /** It looks ahead, from before a report that the summary has. */
  staleForecast: -2,
  loss: -2,
  /** Below this, the last of the room is better left empty. */
  least: -1.8,
  /** Where there is room for little more than the opening, it had better stand alone. */
  leastInTeaser: 0.3,
};

/** For what a sentence takes for granted; and for that when it is the sentence's subject. */
export const STRANGER = { surname: -1.5, name: -0.25, thing: -0.45 };
export const SUBJECT = { surname: -1.5, name: -0.8, thing: -1 };
/** For what only its own neighbour makes sense of. */
export const OUT_OF_PLACE = { backward: -0.6, pointing: -0.8, pronoun: -0.3, speaker: -2 };
export const MANNER = {
  question: -1.2,
  aside: -1.2,
  quotation: -0.6,
  address: -1.4,
  short: -1.8,
  long: -2,
  tenseless: -2.8,
  label: -2.5,
  seam: -2,
  garbled: -3.5,
  /** A quotation whose speaker goes on with "But". */
  halfSaid: -3,
};
export const PASSAGE = {
  companion: -0.35,
  correction: -0.9,
  /** For all of its terms, when one sentence that was read has them. */
  familiar: -3.2,
  /** In an update, for a report on another story. */
  straying: -6,
};

/** A sentence with this share of its headline tells it. */
export const HEADLINE_TOLD = 0.4;
/** Reports of different days tell of different turns of a story when the summary lacks this much of one's lead. */
export const OTHER_NEWS = 0.75;
