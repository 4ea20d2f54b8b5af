import { daysApart } from "../compare/chronology.ts";
import { withoutDay } from "../edit/day.ts";
import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { TRAIT } from "../text/traits.ts";
import { Acquaintance } from "./acquaintance.ts";
import { type Context, mayEdit } from "./context.ts";
import type { Draft } from "./draft.ts";
import { inLine } from "./lead-ins.ts";
import { stoppedForm } from "./neighbours.ts";
import { anchorForm } from "./passage.ts";

/** Within this many days, two weekdays still tell a reader which came first. */
const DAYS_APART = { named: 6, unnamed: 2 };

/**
 * Reads the finished draft from the top, and gives each sentence the least editing that its place
 * calls for: "But" returns after the sentence that it answers, and a person is introduced once.
 */
export function polish({ job, evidence, eligibility }: Context, draft: Draft): void {
  if (!mayEdit(job)) return;
  const acquaintance = new Acquaintance(evidence, draft.order);
  const sentences = [...draft.forms.keys()].sort(draft.compare);
  const last = sentences.findLast(
    ({ document }) => evidence.documents[document].time !== undefined,
  );
  for (const [place, sentence] of sentences.entries()) {
    const previous = eligibility.previousOf(sentence);
    const answers = previous && draft.has(previous) && !eligibility.successorOf(sentence);
    const own = answers ? undefined : eligibility.admit(sentence);
    const base = own ? anchorForm(own) : stoppedForm(evidence, sentence);
    const listed = inLine(evidence, { sentence, form: base }, draft, sentences[place + 1]);
    let form = draft.reword(sentence, acquaintance.introduce({ sentence, form: listed }).form);
    if (last && lendsItsDay(evidence, sentence, last)) {
      form = draft.reword(sentence, withoutDay(evidence, sentence, form));
    }
    acquaintance.meet({ sentence, form });
  }
}

/** Whether a reader would take the day that a sentence names for that of a later report too. */
function lendsItsDay(analysis: Analysis, sentence: Sentence, later: Sentence): boolean {
  // Without its day, what was expected would seem to be expected still.
  if (analysis.language.rules.state?.test(textOf(sentence))) return false;
  const days = daysApart(analysis, sentence, later);
  const hasOwnTime =
    later.traits & (TRAIT.weekday | TRAIT.calendar) || /\b(19|20)\d\d\b/.test(textOf(later));
  return days >= (hasOwnTime ? DAYS_APART.named : DAYS_APART.unnamed);
}
