import type { SummarySentence } from "../request/result.ts";
import { joinSentences } from "../text/tidy.ts";

/** The `summary` string of these sentences. */
export function proseOf(sentences: SummarySentence[]): string {
  return joinSentences(sentences.map(({ text, edited }) => edited?.text ?? text));
}
