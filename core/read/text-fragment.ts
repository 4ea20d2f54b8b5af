// Links to a sentence that need no script and no change to the page: https://wicg.github.io/scroll-to-text-fragment/

/** A longer sentence is named by its two ends. */
const LONGEST_QUOTED = 300;
/** The first and the last words of a line, up to about 80 characters of each. */
const FIRST_WORDS = /^.{1,80}(?=\s|$)|^.{1,80}/u;
const LAST_WORDS = /(?<=^|\s).{1,80}$|.{1,80}$/u;

/**
 * The URL fragment that makes a browser scroll to a sentence and highlight it.
 *
 * @example
 * textFragment("It re-opens today."); // "#:~:text=It%20re%2Dopens%20today."
 */
export function textFragment(sentence: string): string {
  const quoted = sentence.length <= LONGEST_QUOTED && !sentence.includes("\n");
  const terms = quoted
    ? [sentence]
    : [FIRST_WORDS, LAST_WORDS].map((end) => sentence.match(end)?.[0] ?? "");
  return `#:~:text=${terms.map(encodeTerm).join(",")}`;
}

/**
 * A link leads to the first match on the page, which would be the link's own text when that stands
 * above the article. A hair space, too thin to see, keeps this copy of the sentence from matching.
 */
export function unmatchable(sentence: string): string {
  return sentence.replace(/^.{1,40}?[\s，、：]|^./u, "$&\u200A");
}

function encodeTerm(term: string): string {
  const wellFormed = term.replace(/\p{Surrogate}/gu, "\uFFFD");
  return encodeURIComponent(wellFormed.trim()).replaceAll("-", "%2D");
}
