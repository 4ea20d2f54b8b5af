import type { LanguageRules } from "../text/languages/rules.ts";
import { TRAIT } from "../text/traits.ts";
import type { Word } from "./statement.ts";

// This lists what may differ between a statement and its repeat. Any other difference is news.
// The repeat may move the attribution, the day or the opening phrase; and it may drop the
// attribution, the day, an aside, or the clauses that were added at the end.

type Equals = (first: Word, second: Word) => boolean;

/** "And drive" is no clause of "illegal to drink and drive". In words. */
const SHORTEST_CLAUSE = 3;
/** What stands beside one of these may not hold without it. */
export const QUALIFIES = TRAIT.negation | TRAIT.hedge;

/** Whether `whole` is proved to say all that `part` does. */
export function contains(whole: Word[], part: Word[], equals: Equals, rules: LanguageRules) {
  const find = (words: Word[], run: Word[]) =>
    words.findIndex((_, start) =>
      run.every(
        (word, place) => start + place < words.length && equals(words[start + place], word),
      ),
    );
  const without = (words: Word[], run: Word[]) => {
    const start = run.length > 0 ? find(words, run) : -1;
    return start < 0 ? words : words.toSpliced(start, run.length);
  };
  const isSame = (first: Word[], second: Word[]) =>
    first.length === second.length && find(first, second) === 0;
  /** Whether they are the same once a phrase that both have is lifted out. */
  const isMoved = (first: Word[], second: Word[], phrase: Word[]) => {
    const [rest, otherRest] = [without(first, phrase), without(second, phrase)];
    if (first.length !== second.length || rest.length === first.length) return false;
    // Where the verb comes second, moving the opening phrase moves the verb too.
    const swaps = (one: Word[], other: Word[]) =>
      isSame(one.slice(1), without(other, one.slice(0, 1)));
    const inverts = rules.verbSecond === true && (swaps(rest, otherRest) || swaps(otherRest, rest));
    return isSame(rest, otherRest) || inverts;
  };

  if (isSame(whole, part)) return true;
  const attribution = attributionOf(whole);
  const claim = withoutThat(without(part, attribution), part, attribution);
  let source = withoutThat(without(whole, attribution), whole, attribution);
  for (const aside of asidesOf(source)) if (find(claim, aside) < 0) source = without(source, aside);
  return beginningsOf(source).some((kept) => {
    const phrases = [dayOf(kept), openingOf(kept), openingOf(claim)];
    return (
      isSame(without(kept, phrases[0]), claim) ||
      phrases.some((phrase) => isMoved(kept, claim, phrase))
    );
  });
}

/** "…, police said" or "Police said…", unless that doubts or denies. */
function attributionOf(words: Word[]): Word[] {
  const lastBreak = words.findLastIndex(({ afterBreak }) => afterBreak);
  const closing = lastBreak > 0 ? words.slice(lastBreak) : [];
  const opening = words.slice(0, words.findIndex(({ traits }) => traits & TRAIT.reporting) + 1);
  const attributes = (run: Word[]) =>
    run.length > 0 &&
    (run[0].traits | run[run.length - 1].traits) & TRAIT.reporting &&
    !run.some(({ traits, afterBreak }, place) => traits & QUALIFIES || (afterBreak && place > 0));
  return [closing, opening].find(attributes) ?? [];
}

/** What is left of "Police said that…". */
function withoutThat(rest: Word[], words: Word[], attribution: Word[]): Word[] {
  const followsVerb = attribution.length > 0 && rest[0] === words[attribution.length];
  return followsVerb && rest[0]?.text === "that" ? rest.slice(1) : rest;
}

/** The stretches between two breaks that only add something: ", who is 41,". */
function asidesOf(words: Word[]): Word[][] {
  const breaks = [...words.keys()].filter((place) => place > 0 && words[place].afterBreak);
  const stretches = breaks.slice(1).map((end, place) => words.slice(breaks[place], end));
  return stretches.filter(
    (run) => (run.length === 1 && /^\d+$/.test(run[0].text)) || onlyAdds(run),
  );
}

/** The statement, and each beginning of it after which clauses are only added. */
function beginningsOf(words: Word[]): Word[][] {
  const beginnings = [words];
  for (let place = words.length - 1, end = words.length; place > 0; place--) {
    const clause = words.slice(place, end);
    const adds = onlyAdds(clause);
    if (adds && words.length - place >= SHORTEST_CLAUSE) beginnings.push(words.slice(0, place));
    if (!words[place].afterBreak) continue;
    if (!adds) break;
    end = place;
  }
  return beginnings;
}

function onlyAdds(clause: Word[]): boolean {
  const [{ traits, afterBreak }] = clause;
  const isJoined = traits & TRAIT.conjunction || (afterBreak && traits & TRAIT.addition);
  return Boolean(isJoined) && !clause.some((word) => word.traits & QUALIFIES);
}

/** "On Tuesday", when it is the only day: of two, each belongs to its own event. */
function dayOf(words: Word[]): Word[] {
  const days = words.filter(({ traits }) => traits & TRAIT.weekday);
  const place = words.indexOf(days[0]);
  if (days.length !== 1) return [];
  const before = words[place - 1]?.traits ?? 0;
  if (before & TRAIT.onDay) return words.slice(place - 1, place + 1);
  // "Until Tuesday" and "Tuesday's vote" say more than when.
  const isBound = (before | words[place + 1]?.traits) & TRAIT.stop;
  return isBound && place > 0 ? [] : days;
}

/** "In Cedar Gap, …", but not the subject before an aside. */
function openingOf(words: Word[]): Word[] {
  const end = words.findIndex(({ afterBreak }, place) => afterBreak && place > 0);
  return end > 0 && words[0].traits & TRAIT.stop ? words.slice(0, end) : [];
}
