import type { Candidate, Edited, Summary, SummaryDocument } from "../../../core/request/result.ts";
import type { FormRequest } from "./form.ts";
import { reasonGiver } from "./reasons.ts";

/** A document with the text that offsets refer to: what was pasted, or what was extracted from it. */
export interface Source extends SummaryDocument {
  text: string;
}

/** A sentence of the input, with all that the views show of it. */
export interface Sentence extends Candidate {
  /** Its place in the input, from 0. */
  index: number;
  text: string;
  source: Source;
  edited?: Edited;
  continues?: true;
  /** Its place in the summary, from 1; 0 when it is not there. */
  number: number;
  /** Worked out on demand, since each compares the sentence with all the others. */
  reasons(): string[];
}

export function sourcesOf(request: FormRequest, { documents }: Summary): Source[] {
  return documents.map((document, index) => ({
    ...document,
    title: document.title ?? (documents.length > 1 ? `Article ${index + 1}` : null),
    text: document.text ?? request.documents[index].text ?? "",
  }));
}

export function sentencesOf(sources: Source[], request: FormRequest, summary: Summary): Sentence[] {
  const { candidates = [], sentences: chosen } = summary;
  const reasonsFor = reasonGiver(summary, request);
  return candidates.map((candidate, index) => {
    const { document, start, end } = candidate;
    const place = chosen.findIndex((it) => it.document === document && it.start === start);
    return {
      ...candidate,
      index,
      text: sources[document].text.slice(start, end),
      source: sources[document],
      edited: chosen[place]?.edited,
      continues: chosen[place]?.continues,
      number: place + 1,
      reasons: () => reasonsFor(candidate),
    };
  });
}
