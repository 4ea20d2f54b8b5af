import { CUE } from "./cues.ts";
import { whatFollows } from "./cutter/cuts.ts";
import { MEASURES_TIME } from "./cutter/debts.ts";
import { losesLimit } from "./limits.ts";
import {
  cuesIn,
  nextPause,
  nextVerb,
  owesVerb,
  pausesAt,
  previousPause,
  setOf,
  someIn,
} from "./spans.ts";
import type { Word } from "./words.ts";

/** These add a circumstance. Before other prepositions, a cut too often takes what the verb needs. */
const ADDS_CIRCUMSTANCE = setOf("after amid as despite following while");
const RESUMES = setOf("to preposition past preterite");
const OWES_VERB = /^(?:wh|and|if|how|that)/;
/** The longest item of a list, in words. */
const LIST_ITEM = 6;

/** Whether what follows the gap only adds to what precedes it, supposing that this is complete. */
export function isBoundary(words: Word[], gap: number, main: number): boolean {
  const { pause, text, awaited, isEnclosed } = words[gap];
  if (isEnclosed || pause === "stop" || !(pause || ADDS_CIRCUMSTANCE.has(text))) return false;
  if (words[main].cues & CUE.linking || OWES_VERB.test(awaited) || text === "or") return false;
  // "If it rains," is no sentence, whatever was taken for the main verb.
  if (words[0].kind === "subordinator" && previousPause(words, gap) === 0) return false;
  // Nor is "He left and, as one put it".
  if (pause && words[previousPause(words, gap) - 1]?.kind === "conjunction") return false;
  // Nor is "The man who fled".
  if (words[main - 1]?.kind === "relative") return false;
  if (resumes(words, gap) || partsAdjectives(words, gap)) return false;
  if (owesVerb(words, main, gap) || losesLimit(words, gap, [])) return false;
  // "Not only" promises a second half.
  if (
    someIn(
      words,
      1,
      gap,
      ({ text }, index) =>
        (text === "only" || text === "just") && words[index - 1].cues & CUE.negation,
    )
  )
    return false;
  if (pause === "comma") return beginsAnew(words, gap, main);
  return pause === "dash" || addsCircumstance(words, gap, main);
}

/** Whether a comma begins something new. Before a name or a noun, it more often parts a list. */
function beginsAnew(words: Word[], gap: number, main: number): boolean {
  const { kind, text } = words[gap];
  const end = nextPause(words, gap);
  const followsInsertion = previousPause(words, gap) > main;
  if (kind === "preposition")
    return ADDS_CIRCUMSTANCE.has(text) || (!followsInsertion && (text === "with" || text === "in"));
  if (kind === "conjunction") return !followsInsertion && nextVerb(words, gap, end) < end;
  // "A car, a van and a bus" is a list.
  if (kind === "determiner")
    return !someIn(words, gap, end + 1, ({ kind }) => kind === "conjunction");
  // So is "on fixing roads, expanding ports".
  const isListed = (word: Word, index: number) =>
    word.kind === "gerund" && words[index - 1].kind === "preposition";
  if (kind === "gerund") return !someIn(words, Math.max(main + 1, gap - LIST_ITEM), gap, isListed);
  return (
    kind === "relative" || kind === "subordinator" || (kind === "adverb" && text.endsWith("ly"))
  );
}

function addsCircumstance(words: Word[], gap: number, main: number): boolean {
  const last = words[gap - 1];
  // "Shortly after" and "two days after" are phrases.
  if (last.kind === "adverb" || last.kind === "adjective" || MEASURES_TIME.test(last.text))
    return false;
  // "He was a free man after the split" says in what sense.
  if (/^(?:is|was|are|were)$/.test(words[main].text) && words[main + 1]?.kind === "determiner")
    return false;
  // It may limit a later verb than the main one: "signed a bill ending aid after a year".
  const opensModifier = ({ kind }: Word, index: number) =>
    kind === "gerund" || kind === "relative" || (kind === "that" && words[index + 1].isVerb);
  if (someIn(words, main + 2, gap, opensModifier)) return false;
  if (
    someIn(
      words,
      main,
      gap,
      ({ kind }, index) => kind === "to" && /verb|either/.test(words[index + 1].kind),
    )
  )
    return false;
  if (words.at(gap + 1)?.kind === "number" && whatFollows(words, gap) !== "verb") return false;
  // "Soldiers shot a man after he attacked them" gives the reason.
  if (words[gap].text === "after" && words[gap + 1]?.kind === "pronoun") return false;
  // "Was freed while prosecutors appeal" says for how long.
  if (words[gap].text === "while" && words[gap + 1]?.kind !== "gerund") return false;
  // "Four times as many" and "a city as big as" compare.
  if (words[gap].text === "as" && /adjective|adverb|gerund/.test(words[gap + 1]?.kind))
    return false;
  const cues = cuesIn(words, 0, gap);
  if (
    words[gap].text === "as" &&
    (cues & CUE.takesAs || last.kind === "past" || whatFollows(words, gap) !== "verb")
  )
    return false;
  // "Will not resign after the vote" is not "will not resign".
  return !(cues & (CUE.negation | CUE.scope | CUE.linking | CUE.future));
}

/** "Linked the crash, which killed five, to a cult" goes on past what was inserted at the gap. */
function resumes(words: Word[], gap: number): boolean {
  if (!words[gap].pause) return false;
  const next = words.at(nextPause(words, gap));
  if (next?.isVerb && !(next.cues & CUE.attribution)) return true;
  const isDash = (word?: Word) => word?.pause === "dash";
  if (isDash(words[gap]) && (isDash(next) || someIn(words, 0, gap, isDash))) return true;
  // "With Orm, the captain, scoring twice".
  if (words[previousPause(words, gap)].text === "with" && next?.kind === "gerund") return true;
  const goesOn = ({ kind, text, cues }: Word, index: number) =>
    pausesAt(words, index) &&
    !(cues & CUE.attribution) &&
    (text === "when" || (index > gap && RESUMES.has(kind) && !ADDS_CIRCUMSTANCE.has(text)));
  return someIn(words, gap, words.length, goesOn);
}

/** "A day of chaotic, competing protests". */
function partsAdjectives(words: Word[], gap: number): boolean {
  const before = words[gap - 2]?.kind;
  const isAttribute =
    words[gap - 1].kind === "adjective" && /determiner|preposition|possessive/.test(before);
  const isNoun = before === "determiner" && words[gap].kind === "adverb";
  return isAttribute
    ? /gerund|adverb/.test(words[gap].kind)
    : isNoun && words[gap + 1]?.kind === "adjective";
}
