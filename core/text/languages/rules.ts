import type { TraitName } from "../traits.ts";

/** All that the analyzer is told about one language. Every rule is optional. */
export interface LanguageRules {
  /** Whether a word on the published stop list carries content after all. */
  isWronglyListed?: (word: string) => boolean;
  /** Words by trait, separated by white space. Case, accents and periods do not matter. */
  words?: Partial<Record<TraitName, string>>;
  /** Matches an ending that changes a word's form but not the fact that it states. */
  inflection?: RegExp;
  /** Whether the verb comes second, whatever opens the sentence. */
  verbSecond?: boolean;
  /** Reduces a folded word to its stem. The default keeps the first six letters. */
  stem?: (word: string) => string;
  /** Matches the letters of a script that this language is the usual reading of. */
  script?: RegExp;
  /** Matches letters that set it apart from other languages of its script. */
  telltale?: RegExp;
  /** Whether "3." can mean "third". */
  ordinalPeriod?: boolean;
  /** Whether a semicolon is the question mark. */
  semicolonAsks?: boolean;
  /** Whether every noun has a capital, so that a capital does not mark a name. */
  capitalizesNouns?: boolean;
  /** Whether nouns are joined into one word, so that a query's word may stand inside another. */
  joinsCompounds?: boolean;
  /** Gives what can be written in two ways one spelling, such as digits for a number in characters. */
  respell?: (text: string) => string;
  /** For scripts without spaces: matches a word that begins such a number. */
  numeral?: RegExp;
  /** For scripts without spaces: how many characters count as one word of a budget. */
  charactersPerWord?: number;
  /** Matches a word whose ending shows a verb, though it shares its stem with a noun: "voted". */
  verbForm?: RegExp;
  /** Matches a sentence on how things stand or will stand, as opposed to what happened. */
  state?: RegExp;
  /** Matches a sign that it tells what happened: a day, or a past verb after none like "keeps its". */
  event?: RegExp;
  /** Matches a word that points back from anywhere in a sentence: "under this plan". */
  pointer?: RegExp;
  /** Matches what is true only when it is written: "this evening", "currently". */
  fleeting?: RegExp;
  /** Matches a place or a year. One that opens a sentence, with a comma after it, holds for the next too. */
  setting?: RegExp;
  /** Matches an opening that stands for whichever body was named last: "The company". */
  alias?: RegExp;
  /** Matches a short sentence that takes back the one before it: "Well, not exactly." */
  retraction?: RegExp;
  /** Matches one of any length that disowns it: "Orm later withdrew the claim", "So says a viral post". */
  withdrawal?: RegExp;
  /** Matches a heading over what is only claimed: "Myth 2". */
  claimLabel?: RegExp;
  /** A line above a list that leaves its items' meaning as it is: "Key points". */
  plainLabel?: RegExp;
  /** Matches the opening of a note that corrects its story. */
  correction?: RegExp;
  /** Matches a note that changes a figure, up to the old one. */
  revision?: RegExp;
  /** Matches a lead whose own verb only reacts to an event, and so leaves it standing: "Unions condemned…". */
  reaction?: RegExp;
  /** Says that something was decided, and not what. */
  announcement?: RegExp;
  /** Matches a day that can be dropped, with its comma: "On Tuesday, ", but not "until Tuesday". */
  looseDay?: RegExp;
  /** Matches an opening of several words that ties a sentence to the one before. */
  linkingPhrase?: RegExp;
  /** Matches an ending that does so, such as "…, sagte er". */
  linkingEnding?: RegExp;
  /** Matches an opening whose pronoun stands for nothing: "It is unclear…", "Il y a…". */
  emptyOpening?: RegExp;
  /** Matches the opening of a sentence that is not part of the story, such as a plea to subscribe. */
  boilerplate?: RegExp;
  /** Matches what gives such a sentence away wherever it stands. */
  boilerplateWithin?: RegExp;
  /** Matches the clause that names the speaker after a quotation, where no small letter marks it. */
  attribution?: RegExp;
}

/** Cutting words short stems any language tolerably (Torres-Moreno's "ultra-stemming"). */
export function keepFirst(letters: number): (word: string) => string {
  return (word) => word.slice(0, letters);
}
