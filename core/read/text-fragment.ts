// Links to a sentence that need no script and no change to the page: https://wicg.github.io/scroll-to-text-fragment/

/** A longer sentence is named by its two ends. */
const LONGEST_QUOTED = 300;
const END_WORDS = 10;
/** Chinese and Japanese are cut at punctuation only. */
const WORD_END = /(?<=[\s，、；])/;

/**
 * The URL fragment that makes a browser scroll to a sentence and highlight it.
 *
 * @example
 * textFragment("It re-opens today."); // "#:~:text=It%20re%2Dopens%20today."
 */
export function textFragment(sentence: string): string {
  const quoted = sentence.length <= LONGEST_QUOTED && !sentence.includes("\n");
  const terms = quoted ? [sentence] : endsOf(sentence);
  return `#:~:text=${terms.map(encodeTerm).join(",")}`;
}

/**
 * A link leads to the first match on the page, which would be the link's own text when that stands
 * above the article. A hair space, too thin to see, keeps this copy of the sentence from matching.
 */
export function unmatchable(sentence: string): string {
  return sentence.replace(/^.{1,40}?[\s，、：]|^./u, "$&\u200A");
}

/** Browsers match only whole words, and the two ends must not overlap. */
function endsOf(sentence: string): string[] {
  const lines = sentence.split("\n");
  const [first, last] = [lines[0], lines[lines.length - 1]].map((line) => line.split(WORD_END));
  const count = lines.length > 1 ? END_WORDS : Math.min(END_WORDS, first.length >> 1);
  return count > 0 ? [first.slice(0, count).join(""), last.slice(-count).join("")] : [sentence];
}

function encodeTerm(term: string): string {
  const wellFormed = term.replace(/\p{Surrogate}/gu, "\uFFFD");
  return encodeURIComponent(wellFormed.trim()).replaceAll("-", "%2D");
}
