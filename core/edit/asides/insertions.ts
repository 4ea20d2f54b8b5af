import { TRAIT } from "../../text/traits.ts";
import { CUE } from "../cues.ts";
import type { Outline } from "../outline.ts";
import { cuesIn, nextPause, previousPause, setOf, someIn } from "../spans.ts";
import type { Word } from "../words.ts";
import { type Aside, OPENS_SUBJECT, WORTH } from "./aside.ts";

/** These carry on the clause that an insertion broke into. */
const GOES_ON = setOf("preposition to conjunction that day");
const DESCRIBES = setOf("determiner number past gerund adjective possessive");
/** "In their third day of talks" tells the occasion, where "in Texas" would limit the claim. */
const OCCASION = setOf("determiner possessive");
const TIMES = setOf(
  "after ago before day days earlier hour hours later now time today tonight yesterday",
);

export function bracket({ source, words }: Outline, first: number): Aside | undefined {
  let end = first + 1;
  while (end < words.length && words[end].isEnclosed) end++;
  const pause = words.at(end)?.pause;
  const text = source.slice(words[first].start, words[end - 1].end);
  // Later sentences may use an abbreviation that it introduces.
  const isSpare = /[)）]$/.test(text) && !/^.[A-Z]{2,}.$/.test(text);
  const isApart = source.slice(words[first - 1].end, words[first].start).trim() === "";
  // Before "ending up as a pest", the brackets stand in for a comma.
  const partsClauses = pause ? pause !== "comma" : words.at(end)?.kind === "gerund";
  if (!isSpare || !isApart || partsClauses) return undefined;
  return { first, end, worth: WORTH.bracket, mark: pause ? "," : "" };
}

export function betweenDashes({ words, main }: Outline, first: number): Aside | undefined {
  const dashes = words.filter(({ pause }) => pause === "dash");
  if (dashes.length !== 2 || dashes[0] !== words[first]) return undefined;
  const { isVerb, kind, text } = dashes[1];
  const end = words.indexOf(dashes[1]);
  const mayBeVerb = isVerb || (end < main && kind === "either");
  const goesOn = (mayBeVerb && !/['’]/.test(text)) || (GOES_ON.has(kind) && kind !== "that");
  // The dashes may also close what a comma opened: "The wing, the city's first - in Varda - is shut".
  const closesComma = isVerb && previousPause(words, first) > 0;
  // One word is set off for its weight: "He said - wrongly - that".
  return goesOn && !closesComma && end > first + 1 && !limitsClaim(words, first)
    ? { first, end, worth: WORTH.clause, mark: "" }
    : undefined;
}

/** "Safe - for adults -" is not safe for all, and "banned drinks - including tea -" does not ban them all. */
function limitsClaim(words: Word[], first: number): boolean {
  const { text, kind } = words[words[first].kind === "adverb" ? first + 1 : first];
  return text === "including"
    ? (cuesIn(words, 0, first) & CUE.scope) !== 0
    : kind === "preposition";
}

/** An age or a party: "Ann Lee, 45," and "Ann Lee, D-Ohio,". */
export function tag(words: Word[], first: number): Aside | undefined {
  const [name, next] = [words[first - 1], words[first + 1]];
  if (name.kind !== "name" || name.traits & TRAIT.calendar || next.pause !== "comma")
    return undefined;
  if (!/^(?:\d\d|[dri]-[a-z.]+)$/.test(words[first].text)) return undefined;
  if (next.text === "of" || next.kind === "number") return undefined;
  const goesOn = next.isVerb || next.cues & CUE.attribution || GOES_ON.has(next.kind);
  return {
    first,
    end: first + 1,
    worth: WORTH.tag,
    mark: goesOn && !followsApposition(words, first) ? "" : ",",
  };
}

/** What stands in commas between a subject and its verb: "Ann Lee, who led the team, resigned". */
export function beforeVerb({ words, main }: Outline, first: number): Aside | undefined {
  const { text, kind, awaited } = words[first];
  const isClause = text === "who" || text === "whose" || text === "which";
  const describes =
    DESCRIBES.has(kind === "adverb" ? words[first + 1].kind : kind) ||
    (kind === "preposition" && text !== "after" && OCCASION.has(words[first + 1].kind));
  if (!isClause && !(first < main && describes && isSubject(words, first))) return undefined;
  const end = nextResumption(words, first);
  // With two verbs after commas, either may be the subject's: "Lee, who sang, danced, died".
  if (words.at(end)?.pause !== "comma" || nextResumption(words, end) < words.length)
    return undefined;
  if (mayHaveEnded(words, first, end)) return undefined;
  if (isClause) {
    const isItsVerb =
      end === main ||
      (awaited && previousPause(words, first) <= main && !(words[end].cues & CUE.attribution));
    const mark = followsApposition(words, first) ? "," : "";
    return isItsVerb ? { first, end, worth: WORTH.clause, mark } : undefined;
  }
  // "Lee, 24, and Orm, 27, won" has two subjects.
  const joins = someIn(words, first, end, (word) => word.pause && word.kind === "conjunction");
  if (end !== main || joins) return undefined;
  const isAge = end === first + 1 && kind === "number";
  return { first, end, worth: isAge ? WORTH.tag : WORTH.description, mark: "" };
}

/** In "The drug, Velmax, which…", the second comma also closes what the first one opened. */
function followsApposition(words: Word[], first: number): boolean {
  return isSubject(words, previousPause(words, first));
}

/** Whether the subject's verb may have been missed before `end`, or the one at `end` be an adjective. */
function mayHaveEnded(words: Word[], first: number, end: number): boolean {
  const resumes = ({ pause, kind }: Word) => pause && (kind === "past" || kind === "preterite");
  const isList = nextPause(words, first) < end && words[end - 1].kind === "adjective";
  // "After the May 4, 2019, elections" has commas of its own.
  return (
    isList ||
    (words[end - 1].kind === "number" && words[end - 2].kind === "number") ||
    someIn(words, first + 1, end, resumes)
  );
}

/** Whether the words before `end` name something, and not a time as "Last week," does. */
function isSubject(words: Word[], end: number): boolean {
  const isOther = ({ traits, text, pause, isVerb }: Word) =>
    pause || isVerb || traits & (TRAIT.calendar | TRAIT.weekday) || TIMES.has(text);
  return end > 1 && OPENS_SUBJECT.has(words[0].kind) && !someIn(words, 0, end, isOther);
}

/** The next verb that directly follows a pause, or the number of words. */
function nextResumption(words: Word[], from: number): number {
  let index = nextPause(words, from);
  while (index < words.length && !words[index].isVerb) index = nextPause(words, index);
  return index;
}
