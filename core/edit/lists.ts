import { CUE } from "./cues.ts";
import { whatFollows } from "./cutter/cuts.ts";
import { setOf } from "./spans.ts";
import type { Word } from "./words.ts";

const LISTED = setOf("adjective determiner noun plural either eithers");
const OPENS_PREDICATE = setOf("auxiliary be gerund past preterite verb verbs");

/**
 * "Killed 49 lions…" would lose "tigers and other animals", "arrested three men…" its "and three
 * women", and "kept its cast…" its "but been revamped".
 */
export function splitsList(words: Word[], gap: number): boolean {
  const { pause, kind } = words[gap];
  if (!pause) {
    const other = words[gap + 1]?.kind;
    const joinsThings =
      kind === "conjunction" && (!OPENS_PREDICATE.has(other) || other === words[gap - 1].kind);
    return joinsThings || (words[gap].cues & CUE.contrast) !== 0;
  }
  const last = words[gap - 1].kind;
  // In "water, flavoring and syrup" the gerund is a thing.
  const isThing = LISTED.has(kind) || (kind === "gerund" && words[gap + 1]?.kind === "conjunction");
  const goesOn =
    pause === "comma" &&
    (last === "name" ? kind === "name" && isItem(words, gap) : isThing && LISTED.has(last));
  return goesOn && ["and", "list"].includes(whatFollows(words, gap));
}

/** Whether nothing but names stands between the gap and an "and". */
function isItem(words: Word[], gap: number): boolean {
  return words.find(({ kind }, index) => index > gap && kind !== "name")?.text === "and";
}
