import { searchTerms } from "../text/search-terms.ts";
import { hash } from "./hash.ts";

/** A query is too short to tell its language, so one analyzer reads every query and article. */
export const termsOf = (text: string) => searchTerms(text, "en");

export function indexArticle(title: string | null, text: string) {
  const words = termsOf(text);
  const textTerms = [...words, ...characterTerms(text)];
  return { titleTerms: termsOf(title ?? ""), textTerms, signature: signatureOf(words) };
}

/** Chinese is indexed in pairs of characters, yet a query may be a word of one. */
function characterTerms(text: string): string[] {
  const characters = text.match(/\p{Script=Han}/gu);
  return characters ? termsOf([...new Set(characters)].join("、")) : [];
}

/** MinHash over runs of three terms: two texts agree on it as often as they share such runs. */
function signatureOf(terms: string[]): number {
  const hashes = terms.map(hash);
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < Math.max(1, hashes.length - 2); index++) {
    const run = hashes[index] ^ (hashes[index + 1] * 3) ^ (hashes[index + 2] * 5);
    least = Math.min(least, run >>> 0);
  }
  return least;
}
