import type { SummarySentence } from "../request/result.ts";
import { shownText } from "../request/shown-text.ts";
import { joinSentences } from "../text/tidy.ts";

/** The `summary` string of these sentences. */
export function proseOf(sentences: SummarySentence[]): string {
  return joinSentences(sentences.map(shownText));
}
