import { leadsIn } from "../clean/flaws.ts";
import type { Exclusion } from "../request/result.ts";
import type { Sentence } from "../text/analysis.ts";
import type { Context } from "./context.ts";
import type { Draft } from "./draft.ts";
import { awaitsAnswer } from "./lead-ins.ts";
import { LONGEST_PASSAGE } from "./neighbours.ts";
import { type Passage, standsAlone } from "./passage.ts";
import { cutToFit } from "./shorten.ts";

/**
 * A count of sentences must be met and a summary cannot be empty, even at some cost in polish. What
 * was read, is off the topic, or was retracted or overtaken stays out all the same.
 */
export function fillOwed(
  context: Context,
  ranked: Sentence[],
  passedOver: Passage[],
  draft: Draft,
) {
  const { eligibility } = context;
  draft.lenient = true;
  for (const passage of passedOver) if (draft.hasRoom) draft.offer(passage);
  const having = (...reasons: (Exclusion | undefined)[]) =>
    ranked.filter(
      (sentence) =>
        reasons.includes(eligibility.exclusionOf(sentence)) &&
        !eligibility.successorOf(sentence) &&
        !leadsIn(context.evidence, sentence) &&
        !awaitsAnswer(context.evidence, sentence) &&
        !leansOnOvertaken(context, sentence, draft) &&
        !eligibility.isDisowned(sentence),
    );

  // In the document's order, the end of a long chain of references follows the rest of it.
  const loose = having(undefined, "needs-context");
  for (const sentence of loose.toSorted((a, b) => a.index - b.index)) {
    const previous = eligibility.previousOf(sentence);
    const follows = previous && draft.has(previous) && !sentence.endsInQuote;
    if (follows && draft.hasRoom) draft.offer(eligibility.bare(sentence));
  }
  const best = passedOver.find(standsAlone);
  const shortened = draft.passages.length === 0 && best && cutToFit(context, best, draft);
  if (shortened) draft.add(shortened);

  // Scraps are no news: beside sentences that were read, they must not hide that nothing is new.
  const wasRead = (sentence: Sentence) => eligibility.exclusionOf(sentence) === "already-read";
  const mayUseScraps = loose.length > 0 || !ranked.some(wasRead);
  // Half a quotation is given only when there is nothing else at all.
  const whole = loose.filter(({ startsInQuote, endsInQuote }) => !startsInQuote && !endsInQuote);
  const spare = [
    ...(whole.length + draft.passages.length > 0 ? whole : loose),
    ...(mayUseScraps ? having("fragment") : []),
  ];
  if (spare.length === 0 && draft.passages.length === 0) {
    // A correction is news, though, to one who read the story without it. So is one more item of a list.
    const mayUse = (sentence: Sentence) =>
      mayUseScraps || eligibility.isCorrection(sentence) || eligibility.isListed(sentence);
    spare.push(...having("heading", "fragment", "boilerplate").filter(mayUse));
  }
  const isOwed = () => draft.passages.length === 0 || (draft.budget.slack === 0 && draft.room > 0);
  for (const sentence of spare) if (isOwed()) draft.offer(eligibility.bare(sentence));
  if (draft.passages.length > 0 || spare.length === 0) return;
  const lone = best ?? eligibility.bare(spare[0]);
  draft.add(cutToFit(context, lone, draft) ?? lone);
}

/** Its "he" would be taken for someone in the later report. */
function leansOnOvertaken({ eligibility }: Context, sentence: Sentence, draft: Draft): boolean {
  let leaning: Sentence | undefined = sentence;
  for (let step = 0; step < LONGEST_PASSAGE; step++) {
    if (eligibility.exclusionOf(leaning) !== "needs-context") return false;
    leaning = eligibility.previousOf(leaning);
    if (!leaning || draft.has(leaning)) return false;
    if (eligibility.successorOf(leaning)) return true;
  }
  return false;
}
