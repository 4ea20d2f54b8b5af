import type { Candidate, Summary } from "../../../core/request/result.ts";
import type { FormRequest } from "./form.ts";
import { reasonGiver } from "./reasons.ts";

/** A sentence of the input, with all that the views show of it. */
export interface Sentence extends Candidate {
  /** Its place in the input, from 0. */
  index: number;
  text: string;
  /** Its place in the summary, from 1; 0 when it is not there. */
  number: number;
  /** Worked out on demand, since each compares the sentence with all the others. */
  reasons(): string[];
}

export function sentencesOf(request: FormRequest, summary: Summary): Sentence[] {
  const { candidates = [], sentences: chosen } = summary;
  const reasonsFor = reasonGiver(summary, request);
  return candidates.map((candidate, index) => {
    const { document, start, end } = candidate;
    return {
      ...candidate,
      index,
      text: request.documents[document].text.slice(start, end),
      number: chosen.findIndex((it) => it.document === document && it.start === start) + 1,
      reasons: () => reasonsFor(candidate),
    };
  });
}
