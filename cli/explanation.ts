import type { Document } from "../core/request/job.ts";
import type { Summary } from "../core/request/result.ts";
import { shownText } from "../core/request/shown-text.ts";
import { tidy } from "../core/text/tidy.ts";

const SHOWN_CHARACTERS = 80;

/** A line for each sentence: `*` when it was chosen, its score or why it was ruled out, its start. */
export function explanation(
  { candidates = [], sentences }: Summary,
  documents: Document[],
): string {
  const lines = candidates.map(({ document, start, end, selected, score, ruledOut }) => {
    const chosen = sentences.find((it) => it.document === document && it.start === start);
    const text = tidy(chosen ? shownText(chosen) : documents[document].text.slice(start, end));
    const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS - 1)}…` : text;
    return `${selected ? "*" : " "} ${(ruledOut ?? score.toFixed(3)).padEnd(13)} ${shown}`;
  });
  return lines.join("\n");
}
