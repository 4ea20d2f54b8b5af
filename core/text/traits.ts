/** What a language's rules know about a word. A word can have several traits. */
export const TRAIT = {
  /** Carries grammar, not content. */
  stop: 1 << 0,
  /** An abbreviation that stands before a name, and so never ends a sentence: "Dr." */
  title: 1 << 1,
  /** An abbreviation that may end a sentence: "Inc." */
  abbreviation: 1 << 2,
  /** An abbreviation only when a number follows: "No. 5". */
  beforeNumber: 1 << 3,
  /** Attributes speech: "said". */
  reporting: 1 << 4,
  /** Stands for a person who was named earlier: "she". */
  personal: 1 << 5,
  /** Points back, unless its own sentence gave it something to point at: "they", "this". */
  pointing: 1 << 6,
  /** Ties the sentence that it opens to the one before: "however". */
  connective: 1 << 7,
  /** The writer or the reader: "I", "you". */
  speaker: 1 << 8,
  negation: 1 << 9,
  number: 1 << 10,
  weekday: 1 << 11,
  /** Makes a date of a number or a pointing word: "3 March", "this week". */
  calendar: 1 << 12,
  /** Words for one and the same count, in any phrasing: "killed", "dead", "toll". */
  deaths: 1 << 13,
  injuries: 1 << 14,
  /** A reason to try the language's `boilerplate` patterns on the sentence. */
  boilerplateHint: 1 << 15,
  /** Wei's cue words, for and against a sentence. */
  positiveCue: 1 << 16,
  negativeCue: 1 << 17,
  /** A stop word that is a name when written in capitals: "US", "WHO". */
  acronym: 1 << 18,
  /** A noun that "he" or "she" can stand for. */
  person: 1 << 19,
  /** A pointing word that does so wherever it stands before the first noun: "Under this plan". */
  demonstrative: 1 << 20,
  /** A stop word that holds a plain statement together, as opposed to "while" or "just". */
  basic: 1 << 21,
  /** Adds nothing to a statement, so that a repeat may differ in it. German's carry the case. */
  article: 1 << 24,
  /** Joins a clause that leaves the one before it true: "and". */
  conjunction: 1 << 25,
  /** Does so after a comma: "which", "killing". */
  addition: 1 << 26,
  /** Makes what stands beside it doubtful or conditional: "if", "allegedly". */
  hedge: 1 << 27,
  /** Stands before the day on which something happens: "on". */
  onDay: 1 << 28,
  /** Tells of what has yet to happen: "will", "expected". */
  forecast: 1 << 29,
  /** Takes something earlier for granted, wherever it stands: "also", "another". */
  backward: 1 << 30,
  // The last two are not listed in the rules, but found in each request's text.
  /** Mostly has a capital in mid-sentence. */
  name: 1 << 22,
  /** Mostly has none. */
  commonWord: 1 << 23,
} as const;

export type TraitName = keyof typeof TRAIT;

/** 1 when `traits` has any of `wanted`, and 0 when not. */
export function has(traits: number, wanted: number): number {
  return Number((traits & wanted) !== 0);
}
