import { CUE, ESSENTIAL } from "../cues.ts";
import type { Form } from "../form.ts";
import type { Outline } from "../outline.ts";
import { cuesIn, someIn } from "../spans.ts";
import type { Word } from "../words.ts";
import type { Aside } from "./aside.ts";
import { day } from "./day.ts";
import { beforeVerb, betweenDashes, bracket, tag } from "./insertions.ts";
import { opening } from "./opening.ts";

/** More would make many forms that differ little. */
const MOST_ASIDES = 3;
const OTHER_TIME = /^(?:(?:1\d|20)\d\d|ago|last)$/;
const PENDING = /^(?:awaits?|awaiting|must|needs?|requires?)$/;

/** The asides that `base` still has, cheapest first. None overlaps another. */
export function asidesOf(outline: Outline, base: Form): Aside[] {
  const { words } = outline;
  const asides: Aside[] = [];
  for (let index = 0; index < words.length - 1; index++) {
    const aside = words[index].isEnclosed ? undefined : asideAt(outline, index);
    if (!aside || aside.end >= words.length || words[aside.end].isEnclosed) continue;
    // A "but" within "who led the probe but fell from grace" turns against that clause alone.
    const own = words[aside.first].kind === "relative" ? CUE.contrast : 0;
    if (cuesIn(words, aside.first, aside.end) & ESSENTIAL & ~own) continue;
    if (isNeeded(words, aside) || datesEvent(words, aside)) continue;
    const [from, to] = [words[aside.first].start, words[aside.end - 1].end];
    if (!base.ranges.some(({ start, end }) => start <= from && to <= end)) continue;
    asides.push(aside);
    index = aside.end;
  }
  return asides.sort((a, b) => a.worth - b.worth).slice(0, MOST_ASIDES);
}

/** "…, which still needs approval," sets a condition, and a later "him", "its" or "in that event" may point into an aside. */
function isNeeded(words: Word[], { first, end }: Aside): boolean {
  const namesSomeone = first > 0 && someIn(words, first, end, ({ kind }) => kind === "name");
  const pointsBack = ({ text }: Word, index: number) =>
    (text === "him" && namesSomeone) ||
    (text === "its" && words[first].text === "who") ||
    (text === "so" && /^do/.test(words[index - 1].text)) ||
    (text === "that" && words[index - 1].kind === "preposition");
  return (
    someIn(words, first, end, ({ text }) => PENDING.test(text)) ||
    someIn(words, end, words.length, pointsBack)
  );
}

/** Without ", in a 1957 speech," or "As the flood rose last spring,", an old event would pass for news. */
function datesEvent(words: Word[], { first, end }: Aside): boolean {
  const isCircumstance = first === 0 || words[first].kind === "preposition";
  return isCircumstance && someIn(words, first, end, ({ text }) => OTHER_TIME.test(text));
}

function asideAt(outline: Outline, index: number): Aside | undefined {
  const { source, words, isParsed } = outline;
  const { start, pause } = words[index];
  if (index === 0) return isParsed ? opening(outline) : undefined;
  if (source[start] === "(" || source[start] === "（") return bracket(outline, index);
  if (!isParsed || pause === "stop") return undefined;
  if (pause === "comma") return beforeVerb(outline, index) ?? tag(words, index);
  return pause === "dash" ? betweenDashes(outline, index) : day(outline, index);
}
