import { isAt, UNSPACED, UPPER } from "../text/characters.ts";
import { type Language, traitsOf } from "../text/language.ts";
import { LONGEST_UNSPACED_WORD } from "../text/segmenter.ts";
import { TRAIT } from "../text/traits.ts";
import { foldWord, keyOfWord } from "../text/words.ts";

// Terms are too coarse to prove anything: they drop signs, currencies and accents, and a stem may
// join "million" and "milliard". So a proof reads the sentence again, as it is written.

export interface Word {
  /** Equal for two words only when they mean the same. */
  text: string;
  traits: number;
  /** A comma, a dash or the like stands before it. */
  afterBreak: boolean;
  /** A number that counts something, as opposed to "Route 9", "3 May" or "1998". */
  isFigure: boolean;
}

/** A break (captured); a number; letters; or any sign but a quotation mark, full stop or hyphen. */
const PIECES =
  /([,;:()—、]|\s[-–]+\s)|\d+(?:[.,]\d+)*|[\p{L}\p{M}\p{Cf}]+|(?<![\p{L}\d])-(?=\S?\d)|[^\s"'“”„‘’«»「」.!。-]/gu;
const THOUSANDS = /^\d{1,3}(,\d{3})+(\.\d+)?$/;
export const YEAR = /^(19|20)\d\d$/;

/** A sentence's words and signs, without its articles or the "but" that opens it. */
export function statementOf(language: Language, sentence: string): Word[] {
  const plain = sentence.normalize("NFKC");
  const text = language.rules.respell?.(plain) ?? plain;
  const words: Word[] = [];
  let afterBreak = false;
  let afterName = false;
  for (const { 0: piece, 1: pause, index } of text.matchAll(PIECES)) {
    const names: boolean = index > 0 && isAt(piece, 0, UPPER);
    for (const written of pause ? [] : wordsIn(language, piece)) {
      const traits = traitsOf(language, keyOfWord(written));
      const previous = words.at(-1);
      if (previous && traits & TRAIT.calendar && isAt(written, 0, UPPER | UNSPACED)) {
        previous.isFigure = false;
      }
      if (traits & TRAIT.article && !names) continue;
      const spelling = spellingOf(language, written, traits, names);
      const isLabel = afterName || YEAR.test(written) || text[index + piece.length] === "-";
      words.push({
        text: spelling,
        traits,
        afterBreak,
        isFigure: /^\d/.test(spelling) && !isLabel,
      });
      afterBreak = false;
    }
    afterBreak ||= pause !== undefined;
    afterName = isAt(piece, 0, UPPER) && !(traitsOf(language, keyOfWord(piece)) & TRAIT.stop);
  }
  return words[0]?.traits & TRAIT.connective ? words.slice(1) : words;
}

/** In a script without spaces, each listed word and each other character stands alone. */
function wordsIn(language: Language, letters: string): string[] {
  if (!isAt(letters, 0, UNSPACED) && !isAt(letters, letters.length - 1, UNSPACED)) return [letters];
  const words: string[] = [];
  for (let start = 0; start < letters.length; start += words[words.length - 1].length) {
    let length = Math.min(LONGEST_UNSPACED_WORD, letters.length - start);
    while (length > 1 && !traitsOf(language, keyOfWord(letters, start, start + length))) length--;
    words.push(letters.slice(start, start + length));
  }
  return words;
}

function spellingOf(language: Language, written: string, traits: number, names: boolean): string {
  if (/^\p{Script=Han}/u.test(written)) return foldWord(written);
  if (THOUSANDS.test(written)) return written.replaceAll(",", "");
  const word = written.toLowerCase().replace(/\p{Cf}/gu, "");
  if (traits & (TRAIT.number | TRAIT.reporting)) {
    const stem = language.stem(foldWord(word));
    if (traits & TRAIT.reporting || /^\d/.test(stem)) return stem;
  }
  const { inflection } = language.rules;
  const isInflected = inflection && !(traits & TRAIT.stop) && !(names && /\p{Ll}/u.test(written));
  return isInflected ? word.replace(inflection, "") : word;
}
