import { wholeForm } from "../edit/index.ts";
import { Acquaintance } from "./acquaintance.ts";
import { type Context, mayEdit } from "./context.ts";
import type { Draft } from "./draft.ts";
import { anchorForm } from "./passage.ts";

/**
 * Reads the finished draft from the top, and gives each sentence the least editing that its place
 * calls for: "But" returns after the sentence that it answers, and a person is introduced once.
 */
export function polish(
  { job, evidence, eligibility }: Context,
  draft: Draft,
  order: number[],
): void {
  if (!mayEdit(job)) return;
  const acquaintance = new Acquaintance(evidence, order);
  const inOrder = [...draft.forms].sort(
    ([a], [b]) => order[a.document] - order[b.document] || a.index - b.index,
  );
  for (const [sentence, chosen] of inOrder) {
    const previous = eligibility.previousOf(sentence);
    const answers = previous && draft.has(previous) && !eligibility.successorOf(sentence);
    const own = answers ? undefined : eligibility.admit(sentence);
    const base = own ? anchorForm(own) : wholeForm(evidence, sentence);
    const { form } = acquaintance.introduce({ sentence, form: base });
    if (form.text !== chosen.text) draft.reword(sentence, form);
    acquaintance.meet({ sentence, form: draft.forms.get(sentence) ?? chosen });
  }
}
