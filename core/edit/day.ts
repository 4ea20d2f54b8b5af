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
  const holds = (range: Range) => range.start <= start && end <= range.end;
  const mayCut = form.ranges.some(holds) && !enclosuresOf(sentence).some(holds);
  return mayCut ? withCuts(analysis, sentence, form, [{ start, end, mark: "" }], 0) : form;
}
