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

/** Two stray characters are a word if they meet this often, and in this share of the rarer one's strays. */
const PAIR = { fewest: 6, share: 0.08 };

/**
 * The commonest words of a script without spaces, as ICU finds them in a sample, and the pairs of
 * characters that it leaves stray but that keep together. ICU is consulted only here, offline; the
 * analyzer then segments with this list, the same way in every runtime.
 */
export function learnDictionary(sample: string[], language: Language): KeyTable {
  const segments = new Map<string, number>();
  const pairs = new Map<string, number>();
  const add = (counts: Map<string, number>, word: string) =>
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
  for (const [clause] of sample.join("\n").matchAll(CLAUSE)) {
    let previous = "";
    for (const { segment } of segmenter.segment(clause)) {
      add(segments, segment);
      const isStray = segment.length === 1 && !isStopWord(segment, language);
      if (isStray && previous) add(pairs, previous + segment);
      previous = isStray ? segment : "";
    }
  }
  const keepsTogether = ([[first, second], count]: [string, number]) =>
    count >=
    Math.max(
      PAIR.fewest,
      PAIR.share * Math.min(segments.get(first) ?? 0, segments.get(second) ?? 0),
    );
  const commonest = [...segments, ...[...pairs].filter(keepsTogether)]
    .filter(([word]) => isCandidate(word, language))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_WORDS);
  return KeyTable.from(new Map(commonest.map(([word]) => [keyOfWord(word), 0])));
}

function isCandidate(word: string, language: Language): boolean {
  if (word.length < 2 || word.length > LONGEST_UNSPACED_WORD) return false;
  if (skip(word, 0, word.length, UNSPACED) < word.length) return false;
  // ICU lists runs of particles such as 也是 as words, which would hide that they are stop words.
  return ![...word].every((character) => isStopWord(character, language));
}

function isStopWord(word: string, language: Language): boolean {
  return (traitsOf(language, keyOfWord(word)) & TRAIT.stop) !== 0;
}
