// Puts the numbers of `explain` into plain words.
import type { Candidate, Exclusion, Summary } from "../../../core/result.ts";
import type { FormRequest } from "./form.ts";

export const EXCLUSIONS: Record<Exclusion, string> = {
  "off-topic": "It is not about the query.",
  "already-read": "You have already read this.",
  duplicate: "Another sentence says the same.",
  superseded: "A later report updates its figure.",
  boilerplate: "It is a credit, caption or notice, not news.",
  heading: "It is a heading.",
  fragment: "It is not a whole sentence.",
  "needs-context": "It makes no sense without its neighbours.",
};

/** `place` is the value's place among all sentences: "" for the first, then "2nd " and so on. */
type Phrase = (part: { value: number; place: string }, request: FormRequest) => string | false;

const PARTS: Record<string, Phrase> = {
  importance: ({ place }) => `${place}most likely to be in a person’s summary`,
  margin: ({ place }) => `${place}best rated by the trained classifier`,
  query: ({ value, place }) => value > 0 && `${place}best match for the query`,
  relevance: ({ place }, { query }) => `${place}closest to the ${query ? "query" : "main topic"}`,
  specificity: ({ place }) => `${place}most specific wording`,
  novelty: ({ place }, { alreadyRead }) => !!alreadyRead && `${place}least like what you have read`,
  position: ({ value }) => `${ordinal(value + 1)} sentence of its article`,
};

/** Why a method takes a sentence over one that scores higher. */
const NOT_A_REPEAT = "it repeats little of the rest";
const MERITS: Record<Summary["method"], string> = {
  coverage: "it adds facts that the rest leave out",
  "svm-mmr": NOT_A_REPEAT,
  mmr: NOT_A_REPEAT,
  "gvsm-mmr": NOT_A_REPEAT,
  "lsa-kmeans": "it stands for its cluster",
  lead: "it was next in line",
};

export function reasonGiver(
  candidates: Candidate[],
  request: FormRequest,
  method: Summary["method"],
) {
  const eligible = candidates.filter(({ ruledOut }) => !ruledOut);
  const chosen = eligible.filter(({ selected }) => selected).length;
  const placeOf = (candidate: Candidate, measure: (of: Candidate) => number) =>
    eligible.filter((other) => measure(other) > measure(candidate)).length + 1;

  function verdictOn(candidate: Candidate): string {
    const place = placeOf(candidate, ({ score }) => score);
    const standing = `${prefix(place)}highest score of ${eligible.length}`;
    if (candidate.selected) {
      return place <= chosen
        ? `It has the ${standing}.`
        : `It scores lower, but ${MERITS[method]}.`;
    }
    const cause =
      place <= chosen ? "overlaps with the summary or does not fit" : "others offer more";
    return `It has the ${standing}, ${place <= chosen ? "but" : "and"} ${cause}.`;
  }

  return (candidate: Candidate) => {
    if (candidate.ruledOut) return { verdict: EXCLUSIONS[candidate.ruledOut], evidence: [] };
    const evidence = Object.entries(candidate.parts).map(([name, value]) => {
      const place = prefix(placeOf(candidate, ({ parts }) => parts[name]));
      return PARTS[name]?.({ value, place }, request) ?? `${name}: ${value}`;
    });
    return { verdict: verdictOn(candidate), evidence: evidence.filter((it) => it !== false) };
  };
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

function ordinal(place: number): string {
  return place + SUFFIXES[ORDINALS.select(place)];
}

function prefix(place: number): string {
  return place === 1 ? "" : `${ordinal(place)} `;
}
