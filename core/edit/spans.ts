import type { Word } from "./words.ts";

/** The words from `first` up to `end`, by their places in a sentence. */
export interface Span {
  first: number;
  end: number;
}

/** Whether punctuation stands before the word at `index`, outside quotations and brackets. */
export function pausesAt(words: Word[], index: number): boolean {
  return words[index].pause !== "" && !words[index].isEnclosed;
}

/** The place of the first word past `index` that follows a pause, or the number of words. */
export function nextPause(words: Word[], index: number): number {
  let next = index + 1;
  while (next < words.length && !pausesAt(words, next)) next++;
  return next;
}

/** The place of the last word before `index` that follows a pause, or 0. */
export function previousPause(words: Word[], index: number): number {
  let previous = Math.max(index - 1, 0);
  while (previous > 0 && !pausesAt(words, previous)) previous--;
  return previous;
}

/** All the cues of the words from `first` up to `end`. */
export function cuesIn(words: Word[], first: number, end: number): number {
  let cues = 0;
  for (let index = first; index < end; index++) cues |= words[index].cues;
  return cues;
}

/** The place of the first verb from `first` on, or `end`. */
export function nextVerb(words: Word[], first: number, end: number): number {
  let index = first;
  while (index < end && !words[index].isVerb) index++;
  return index;
}

/** Whether a gap parts "between" from its "and". */
export function isBetween(words: Word[], gap: number): boolean {
  const isAnd = ({ text }: Word) => text === "and";
  const opener = words.findLastIndex(({ text }, index) => index < gap && text === "between");
  return (
    opener >= 0 && !someIn(words, opener, gap, isAnd) && someIn(words, gap, words.length, isAnd)
  );
}

/** Whether a further clause has begun, as in ", but the aides", and its verb lies past the gap. */
export function owesVerb(words: Word[], main: number, gap: number): boolean {
  const opener = words.findLastIndex(
    ({ kind, pause, text }, index) =>
      index < gap && kind === "conjunction" && (pause || text === "but"),
  );
  const mayBeVerb = ({ isVerb, kind }: Word) =>
    isVerb || /^(?:past|preterite|gerund|verb)$/.test(kind);
  return (
    opener > main &&
    !someIn(words, opener, gap, mayBeVerb) &&
    someIn(words, gap, words.length, ({ isVerb, mainOdds }) => isVerb || mainOdds > 0)
  );
}

/** How many characters the words from `first` up to `end` take, with what separates them from the next. */
export function widthOf(words: Word[], first: number, end: number): number {
  const last = words[words.length - 1];
  const to = end < words.length ? words[end].column : last.column + last.end - last.start;
  return first < end ? to - words[first].column : 0;
}

/** Whether any of the words from `first` up to `end` passes a test. */
export function someIn(
  words: Word[],
  first: number,
  end: number,
  test: (word: Word, index: number) => unknown,
): boolean {
  for (let index = first; index < Math.min(end, words.length); index++)
    if (test(words[index], index)) return true;
  return false;
}

/** A set of words, or of kinds of word, from a list with spaces between them. */
export function setOf(list: string): Set<string> {
  return new Set(list.split(" "));
}
