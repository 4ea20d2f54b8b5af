import { skip, UNSPACED } from "../core/text/characters.ts";
import { KeyTable } from "../core/text/key-table.ts";
import { type Language, traitsOf } from "../core/text/language.ts";
import { LONGEST_UNSPACED_WORD } from "../core/text/segmenter.ts";
import { TRAIT } from "../core/text/traits.ts";
import { keyOfWord } from "../core/text/words.ts";

/** The most that a table of half a megabyte holds. */
const MOST_WORDS = 49_000;
/** Node's segmenter slows down on long strings, so it is given one clause at a time. */
const CLAUSE = /\p{L}[\p{L}\p{M}]{1,200}/gu;

/**
 * The commonest words of a script without spaces, as ICU finds them in a sample. ICU is consulted
 * only here, offline; the analyzer then segments with this list, the same way in every runtime.
 */
export function learnDictionary(sample: string[], language: Language): KeyTable {
  const counts = new Map<number, number>();
  const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
  for (const text of sample) {
    for (const [clause] of text.matchAll(CLAUSE)) {
      for (const { segment } of segmenter.segment(clause)) {
        if (!isCandidate(segment, language)) continue;
        const key = keyOfWord(segment);
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
  }
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_WORDS);
  return KeyTable.from(new Map(commonest.map(([key]) => [key, 0])));
}

function isCandidate(word: string, language: Language): boolean {
  if (word.length < 2 || word.length > LONGEST_UNSPACED_WORD) return false;
  if (skip(word, 0, word.length, UNSPACED) < word.length) return false;
  // ICU lists runs of particles such as 也是 as words, which would hide that they are stop words.
  return ![...word].every((character) => traitsOf(language, keyOfWord(character)) & TRAIT.stop);
}
