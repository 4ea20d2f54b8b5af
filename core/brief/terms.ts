import { detectLanguage } from "../text/detect-language.ts";
import { searchTerms } from "../text/search-terms.ts";
import { foldWord } from "../text/words.ts";
import { hash, hashToken } from "./hash.ts";

/** A query is too short to tell its language, so one analyzer reads every query and article. */
export const termsOf = (text: string) => searchTerms(text, "en");

export function indexArticle(title: string | null, text: string) {
  const words = termsOf(text);
  const textTerms = [...words, ...characterTerms(text), ...edgeTerms(title, text)];
  return { titleTerms: termsOf(title ?? ""), textTerms, signature: signatureOf(words) };
}

/** Chinese is indexed in pairs of characters, yet a query may be a word of one. */
function characterTerms(text: string): string[] {
  const characters = text.match(/\p{Script=Han}/gu);
  return characters ? termsOf([...new Set(characters)].join("、")) : [];
}

/** In letters. A Korean letter is a whole syllable, and most nouns have two. */
const EDGE = { letters: 5, korean: 2 };
/** A word of a script with spaces. Unspaced ones are indexed in pairs of characters. */
const SPACED_WORD = /(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Thai}])[\p{L}\p{M}])+/gu;

/**
 * Terms for the first and the last letters of each long word. They find what English stems cannot:
 * 지진 in 지진으로, "Preise" in "Verbraucherpreise", and a Russian noun in any case.
 */
export function edgesOf(text: string): { heads: string[]; tails: string[] } {
  const heads = new Set<string>();
  const tails = new Set<string>();
  for (const spelling of new Set(text.match(SPACED_WORD))) {
    const word = foldWord(spelling);
    const length = /^\p{Script=Hangul}/u.test(word) ? EDGE.korean : EDGE.letters;
    if (word.length < length) continue;
    heads.add(`${hashToken(word.slice(0, length))}e`);
    tails.add(`${hashToken(word.slice(-length))}e`);
  }
  return { heads: [...heads], tails: [...tails] };
}

function edgeTerms(title: string | null, text: string): string[] {
  if (detectLanguage([{ text }]) === "en") return [];
  const { heads, tails } = edgesOf(`${title ?? ""} ${text}`);
  return [...new Set([...heads, ...tails])];
}

/** MinHash over runs of three terms: two texts agree on it as often as they share such runs. */
export function signatureOf(terms: string[]): number {
  const hashes = terms.map(hash);
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < Math.max(1, hashes.length - 2); index++) {
    const run = hashes[index] ^ (hashes[index + 1] * 3) ^ (hashes[index + 2] * 5);
    least = Math.min(least, run >>> 0);
  }
  return least;
}
