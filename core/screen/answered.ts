import type { Match, Query } from "../score/query.ts";
import { type Analysis, byDocument, type Sentence } from "../text/analysis.ts";
import type { Story } from "./stories.ts";

/** Where a story holds some of the query, any one of these shows that it is about it. */
const LEAST = { exact: 0.4, meaning: 0.3, both: 0.42, storyAndSentence: 0.85 };
/** One word of a short query, such as "crash" of "stock market crash", needs more meaning beside it. */
const SHORT_QUERY = { terms: 3, both: 0.58 };
const THEME = { terms: 7, leniency: 1.5 };
/**
 * Where it holds none, a middling cosine may only mean that both are news. It then takes a word
 * that means nearly the same as one of the query's: "vaccine" for "immunization".
 */
const IN_OTHER_WORDS = { certain: 0.5, least: 0.2, nearestTerm: 0.55, both: 0.88 };

/** Whether the query is about anything in the input. `matches` has one for each story. */
export function isAnswered(
  analysis: Analysis,
  stories: Story[],
  matches: Match[],
  query: Query,
): boolean {
  // Some of a long query's words turn up by chance in any large input. But a long list of words
  // sent with one article names a theme, and a trace of the theme is enough.
  const isTheme = analysis.documents.length === 1 && query.termCount >= THEME.terms;
  const scale = isTheme ? THEME.leniency : 1 / query.breadth;
  const { both } = query.termCount <= SHORT_QUERY.terms ? SHORT_QUERY : LEAST;
  const holdsTerms = (sentences: Sentence[]) => query.exactIn(sentences) * scale >= LEAST.exact;
  const isMatch = ({ exact, meaning }: Match, story: number) =>
    (exact > 0 || isTheme) &&
    (exact * scale >= LEAST.exact ||
      meaning >= LEAST.meaning ||
      (exact + meaning) * scale >= both ||
      stories[story].sentences.some(
        ({ index }) => meaning + query.meaning[index] >= LEAST.storyAndSentence,
      ));
  return (
    matches.some(isMatch) ||
    byDocument(analysis.sentences).some(holdsTerms) ||
    matches.some((match, story) => matchesInOtherWords(match, stories[story], query))
  );
}

function matchesInOtherWords(
  { exact, meaning }: Match,
  { sentences }: Story,
  query: Query,
): boolean {
  if (exact > 0 || meaning < IN_OTHER_WORDS.least) return false;
  if (meaning >= IN_OTHER_WORDS.certain) return true;
  const nearest = query.nearestTermIn(sentences);
  return nearest >= IN_OTHER_WORDS.nearestTerm && meaning + nearest >= IN_OTHER_WORDS.both;
}
