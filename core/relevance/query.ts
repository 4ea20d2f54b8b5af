import { invalidField } from "../request/request.ts";

/** A stretch of a query's text: one word as it was typed, or what stood in quotation marks. */
export interface Part {
  start: number;
  end: number;
  isPhrase: boolean;
}

/** What a query says. A story matches one of the alternatives, and holds nothing that is excluded. */
export interface Query {
  alternatives: Part[][];
  excluded: Part[];
}

/** Of alternatives, and of phrases and exclusions together. Each costs a pass over the input. */
const MOST_PARTS = 20;
/** A minus excludes only when it opens a word or a phrase, so "COVID-19" and "-5" are plain words. */
const PART = /((?<!\S)-(?=[\p{L}"“„«「]))?(?:["“„«「]([^"“”»」]*)["“”»」]|\S+)/gu;
/** Words that ask for news of a topic, and are no part of it. */
const FILLER = /^(news|latest|updates?|today)\p{P}*$/iu;

/**
 * Reads `"a phrase"`, `OR` and `-word`. `OR` divides the whole query, and an exclusion applies to
 * all of it. Anything else, such as a quotation mark that is never closed, is plain text.
 */
export function parseQuery(query: string, field = "query"): Query {
  const alternatives: Part[][] = [[]];
  const excluded: Part[] = [];
  for (const { 0: text, 1: minus, 2: phrase, index: start } of query.matchAll(PART)) {
    const part = { start, end: start + text.length, isPhrase: phrase !== undefined };
    if (minus) excluded.push(part);
    else if (text === "OR") alternatives.push([]);
    else alternatives[alternatives.length - 1].push(part);
  }
  const searched = excluded.length + alternatives.flat().filter(({ isPhrase }) => isPhrase).length;
  if (Math.max(alternatives.length, searched) > MOST_PARTS) {
    const limits = `${MOST_PARTS} topics joined by OR, and as many phrases and exclusions`;
    throw invalidField(field, `give at most ${limits}`);
  }
  const withoutFiller = (parts: Part[]) => {
    const topical = parts.filter(({ start, end }) => !FILLER.test(query.slice(start, end)));
    return topical.length > 0 ? topical : parts;
  };
  return {
    alternatives: alternatives.filter((parts) => parts.length > 0).map(withoutFiller),
    excluded,
  };
}
