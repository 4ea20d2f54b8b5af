import type { Model } from "../../model/model.ts";
import { idfOfTerms } from "../../model/rarity.ts";
import type { Document } from "../../request/job.ts";
import { languageOf } from "../../text/language.ts";
import { Scanner } from "../../text/scanner.ts";
import type { Terms } from "../../text/terms.ts";
import { MARK } from "../../text/tokens.ts";
import { has, TRAIT } from "../../text/traits.ts";

/** What grouping reads of an article. */
export type Report = Pick<Document, "title" | "text" | "time">;

/** A report's different content terms, each with a count in which early words weigh more. */
export interface Counts {
  terms: number[];
  counts: number[];
}

/** What a set of reports shows about each term. */
export interface Vocabulary {
  terms: Terms;
  /** How well the term tells one story from the others of this set. */
  idf: Float32Array;
  /** Figures count as names, since both set one crash or match apart from the next. */
  isName: Uint8Array;
}

/** How much of a text is read. What follows is mostly background, which stories share. */
const OPENING_CHARACTERS = 4500;
const TITLE_CHARACTERS = 300;
const TITLE_COUNT = 2;
/** An ending such as " - The Courier", which unrelated headlines share. */
const PUBLISHER = /(?<=.{20}) [-–—|] \p{Lu}\S*( \p{Lu}\S*){0,3}$/u;
/** A word at this offset counts half as much as the first. */
const HALF_COUNT_CHARACTERS = 3000;
/** The model's frequencies count as much as those of this many reports. */
const PRIOR_REPORTS = 30;
/** The share of its IDF that a term keeps when every report holds it, as on a day of one big story. */
const PRIOR_SHARE = 0.3;

/** Counts the terms of reports in one language. */
export function countStoryTerms(reports: Report[], language: string, model?: Model) {
  const scanner = new Scanner(languageOf(language), OPENING_CHARACTERS, model);
  const { terms, tokens } = scanner;
  /** Per term: the reports that hold it, the votes for its being a name, and its latest place. */
  const holders: number[] = [];
  const votes: number[] = [];
  const places: number[] = [];

  function count(text: string, isTitle: boolean, found: Counts): void {
    tokens.count = 0;
    scanner.scan(text, 0, Math.min(text.length, isTitle ? TITLE_CHARACTERS : OPENING_CHARACTERS));
    while (holders.length < terms.count) for (const list of [holders, votes, places]) list.push(0);
    const capitalsTell = !isTitle || !isInTitleCase(scanner);
    for (let token = 0; token < tokens.count; token++) {
      const term = tokens.terms[token];
      if (terms.traits[term] & TRAIT.stop) continue;
      if (!(tokens.marks[token] & MARK.capital)) votes[term]--;
      else if (capitalsTell && !(tokens.marks[token] & MARK.afterBreak)) votes[term]++;
      if (found.terms[places[term]] !== term) {
        places[term] = found.terms.push(term) - 1;
        found.counts.push(0);
        holders[term]++;
      }
      found.counts[places[term]] += isTitle
        ? TITLE_COUNT
        : HALF_COUNT_CHARACTERS / (HALF_COUNT_CHARACTERS + tokens.starts[token]);
    }
  }

  const counts = reports.map(({ title, text }) => {
    const found: Counts = { terms: [], counts: [] };
    count(title?.replace(PUBLISHER, "") ?? "", true, found);
    count(text, false, found);
    return found;
  });
  const isName = Uint8Array.from(votes, (vote, term) => {
    const traits = terms.traits[term];
    return traits & (TRAIT.weekday | TRAIT.calendar)
      ? 0
      : Number(vote > 0) | has(traits, TRAIT.number);
  });
  const idf = idfOfTerms(terms, model).map((prior, term) =>
    adaptedIdf(prior, holders[term], reports.length),
  );
  const vocabulary: Vocabulary = { terms, idf, isName };
  return { counts, vocabulary };
}

function isInTitleCase({ tokens, terms }: Scanner): boolean {
  for (let token = 0; token < tokens.count; token++) {
    const isWord = !(terms.traits[tokens.terms[token]] & (TRAIT.stop | TRAIT.number));
    if (isWord && !(tokens.marks[token] & MARK.capital)) return false;
  }
  return true;
}

/** A town's name is rare in the model, yet says little among that town's news. */
function adaptedIdf(prior: number, holders: number, reports: number): number {
  // The two reports that are being compared hold the term anyway.
  const others = Math.max(0, holders - 2);
  const share = (others + PRIOR_REPORTS * Math.exp(-prior)) / (reports + PRIOR_REPORTS);
  return Math.min(prior, PRIOR_SHARE * prior - (1 - PRIOR_SHARE) * Math.log(share));
}
