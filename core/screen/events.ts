import type { Analysis, Sentence } from "../text/analysis.ts";
import { TRAIT } from "../text/traits.ts";
import { foldWord } from "../text/words.ts";

/** A word that tells of a turn of events, such as "reopened". */
export interface Event {
  token: number;
  term: number;
  /** Its place in the language's `events`. Synonyms have the same. */
  kind: number;
}

/** In tokens. */
const COUNTERPART_REACH = 4;
const UNSEEN = 0;
const NO_EVENT = -1;

/** Returns a function that lists a sentence's events. Each term is looked up only once. */
export function eventReader({
  tokens,
  terms,
  language,
}: Analysis): (sentence: Sentence) => Event[] {
  /** Per term: one more than its kind. */
  const kinds = new Int8Array(terms.count);
  return ({ source, firstToken, endToken }) => {
    const events: Event[] = [];
    for (let token = firstToken; token < endToken; token++) {
      const term = tokens.terms[token];
      if (terms.traits[term] & (TRAIT.name | TRAIT.number)) continue;
      if (kinds[term] === UNSEEN) {
        const word = foldWord(source, tokens.starts[token], tokens.ends[token]);
        const kind = language.events.get(language.stem(word));
        kinds[term] = kind === undefined ? NO_EVENT : kind + 1;
      }
      if (kinds[term] !== NO_EVENT) events.push({ token, term, kind: kinds[term] - 1 });
    }
    return events;
  };
}

/**
 * The event of another sentence that stands in the place of this one: the nearest to the words that
 * are nearest to it. "Route 9 reopened" answers to "closed" in "Police closed Route 9, and a shelter
 * opened".
 */
export function counterpartOf(
  { tokens, terms }: Analysis,
  event: Event,
  sentence: Sentence,
  other: Sentence,
  othersEvents: Event[],
): Event | undefined {
  if (othersEvents.length === 0) return undefined;
  const othersTerms = tokens.terms.subarray(other.firstToken, other.endToken);
  for (const step of [-1, 1, -2, 2, -3, 3]) {
    const token = event.token + step;
    if (token < sentence.firstToken || token >= sentence.endToken) continue;
    const place = othersTerms.indexOf(tokens.terms[token]);
    if (place < 0 || terms.traits[tokens.terms[token]] & TRAIT.stop) continue;
    // A synonym wins a tie.
    const distance = ({ token, kind }: Event) =>
      Math.abs(token - other.firstToken - place) - (kind === event.kind ? 0.5 : 0);
    const nearest = othersEvents.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    if (distance(nearest) <= COUNTERPART_REACH) return nearest;
  }
  return undefined;
}

/** The lists of `events` come in pairs of opposites. */
export function areOpposite(first: Event, second: Event): boolean {
  return (first.kind ^ 1) === second.kind;
}
