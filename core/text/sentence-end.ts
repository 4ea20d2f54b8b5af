import {
  ALPHANUMERIC,
  CLOSING,
  DIGIT,
  IN_WORD,
  isAt,
  LETTER,
  LOWER,
  OPENING,
  QUOTE,
  SILENT,
  skip,
  skipBack,
  UNSPACED,
  UPPER,
  VISIBLE,
} from "./characters.ts";
import { type Language, traitsOf } from "./language.ts";
import { tidy } from "./tidy.ts";
import { TRAIT } from "./traits.ts";
import { keyOfWord } from "./words.ts";

/** A place where a sentence may end. In `He said "No!" Then he left.` the offsets point at: */
export interface Place {
  text: string;
  /** `He`, the start of the sentence. */
  start: number;
  /** `!`, the first terminal mark. */
  mark: number;
  /** `"`, just past the terminal marks. */
  marksEnd: number;
  /** The space, just past the closing marks. */
  stop: number;
  /** `Then`, the start of what follows. */
  next: number;
  /** The end of the paragraph. */
  end: number;
}

/** No rule looks further than this from the mark, in characters, which keeps splitting linear. */
const REACH = 48;
const WORD = IN_WORD | SILENT;
const CONTINUES = /[,;:，、；：。)\]]/;
/** "Sun. Dec. 31", whose day is also a word. */
const SHORT_DATE = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\. [JFMASOND][a-z]{2,8}\.? \d/;
/** German, Danish and Norwegian articles, after which "12." is "twelfth". */
const BEFORE_ORDINAL =
  /(?:^|\P{L})(?:[aiv]o?m|zu[mr]|beim|d(?:e[mnrst]|ie|as)|(?:ihr|sein|jed)e[mnrs]?)\s+$/iu;

export function endsSentence(place: Place, language: Language): boolean {
  const { text, mark, marksEnd, stop, next } = place;
  if (CONTINUES.test(text[next])) return false;
  const closed = stop > marksEnd;
  if (text[mark] > "\u3000" || isAt(text, mark - 1, UNSPACED)) {
    return endsUnspacedSentence(place, language);
  }
  if (next === stop && !lacksSpace(place)) return false;
  const word = firstWord(place);
  if (startsInLowerCase(text, word) && !isWrittenInLowerCase(place)) return false;
  if (text[mark] === "…" || (text[mark] === "." && marksEnd - mark > 1)) {
    return endsAfterEllipsis(place, word);
  }
  if (text[mark] !== ".") return !(closed && isAttribution(place, language));
  if (closed && isAt(text, marksEnd, QUOTE)) return true;
  return endsAfterPeriod(place, word, language);
}

