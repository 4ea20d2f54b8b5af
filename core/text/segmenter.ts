import { characterAt, FOLDED, isAt, SPACE, skip, UNSPACED } from "./characters.ts";
import { ABSENT, EMPTY_HASH, extendHash, keyOfHash } from "./key-table.ts";
import { traitsOf } from "./language.ts";
import type { Scanner } from "./scanner.ts";
import { addToken, MARK } from "./tokens.ts";
import { TRAIT } from "./traits.ts";

// Words in scripts without spaces are found by longest match against the model's dictionary and
// the language's word lists. What is left, such as a new name, becomes overlapping pairs of
// characters, which match well without being real words. ICU is not used: it differs between
// Node and workerd, and is twenty times slower.

/** In characters. */
export const LONGEST_UNSPACED_WORD = 4;
/** Longer runs without punctuation are taken in pieces. */
const LONGEST_RUN = 1024;

/** The run being segmented: each character's folded form, and its offset in the text. */
const codes = new Int32Array(LONGEST_RUN);
const offsets = new Int32Array(LONGEST_RUN);

/** Appends the tokens of the run of unspaced characters at `start`. */
export function segmentRun(
  scanner: Scanner,
  text: string,
  start: number,
  end: number,
  marks: number,
) {
  const characters = gatherRun(text, start, end);
  let tokenMarks = marks;
  let paired = false;
  let length = knownWordAt(scanner, 0, characters);
  for (let first = 0; first < characters; ) {
    const step = length || 1;
    const nextLength = knownWordAt(scanner, first + step, characters);
    const pairs: boolean = length === 0 && nextLength === 0 && first + 1 < characters;
    if (length > 0 || pairs || !paired) {
      addWord(scanner, first, pairs ? 2 : step, tokenMarks);
      tokenMarks &= MARK.quoted;
    }
    paired = pairs;
    first += step;
    length = nextLength;
  }
  return { characters, end: offsets[characters - 1] + 1 };
}

/** Copies a run into `codes` and `offsets`, across any hard wraps, and returns its length. */
function gatherRun(text: string, start: number, end: number): number {
  let length = 0;
  for (let index = start; index < end && length < LONGEST_RUN; index++) {
    const character = characterAt(text, index);
    if (character & UNSPACED) {
      codes[length] = character & FOLDED;
      offsets[length++] = index;
      continue;
    }
    const wrapEnd =
      text[index] === "\n" || text[index] === "\r" ? skip(text, index, end, SPACE) : -1;
    if (!isAt(text, wrapEnd, UNSPACED)) break;
    index = wrapEnd - 1;
  }
  return length;
}

/** The length of the longest known word from character `first` on, or 0. */
function knownWordAt({ dictionary, language }: Scanner, first: number, characters: number): number {
  const longest = Math.min(LONGEST_UNSPACED_WORD, characters - first);
  let hash = EMPTY_HASH;
  let found = 0;
  for (let length = 1; length <= longest; length++) {
    hash = extendHash(hash, codes[first + length - 1]);
    const key = keyOfHash(hash);
    const traits = traitsOf(language, key);
    // A lone listed character counts only as a stop word: 日 marks a date, but also starts 日本.
    const listed = length === 1 ? traits & TRAIT.stop : traits;
    if (listed || (length > 1 && dictionary && dictionary.get(key) !== ABSENT)) found = length;
  }
  return found;
}

function addWord(scanner: Scanner, first: number, length: number, marks: number) {
  let hash = EMPTY_HASH;
  for (let index = first; index < first + length; index++) hash = extendHash(hash, codes[index]);
  const start = offsets[first];
  const end = offsets[first + length - 1] + 1;
  addToken(scanner.tokens, keyOfHash(hash), start, end, marks);
}
