import { searchTerms } from "../../text/search-terms.ts";
import type { Listing } from "./desk.ts";
import { siteOf } from "./rank.ts";

/** The latest of a story's headlines are enough to show what they agree on. */
const MOST_HEADLINES = 15;
/** A question, a headline that was cut short, or a label for something else than a report. */
const NO_STATEMENT =
  /[?？]|(\.\.\.|…)$|^(analysis|editorial|how|live|opinion|photos|video|watch|what|why)\b|\b(live (blog|updates)|takeaways|things to know|need to know)\b/i;
/** Costs and gains, beside two cosines. */
const NO_STATEMENT_COST = 0.5;
const UNSUPPORTED_FIGURE_COST = 0.2;
const LEAD_GAIN = 0.15;

/**
 * The article whose headline says most of what the other headlines and the summary say. `leading`
 * gave the summary's first sentence, so its headline is as up to date as the summary is.
 */
export function chooseHeadline(
  newestFirst: Listing[],
  summary: string,
  language: string,
  leading?: Listing,
): Listing | undefined {
  const listings = [
    ...new Set([leading ?? [], newestFirst.slice(0, MOST_HEADLINES)].flat()),
  ].filter(({ title }) => title);
  if (listings.length <= 1) return listings[0];
  const titles = listings.map(headlineOf);
  const terms = titles.map((title) => new Set(searchTerms(title, language)));
  const told = new Set(searchTerms(summary, language));
  const scores = titles.map((title, place) => {
    const agreement = terms.reduce((sum, other) => sum + cosine(terms[place], other), -1);
    // A toll in an early headline must not stand over a later one in the summary.
    const isSupported = !summary || (title.match(/\d+/g) ?? []).every((n) => summary.includes(n));
    return (
      agreement / (titles.length - 1) +
      cosine(terms[place], told) +
      LEAD_GAIN * Number(listings[place] === leading) -
      NO_STATEMENT_COST * Number(NO_STATEMENT.test(title)) -
      UNSUPPORTED_FIGURE_COST * Number(!isSupported)
    );
  });
  return listings[scores.indexOf(Math.max(...scores))];
}

/** An article's title, less an ending that only names its publisher. */
export function headlineOf(listing: Listing): string {
  const title = listing.title?.trim() ?? "";
  const [, headline, ending] = /^(.+) [-–—|] (.+)$/.exec(title) ?? [];
  const names = [listing.source?.toLowerCase(), siteOf(listing)];
  return ending && names.includes(ending.toLowerCase()) ? headline : title;
}

function cosine(first: Set<string>, second: Set<string>): number {
  let shared = 0;
  for (const term of first) shared += Number(second.has(term));
  return shared / (Math.sqrt(first.size * second.size) || 1);
}