function endsUnspacedSentence(place: Place, { rules }: Language): boolean {
  const { text, start, mark, marksEnd, stop, next } = place;
  if (text[mark] === "…" || text.startsWith("..", mark)) return stop > marksEnd;
  // In Thai a period only marks an abbreviation.
  if (text[mark] === "." && /[ก-์]/.test(text[mark - 1])) return false;
  // "3．5" and "王.com" go on; a half-width mark between two characters is a typist's full stop.
  if (".．".includes(text[mark]) && next === stop && isAt(text, next, ALPHANUMERIC)) return false;
  const introduced = /[：:]["“「]/.test(text.slice(start, Math.min(mark, start + REACH)));
  if (stop === marksEnd || introduced) return true;
  return !rules.attribution?.test(text.slice(next, next + REACH));
}

/** "…in May.Borrowers can…", as opposed to "library.example.org" or "Jane.Doe@example.org". */
function lacksSpace({ text, start, mark, next, end }: Place): boolean {
  const first = isAt(text, next, QUOTE) ? next + 1 : next;
  if (!isAt(text, first, LETTER) || isAt(text, first, LOWER)) return false;
  const before = text.slice(skipBack(text, Math.max(start, mark - REACH), mark, VISIBLE), mark);
  const after = text.slice(first, skip(text, first, Math.min(end, first + REACH), VISIBLE));
  // A lone capital, or a script without capitals, says less: "U.S", "Ph.D".
  const followsWord = /[\p{Ll}\p{Lo}\p{M}]{3}$/u.test(before);
  const mayBeWord = followsWord && /^(\p{Lo}|.\p{M}*($|['’]))/u.test(after);
  if (!mayBeWord && !isAt(text, skip(text, first + 1, end, SILENT), LOWER)) return false;
  return !/[/@_=]|^www/.test(before) && !/[/@_=(]|\.[a-z]|^(Net|Com|Org)\b/.test(after);
}

/** Where the next sentence's first word begins, past any dash, bracket or quotation mark. */
function firstWord({ text, next, end }: Place): number {
  const limit = Math.min(end, next + 4);
  let index = next;
  while (index < limit && !isAt(text, index, ALPHANUMERIC | UNSPACED)) index++;
  return index;
}

/** "eBay" and "al-Zahra" are names, and can open a sentence. */
function startsInLowerCase(text: string, word: number): boolean {
  return isAt(text, word, LOWER) && !/^\p{Ll}{1,2}-?\p{Lu}/u.test(text.slice(word, word + 4));
}

function isWrittenInLowerCase({ text, start, mark, stop }: Place): boolean {
  return stop === mark + 1 && !/\p{Lu}/u.test(text.slice(start, Math.min(mark, start + REACH)));
}

function endsAfterEllipsis({ text, start, mark, marksEnd, next }: Place, word: number): boolean {
  if (mark === start || isAt(text, mark - 1, OPENING) || !isAt(text, word, UPPER)) return false;
  const hasFullStop = /\. ?\. ?\. ?\.|^\.\.$/.test(text.slice(mark, marksEnd));
  return hasFullStop || next !== word || !/^I\b/.test(text.slice(word, word + 2));
}

/** `"Who pays?" Orm asked.`: a few words with a reporting verb, and no quotation of their own. */
function isAttribution({ text, next, end }: Place, language: Language): boolean {
  const following = tidy(text.slice(next, Math.min(end, next + REACH)));
  if (language.rules.attribution?.test(following)) return true;
  const clause = /^([^"“„«:,.?!]+)(?:\.|, \p{Ll})/u.exec(following);
  const lastWords = clause?.[1].split(" ").slice(-2) ?? [];
  return lastWords.some((word) => traitsOf(language, keyOfWord(word)) & TRAIT.reporting);
}

function endsAfterPeriod(place: Place, word: number, language: Language): boolean {
  const { text, start, mark, stop } = place;
  const wordEnd = text[mark - 1] === "°" ? mark - 1 : mark;
  const wordStart = skipBack(text, Math.max(start, wordEnd - REACH), wordEnd, WORD);
  const length = wordEnd - wordStart;
  if (length === 0) return mark > start;
  const traits = traitsOf(language, keyOfWord(text, wordStart, wordEnd));
  if (traits & TRAIT.title && isAt(text, wordStart, UPPER)) return false;
  if (traits & TRAIT.beforeNumber && isAt(text, word, DIGIT)) return false;
  if (length === "Sun".length && SHORT_DATE.test(text.slice(wordStart, wordStart + REACH)))
    return false;
  const isSmallNumber = length <= 3 && skip(text, wordStart, mark, DIGIT) === mark;
  const opensLine = wordStart - start <= 2 && (wordStart === start || !isAt(text, start, WORD));
  const isListMarker = opensLine && length <= (isSmallNumber ? 2 : 1);
  if (isListMarker || (wordStart === start && opensRank(place, word, language))) return false;
  if (isAt(text, stop - 1, CLOSING)) return true;
  if (length === 1 && isAt(text, wordStart, LOWER)) {
    // A unit after its number ("1990 г."), or a letter that lacks the number it would go on to.
    const isUnit = text[wordStart - 1] === " " && isAt(text, wordStart - 2, DIGIT);
    if ((isUnit || traits & TRAIT.beforeNumber) && isAt(text, word + 1, LOWER)) return true;
  }
  const mayBeOrdinal = isSmallNumber && language.rules.ordinalPeriod === true;
  if (mayBeOrdinal && BEFORE_ORDINAL.test(text.slice(Math.max(start, wordStart - 9), wordStart))) {
    return opensSentence(place, word, language, TRAIT.connective | TRAIT.pointing);
  }
  const mayGoOn =
    (traits & TRAIT.abbreviation) !== 0 ||
    mayBeOrdinal ||
    looksAbbreviated(text, wordStart, wordEnd);
  return !mayGoOn || opensSentence(place, word, language, TRAIT.stop | TRAIT.commonWord);
}

/** A lone word before a title is its first half, with a stray period: "Rear. Adm.", "Staff. Sgt." */
function opensRank({ text, end }: Place, word: number, language: Language): boolean {
  const wordEnd = skip(text, word, Math.min(end, word + REACH), WORD);
  const isTitle = traitsOf(language, keyOfWord(text, word, wordEnd)) & TRAIT.title;
  return isTitle !== 0 && text[wordEnd] === "." && !/^(Mr|Ms|Dr)/.test(text.slice(word, wordEnd));
}

/** An initial, the end of "U.S." or "Ph.D.", or a short word with no vowel, such as "Mgr". */
function looksAbbreviated(text: string, start: number, end: number): boolean {
  if (end - start > 4 || !isAt(text, start, LETTER)) return false;
  if (end - start === 1) return !/['’°]/.test(text[start - 1] ?? "");
  return /^[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]+$/.test(text.slice(start, end));
}

/** After an abbreviation any name may follow, but a capital on a common word has only one reason. */
function opensSentence(
  { text, next, end }: Place,
  word: number,
  language: Language,
  openers: number,
): boolean {
  if (!isAt(text, word, UPPER)) return false;
  const wordEnd = skip(text, word, Math.min(end, word + REACH), WORD);
  const traits = traitsOf(language, keyOfWord(text, word, wordEnd));
  if (text[wordEnd] === "." || isAt(text, word + 1, UPPER)) return false;
  return (traits & openers) !== 0 || isAt(text, next, QUOTE);
}
