import { characterAt, DIGIT, FOLDED, IN_WORD, isAt, UNSPACED } from "./characters.ts";
import { EMPTY_HASH, extendHash, keyOfHash } from "./key-table.ts";

export const PERIOD = 0x2e;
const MOST_ARGUMENTS = 1000;

/** The period of "3.5" is part of how the word is spelled; that of "U.S" is not. */
function isDecimalPoint(text: string, index: number, character: number): boolean {
  return (character & FOLDED) === PERIOD && isAt(text, index + 1, DIGIT);
}

/** A word, or any stretch of text, without its spaces, case, accents, soft hyphens and thousands separators. */
export function foldWord(text: string, start = 0, end = text.length): string {
  // Longer text is folded in halves, because a call takes only so many arguments.
  if (end - start > MOST_ARGUMENTS) {
    const middle = (start + end) >> 1;
    return foldWord(text, start, middle) + foldWord(text, middle, end);
  }
  const codes: number[] = [];
  for (let index = start; index < end; index++) {
    const character = characterAt(text, index);
    if (character & (IN_WORD | UNSPACED) || isDecimalPoint(text, index, character)) {
      codes.push(character & FOLDED);
    }
  }
  return String.fromCharCode(...codes);
}

/** The key of a word, which is that of its folded form. */
export function keyOfWord(text: string, start = 0, end = text.length): number {
  let hash = EMPTY_HASH;
  for (let index = start; index < end; index++) {
    const character = characterAt(text, index);
    if (character & (IN_WORD | UNSPACED) || isDecimalPoint(text, index, character)) {
      hash = extendHash(hash, character & FOLDED);
    }
  }
  return keyOfHash(hash);
}
