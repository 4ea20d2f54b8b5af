import type { SummarySentence } from "../request/result.ts";
import { joinSentences } from "../text/tidy.ts";

/** The `summary` string of these sentences. */
export function proseOf(sentences: SummarySentence[]): string {
  return joinSentences(sentences.map(shownText));
}

/** A sentence as the summary has it. */
export function shownText({ text, edited }: SummarySentence): string {
  return edited?.text ?? text;
}
