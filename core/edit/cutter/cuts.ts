import { setOf } from "../spans.ts";
import type { Word } from "../words.ts";
import type { Weigh } from "./weigh.ts";

/** Words of these kinds begin a phrase. */
const OPENS_PHRASE = setOf("preposition subordinator relative conjunction to that gerund day");
/** Common in news but rare in treebanks, so they share the weights of "after". */
const LIKE_AFTER = setOf("amid despite following");
/** How many words past a gap are searched for a verb or a list's "and". */
const LOOK_AHEAD = 9;

/** Whether the gap before a word is worth asking the cutter about. */
export function mayEndBefore(word: Word): boolean {
  return !word.isEnclosed && (word.pause !== "" || OPENS_PHRASE.has(word.kind));
}

/** The log-odds that the words before `gap` are a complete sentence. `main` is the main verb's place. */
export function cutOdds(words: Word[], gap: number, main: number, weigh: Weigh): number {
  const last = words[gap - 1];
  const next = words[gap];
  const pause = next.pause || "none";
  const lastKind = last.isVerb ? "tensed" : last.kind;
  const nextText = LIKE_AFTER.has(next.text) ? "after" : next.text;
  const opening = next.pause ? next.kind : nextText;
  const ahead = whatFollows(words, gap);
  return (
    weigh("main", main < gap ? "before" : "after", pause) +
    weigh("awaited", next.awaited, next.pause ? "pause" : "none") +
    weigh("last", lastKind, next.pause ? "pause" : "none") +
    weigh("lastWord", last.text, "") +
    weigh("lastTwo", lastKind, last.pause || (words[gap - 2]?.kind ?? "start")) +
    weigh("next", pause, next.isVerb ? "tensed" : next.kind) +
    weigh("nextWord", pause, nextText) +
    weigh("nextTwo", opening, words[gap + 1]?.pause || (words[gap + 1]?.kind ?? "end")) +
    weigh("across", opening, lastKind) +
    weigh("ahead", opening, ahead) +
    weigh("aheadOfPause", pause, ahead) +
    weigh("behind", pause, whatPrecedes(words, gap))
  );
}

/** The first telling thing past the gap: a verb, alone or after a comma, or the "and" of a list. */
export function whatFollows(words: Word[], gap: number): string {
  let hasPaused = false;
  for (let index = gap + 1; index < Math.min(words.length, gap + LOOK_AHEAD); index++) {
    const { isVerb, kind, pause } = words[index];
    hasPaused ||= pause !== "";
    if (isVerb) return pause ? "resumed" : hasPaused ? "later verb" : "verb";
    if (kind === "conjunction") return hasPaused ? "list" : "and";
    if (kind === "relative" || kind === "that") return "relative";
  }
  return hasPaused ? "pause" : "nothing";
}

/** How the stretch since the last pause began, unless it holds a verb. */
function whatPrecedes(words: Word[], gap: number): string {
  for (let index = gap - 1; index >= Math.max(0, gap - LOOK_AHEAD); index--) {
    if (words[index].isVerb) return "verb";
    if (words[index].pause) return words[index].kind;
  }
  return "far";
}
