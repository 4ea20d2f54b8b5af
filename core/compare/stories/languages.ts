import { detectLanguage } from "../../text/detect-language.ts";
import { languageOf } from "../../text/language.ts";
import { searchTerms } from "../../text/search-terms.ts";
import type { Report } from "./story-terms.ts";

/** A text this long shows its language. */
const TELLING_CHARACTERS = 200;
/** A shorter one needs this many more stop words in another language than in its neighbours'. */
const TELLING_STOP_WORDS = 2;
/** For a guess that English explains about as well: "to" and "end" are Danish words too. */
const UNSURE_VOTE = 0.3;

/**
 * Each report's language. A headline often passes for another language than its own, so a short
 * report has the commonest one unless its script or its words rule that out.
 */
export function languagesOf(reports: Pick<Report, "title" | "text">[]): string[] {
  const samples = reports.map(({ title, text }) =>
    text.length < TELLING_CHARACTERS && text !== title ? `${title ?? ""} ${text}`.trim() : text,
  );
  const guesses = samples.map((text) => (text ? detectLanguage([{ text }]) : "en"));
  const votes = new Map<string, number>();
  guesses.forEach((guess, index) => {
    const isSure = guess === "en" || rulesOut(samples[index], guess, "en");
    votes.set(guess, (votes.get(guess) ?? 0) + (isSure ? 1 : UNSURE_VOTE));
  });
  const [[usual] = ["en"]] = [...votes].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  return guesses.map((guess, index) =>
    guess === usual || rulesOut(samples[index], guess, usual) ? guess : usual,
  );
}

function rulesOut(sample: string, guess: string, usual: string): boolean {
  if (languageOf(guess).rules.script !== languageOf(usual).rules.script) return true;
  const start = sample.slice(0, 5 * TELLING_CHARACTERS);
  return searchTerms(start, usual).length - searchTerms(start, guess).length >= TELLING_STOP_WORDS;
}
