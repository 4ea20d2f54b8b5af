import { characterAt, FOLDED, IN_WORD, UNSPACED } from "./characters.ts";
import { EMPTY_HASH, extendHash, keyOfHash } from "./key-table.ts";

const PERIOD = 0x2e;

/** Whether a unit is part of how a word is spelled. The period of "3.5" is; that of "U.S" is not. */
function spells(text: string, index: number, character: number): boolean {
  if (character & (IN_WORD | UNSPACED)) return true;
  return (character & FOLDED) === PERIOD && /\d/.test(text[index + 1] ?? "");
}

/** A word without its case, accents, soft hyphens and thousands separators. */
export function foldWord(text: string, start = 0, end = text.length): string {
  let word = "";
  for (let index = start; index < end; index++) {
    const character = characterAt(text, index);
    if (spells(text, index, character)) word += String.fromCharCode(character & FOLDED);
  }
  return word;
}

/** The key of `foldWord(text, start, end)`. */
export function keyOfWord(text: string, start = 0, end = text.length): number {
  let hash = EMPTY_HASH;
  for (let index = start; index < end; index++) {
    const character = characterAt(text, index);
    if (spells(text, index, character)) hash = extendHash(hash, character & FOLDED);
  }
  return keyOfHash(hash);
}
