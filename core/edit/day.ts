import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import type { Range } from "../text/paragraphs.ts";
import { enclosuresOf } from "./enclosures.ts";
import { type Form, withCuts } from "./form.ts";

/** The form without its "on Tuesday" or "yesterday", which means nothing beside a later report. */
export function withoutDay(analysis: Analysis, sentence: Sentence, form: Form): Form {
  const day = analysis.language.rules.looseDay?.exec(textOf(sentence));
  if (!day) return form;
  const start = sentence.start + day.index;
  const end = start + day[0].length;
  // A day goes with the mark after it, which the cut then restores.
  const isLast = end + 1 === sentence.end;
  const holds = (range: Range) => range.start <= start && end <= range.end;
  const mayCut = form.ranges.some(holds) && !enclosuresOf(sentence).some(holds);
  const hasComma = sentence.source[end] === ",";
  const mark = isLast ? "." : hasComma ? "," : "";
  const cut = { start, end: end + mark.length, mark } as const;
  return mayCut ? withCuts(analysis, sentence, form, [cut], 0) : form;
}
