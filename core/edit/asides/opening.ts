import { TRAIT } from "../../text/traits.ts";
import { CUE } from "../cues.ts";
import type { Outline } from "../outline.ts";
import { nextPause, previousPause, someIn } from "../spans.ts";
import type { Word } from "../words.ts";
import { type Aside, OPENS_SUBJECT, WORTH } from "./aside.ts";

/** "In 2009,", "In Texas," and "Under the plan," are not here: they limit what is claimed. */
const SETS_SCENE =
  /^(?:(?:[\w-]+ ){0,4}after|as(?! of | an? | many | much )|amid|despite|following|in an?|in the wake|on \w+day|(?:speak|fac|cit|capp|end|address|respond|seek|stand)ing)\b/i;
/** How far past the main verb a word may point back at the opening. */
const REACH = 5;

/** A phrase before the subject that only sets the scene: "After hours of debate, the Senate voted". */
export function opening({ source, words, main }: Outline): Aside | undefined {
  if (main === words.length || words[main].pause || words[main].cues & CUE.future) return undefined;
  const end = previousPause(words, main);
  if (words[end].pause !== "comma" || !OPENS_SUBJECT.has(words[end].kind)) return undefined;
  if (!SETS_SCENE.test(source.slice(words[0].start, words[end - 1].end).replace(/\s+/g, " ")))
    return undefined;
  // What looks like the subject may be the end of a list: "After the vote, France, Spain and Italy left".
  if (nextPause(words, 0) < end && someIn(words, end, main, ({ kind }) => kind === "conjunction"))
    return undefined;
  const pointsBack = ({ traits, text, kind }: Word, index: number) =>
    traits & (TRAIT.personal | TRAIT.pointing) ||
    text === "there" ||
    (text === "the" && words.at(index + 1)?.kind !== "name") ||
    (kind === "name" && someIn(words, 0, end, (earlier) => earlier.text === text));
  return someIn(words, end, main + REACH, pointsBack)
    ? undefined
    : { first: 0, end, worth: WORTH.opening, mark: "" };
}
