import { exactSigmoid } from "../model/sigmoid.ts";
import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { english } from "../text/languages/english.ts";
import { TRAIT } from "../text/traits.ts";
import { CUE, cuePatternsOf, ENGLISH_CUES } from "./cues.ts";
import { cutOdds, mayEndBefore } from "./cutter.ts";
import trained from "./cutter-weights.json" with { type: "json" };
import { findClauses, kindOf, weighing } from "./grammar.ts";
import { nextVerb } from "./spans.ts";
import { type Word, wordsOf } from "./words.ts";

/** What is known of a sentence's build. */
export interface Outline {
  words: Word[];
  /** Whether its language has a cutter. Without one, words have no `kind` and none is a verb. */
  isParsed: boolean;
  /** The place of the main verb. It is the number of words when none was found, and 0 when none was sought. */
  main: number;
}

export type Lexicon = Map<string, { kind: string | undefined; cues: number }>;

const weighVerb = weighing(trained.verb);
const weighCut = weighing(trained.cut);
let lexicon: Lexicon | undefined;

export function outlineOf(analysis: Analysis, sentence: Sentence): Outline {
  const words = wordsOf(analysis, sentence);
  if (analysis.language.rules !== english) {
    markCues(analysis, sentence, words);
    return { words, isParsed: false, main: 0 };
  }
  lexicon ??= lexiconOf(trained.kinds);
  lookUp(words, lexicon);
  const main = findClauses(words, weighVerb);
  return { words, isParsed: true, main };
}

/** The place of the first word that may make a statement: the first verb. */
export function statementOf({ words, isParsed }: Outline): number {
  const verb = isParsed ? nextVerb(words, 0, words.length) : 0;
  // When the only verb found is that of "police said", the statement's own was missed.
  return verb === words.length || words[verb].cues & CUE.attribution ? Math.min(verb, 1) : verb;
}

/** The chance that the words before `gap` are a complete sentence. */
export function chanceOfEnd({ words, isParsed, main }: Outline, gap: number): number {
  return isParsed && mayEndBefore(words[gap])
    ? exactSigmoid(cutOdds(words, gap, main, weighCut))
    : 0;
}

/** Joins the trained lists of words, by part of speech, with the cues. */
export function lexiconOf(kinds: Record<string, string>): Lexicon {
  const entries: Lexicon = new Map();
  for (const [kind, words] of Object.entries(kinds)) {
    const entry = { kind, cues: 0 };
    for (const word of words.split(" ")) entries.set(word, entry);
  }
  for (const [name, words] of Object.entries(ENGLISH_CUES)) {
    for (const word of words.split(/\s+/)) {
      const { kind, cues = 0 } = entries.get(word) ?? {};
      entries.set(word, { kind, cues: cues | CUE[name as keyof typeof CUE] });
    }
  }
  return entries;
}

/** Gives English words their kinds and cues. */
export function lookUp(words: Word[], lexicon: Lexicon): void {
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const entry = lexicon.get(word.text);
    word.kind = kindOf(word, entry?.kind, index === 0);
    // "May" and "Hope" are names, but a headline's "Not" is still a negation.
    word.cues = word.kind === "name" && word.text === "may" ? 0 : (entry?.cues ?? 0);
    if (index > 0 && opensCondition(words[index - 1], word)) words[index - 1].cues |= CUE.condition;
    if (word.traits & TRAIT.negation) {
      word.cues |= CUE.negation;
      if (/n['’]t$/.test(word.text)) word.kind = "auxiliary";
    }
  }
}

/** Conditions of two words: "should he lose", "as long as", "in case". */
function opensCondition({ text }: Word, next: Word): boolean {
  if (text === "should")
    return next.kind === "pronoun" || next.kind === "determiner" || next.kind === "name";
  if (text === "provided" || text === "providing")
    return next.text === "that" || next.kind === "pronoun";
  if (next.text === "condition") return text === "on" || text === "the";
  if (next.text === "now") return text === "for";
  if (next.text === "long") return text === "as" || text === "so";
  return (
    text === "in" && (next.text === "case" || next.text === "exchange" || next.text === "return")
  );
}

function markCues({ language }: Analysis, sentence: Sentence, words: Word[]): void {
  for (const word of words) {
    if (word.traits & TRAIT.negation) word.cues |= CUE.negation;
    if (word.traits & TRAIT.reporting) word.cues |= CUE.attribution;
  }
  for (const [cue, pattern] of cuePatternsOf(language)) {
    let place = 0;
    for (const { index } of textOf(sentence).matchAll(pattern)) {
      while (place < words.length - 1 && words[place].end <= sentence.start + index) place++;
      if (place < words.length) words[place].cues |= cue;
    }
  }
}
