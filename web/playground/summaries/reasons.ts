// Puts the numbers of `explain` into plain words.
import type { Candidate, Exclusion, Summary } from "../../../core/request/result.ts";
import type { FormRequest } from "./form.ts";

export const EXCLUSIONS: Record<Exclusion, string> = {
  "off-topic": "Not about the query, or not part of the main story",
  "already-read": "Says what you have already read",
  duplicate: "Another sentence says the same",
  superseded: "A later report updates its figure",
  boilerplate: "A credit, caption or notice, not news",
  heading: "A heading",
  fragment: "Too short, or not a whole sentence",
  "needs-context": "Makes no sense without its neighbours",
};

/** `place` is the value's place among all sentences: "The" for the first, then "2nd" and so on. */
type Phrase = (part: { value: number; place: string }, request: FormRequest) => string | false;

const PARTS: Record<string, Phrase> = {
  importance: ({ place }) => `${place} most likely to be in a person’s summary`,
  margin: ({ place }) => `${place} best rated by the trained classifier`,
  query: ({ value, place }) => value > 0 && `${place} best match for the query`,
  relevance: ({ place }, { query }) => `${place} closest to the ${query ? "query" : "main topic"}`,
  specificity: ({ place }) => `${place} most specific wording`,
  novelty: ({ place }, { alreadyRead }) =>
    !!alreadyRead && `${place} least like what you have read`,
  position: ({ value }) => `Sentence ${value + 1} of its article`,
};

const PASSED_OVER =
  "Scores higher than a chosen sentence, which adds more to the rest or fits better";
const NO_ROOM = "Scores the same as a chosen sentence, but there is no room";
const NOT_A_REPEAT = "Fits the length and repeats little of the rest";
/** Why a method takes a sentence over one that scores higher. */
const MERITS: Record<Summary["method"], string> = {
  auto: "Fits the length and reads well with the rest",
  coverage: "Fits the length and adds facts that the rest leave out",
  "svm-mmr": NOT_A_REPEAT,
  mmr: NOT_A_REPEAT,
  "gvsm-mmr": NOT_A_REPEAT,
  "lsa-kmeans": "Stands for a group of like sentences",
  lead: "Next in line",
};

/** Returns a function that says why a sentence is, or is not, in the summary. */
export function reasonGiver({ candidates = [], method }: Summary, request: FormRequest) {
  const eligible = candidates.filter(({ ruledOut }) => !ruledOut);
  const chosen = eligible.filter(({ selected, companion }) => selected && !companion);
  const passedOver = eligible.filter(({ selected }) => !selected);

  function verdictOn({ selected, score }: Candidate): string | false {
    if (selected) return passedOver.some((other) => other.score > score) && MERITS[method];
    if (chosen.some((other) => other.score < score)) return PASSED_OVER;
    return chosen.some((other) => other.score === score)
      ? NO_ROOM
      : "The chosen sentences score higher";
  }

  return (candidate: Candidate): string[] => {
    if (candidate.ruledOut) return [EXCLUSIONS[candidate.ruledOut]];
    if (candidate.companion) return ["Its neighbour in the summary cannot be read without it"];
    const placeBy = (measure: (of: Candidate) => number) =>
      eligible.filter((other) => measure(other) > measure(candidate)).length + 1;
    const parts = Object.entries(candidate.parts).map(([name, value]) => {
      const place = ordinal(placeBy(({ parts }) => parts[name]));
      return PARTS[name]?.({ value, place }, request) ?? `${name}: ${value}`;
    });
    return [...parts, verdictOn(candidate)].filter((reason) => reason !== false);
  };
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

function ordinal(place: number): string {
  return place === 1 ? "The" : place + SUFFIXES[ORDINALS.select(place)];
}
