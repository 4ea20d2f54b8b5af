import { exactSigmoid } from "../model/sigmoid.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { english } from "../text/languages/english.ts";
import { CUE } from "./cues.ts";
import { cutOdds, mayEndBefore } from "./cutter/cuts.ts";
import { lookUp } from "./cutter/lexicon.ts";
import { findClauses } from "./cutter/main-verb.ts";
import { misleadingOdds } from "./cutter/narrowing.ts";
import { type Break, verdictOdds } from "./cutter/verdict.ts";
import type { Weigh } from "./cutter/weigh.ts";
import { endsWithVerb, markCues } from "./other-cues.ts";
import { type Span, setOf } from "./spans.ts";
import { trained } from "./trained.ts";
import { type Word, wordsOf } from "./words.ts";

/** What is known of a sentence's build. */
export interface Outline {
  source: string;
  words: Word[];
  /** Whether its language has a cutter. Without one, words have no `kind` and none is a verb. */
  isParsed: boolean;
  /** Whether its language may put a verb, and so its negation, last. */
  endsWithVerb: boolean;
  /** The place of the main verb. It is the number of words when none was found, and 0 when none was sought. */
  main: number;
}

const MAY_BE_VERB = setOf("past preterite verbs");

/** A sentence that is too long is tried in several ways. */
const outlines = new WeakMap<Sentence, Outline>();

export function outlineOf(analysis: Analysis, sentence: Sentence): Outline {
  let outline = outlines.get(sentence);
  if (!outline) {
    outline = findOutline(analysis, sentence);
    outlines.set(sentence, outline);
  }
  return outline;
}

function findOutline(analysis: Analysis, sentence: Sentence): Outline {
  const { language } = analysis;
  const { source } = sentence;
  const words = wordsOf(analysis, sentence);
  if (language.rules !== english) {
    markCues(language, sentence, words);
    return { source, words, isParsed: false, endsWithVerb: endsWithVerb(language), main: 0 };
  }
  const { lexicon, verb, main } = trained();
  lookUp(words, lexicon);
  return {
    source,
    words,
    isParsed: true,
    endsWithVerb: false,
    main: findClauses(words, verb, main),
  };
}

/** The place of the first word that may make a statement: a verb, or a participle that may be one. */
export function statementOf({ words, isParsed }: Outline): number {
  const verb = words.findIndex(({ isVerb, kind }) => isVerb || MAY_BE_VERB.has(kind));
  if (!isParsed || verb < 0) return 0;
  // When the first verb found is that of "…, police said", the statement's own was missed.
  const endsSentence = verb + 2 >= words.length || words[verb].cues & CUE.attribution;
  return endsSentence ? Math.min(verb, 1) : verb;
}

/** The chance that the words before `gap` are a complete sentence. */
export function chanceOfEnd({ words, isParsed, main }: Outline, gap: number): number {
  return isParsed && mayEndBefore(words[gap])
    ? exactSigmoid(cutOdds(words, gap, main, trained().cut))
    : 0;
}

/** The chance that an editor would print the form that a break leaves. */
export function chanceOfPrinting(broken: Break): number {
  return exactSigmoid(verdictOdds(broken, trained().verdict));
}

/** The chance that it claims more than its sentence did. */
export function chanceOfMisleading(broken: Break): number {
  return exactSigmoid(misleadingOdds(broken, trained().narrowing));
}

export function breakOf(outline: Outline, gap: number, spans: Span[]): Break {
  const { words, main } = outline;
  return { words, main, gap, spans, phraseOdds: breakOdds(outline, gap, trained().break) };
}

/** How many grades the cutter's own chance is told in. */
const GRADES = 5;

/** It weighs the cutter's features anew, since a reader also asks that a phrase say something. */
export function breakOdds(outline: Outline, gap: number, weigh: Weigh): number {
  const grade = Math.ceil(chanceOfEnd(outline, gap) * GRADES);
  return cutOdds(outline.words, gap, outline.main, weigh) + weigh("complete", `${grade}`, "");
}
