import { tidy } from "../../text/tidy.ts";
import { TRAIT } from "../../text/traits.ts";
import { CUE } from "../cues.ts";
import type { Outline } from "../outline.ts";
import { nextPause, nextVerb, previousPause, someIn } from "../spans.ts";
import type { Word } from "../words.ts";
import { type Aside, OPENS_SUBJECT, WORTH } from "./aside.ts";

/** "In 2009,", "In Texas,", "Under the plan," and "With 60% counted," are not here: they limit what is claimed. */
const SETS_SCENE =
  /^(?:(?:[\w-]+ ){0,4}after |as (?!of )|while |amid |despite |in (?:an?|her|his|its|their|one of|what) |in the (?:face|latest|midst|wake) |at the request |with \D* (?:before|[a-z]{3,}ing|to go)\b|by \w+ing |on \w+day|with (?:its|his|her|their) \D*$|(?!(?:dur|includ|exclud|start|beginn|count|us|judg|go)ing)\w{2,}(?:ing|ed by) )/i;

/** A phrase before the subject that only sets the scene: "After hours of debate, the Senate voted". */
export function opening({ source, words, main }: Outline): Aside | undefined {
  if (main === words.length || words[main].pause) return undefined;
  const end = previousPause(words, main);
  if (words[end].pause !== "comma" || !OPENS_SUBJECT.has(words[end].kind)) return undefined;
  if (
    words[0].kind === "name" ||
    !SETS_SCENE.test(tidy(source.slice(words[0].start, words[end - 1].end)))
  )
    return undefined;
  // "After the vote, he will resign" sets a condition.
  if (words[main].cues & CUE.future && words[0].text !== "in") return undefined;
  // "As chief of police," says who the subject is.
  if (words[0].text === "as" && nextVerb(words, 0, end) === end) return undefined;
  // Without "In a speech on Saturday,", a later "at the gala in January" would say when it happened.
  const isDay = ({ kind }: Word) => kind === "day";
  const isMonth = ({ traits, hasCapital }: Word) => hasCapital && traits & TRAIT.calendar;
  if (someIn(words, 0, end, isDay) && someIn(words, end, words.length, isMonth)) return undefined;
  if (beganEarlier(words, end, main) || pointsBack(words, end, main)) return undefined;
  return { first: 0, end, worth: WORTH.opening, mark: "" };
}

/** Whether what looks like the subject may be its end: "After the vote, France, Spain and Italy left". */
function beganEarlier(words: Word[], end: number, main: number): boolean {
  if (nextPause(words, 0) === end) return false;
  return (
    words[end - 1].hasCapital || someIn(words, end, main, ({ kind }) => kind === "conjunction")
  );
}

/** Whether the rest of the sentence may lean on something that the opening names. */
function pointsBack(words: Word[], end: number, main: number): boolean {
  const namesSomeone = someIn(
    words,
    1,
    end,
    ({ kind, hasCapital }) => hasCapital && kind !== "day",
  );
  // "The pilot of the jet" says which, and "the relationship" does not.
  const isDescribed = someIn(words, end, main, ({ text }) => text === "of");
  return someIn(words, end, words.length, ({ traits, text, kind, hasCapital }, index) => {
    if (traits & (TRAIT.personal | TRAIT.pointing))
      return kind !== "that" && (index < main || namesSomeone);
    if (text === "the") return index < main && !words[index + 1].hasCapital && !isDescribed;
    if (traits & TRAIT.stop) return text === "there";
    const mayLean = hasCapital || words[index - 1].text === "the";
    return mayLean && someIn(words, 0, end, (earlier) => earlier.text === text);
  });
}
