import { searchTerms } from "../text/search-terms.ts";
import { hash } from "./hash.ts";

/** A query is too short to tell its language, so one analyzer reads every query and article. */
const termsOf = (text: string) => searchTerms(text, "en");

/** The search for "most of the terms" grows quickly with their number. */
const MOST_QUERY_TERMS = 6;
const FILLER = /\b(news|latest|updates?|today)\b/gi;

export function queryTerms(query: string): string[] {
  const topical = termsOf(query.replace(FILLER, " "));
  return [...new Set(topical.length > 0 ? topical : termsOf(query))].slice(0, MOST_QUERY_TERMS);
}

/** An article is on a topic when it holds more than half of the query's terms. */
export function majorityOf(terms: string[]): number {
  return Math.floor(terms.length / 2) + 1;
}

export function indexArticle(title: string | null, text: string) {
  const textTerms = termsOf(text);
  return { titleTerms: termsOf(title ?? ""), textTerms, signature: signatureOf(textTerms) };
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
