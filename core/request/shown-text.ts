import type { SummarySentence } from "./result.ts";

/** A sentence as the summary has it. */
export function shownText({ text, edited }: Pick<SummarySentence, "text" | "edited">): string {
  return edited?.text ?? text;
}
