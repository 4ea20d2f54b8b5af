import type { Analysis, Sentence } from "../text/analysis.ts";
import { characterAt, FOLDED, IN_WORD, isAt, SILENT, UNSPACED } from "../text/characters.ts";
import { foldWord } from "../text/words.ts";

/** In letters. A shorter word turns up inside compounds by chance. */
const SHORTEST_PART = 5;
/** A longer word is not spelled out, and a longer phrase is cut, so that a search stays linear. */
const LONGEST = 60;
const HYPHEN = 0x2d;
/** Letters whose accent Unicode does not take apart, so that terms keep it. */
const PLAIN = new Map(
  ["łl", "øo", "đd", "ħh"].map((pair) => [pair.charCodeAt(0), pair.charCodeAt(1)]),
);

const plain = (code: number) => (code < 0x80 ? code : (PLAIN.get(code) ?? code));

/**
 * Returns a search for a word by its letters, which finds what terms miss: 雪 in 大雪, "Preise" in
 * "Verbraucherpreise", "covid19" in "COVID-19" and "Lodz" in "Łódź".
 */
export function spellingSearch({ language }: Analysis, word: string) {
  const letters = foldWord(word)
    .split("")
    .map((letter) => plain(letter.charCodeAt(0)));
  const mayBeInside = language.rules.joinsCompounds && letters.length >= SHORTEST_PART;

  function standsAt(source: string, start: number): boolean {
    let index = start;
    for (const letter of letters) {
      while (source.charCodeAt(index) === HYPHEN || isAt(source, index, SILENT)) index++;
      if (index === source.length || plain(characterAt(source, index++) & FOLDED) !== letter)
        return false;
    }
    if (mayBeInside || isAt(source, start, UNSPACED)) return true;
    return !isAt(source, start - 1, IN_WORD) && !isAt(source, index, IN_WORD);
  }

  return ({ source, start, end }: Sentence): boolean => {
    if (letters.length > LONGEST) return false;
    for (let index = start; index < end; index++) {
      if (plain(characterAt(source, index) & FOLDED) === letters[0] && standsAt(source, index))
        return true;
    }
    return false;
  };
}

/** Returns a search for some tokens of the query side by side, in any inflection. */
export function phraseSearch(analysis: Analysis, query: string, phrase: number[]) {
  const tokens = phrase.slice(0, LONGEST);
  const { terms, starts, ends } = analysis.tokens;
  const isSpelled = spellingSearch(
    analysis,
    query.slice(starts[tokens[0]], ends[tokens[tokens.length - 1]]),
  );
  return (sentence: Sentence): boolean => {
    for (let first = sentence.firstToken; first + tokens.length <= sentence.endToken; first++) {
      if (tokens.every((token, place) => terms[first + place] === terms[token])) return true;
    }
    return isSpelled(sentence);
  };
}
