import type { Analysis, Sentence } from "../text/analysis.ts";
import { cutOf, lossOf } from "./asides/aside.ts";
import { asidesOf } from "./asides/index.ts";
import { attributionOf } from "./attribution.ts";
import { endingsOf } from "./endings.ts";
import { type Form, withCuts } from "./form.ts";
import { hangsOnCut } from "./limits.ts";
import { outlineOf } from "./outline.ts";
import { type Span, widthOf } from "./spans.ts";
import type { Cut } from "./wording.ts";
import type { Word } from "./words.ts";

/** A form before it is worded. */
interface Plan {
  cuts: Cut[];
  /** How many characters it saves. */
  saving: number;
  loss: number;
}

/** What the end of a sentence is worth, where its main clause is worth 1. */
export const WORTH_OF_END = 0.7;
/** The loss that a certainly bad cut would add. */
const RISK = 0.4;
const MOST_ENDINGS = 3;
/** A longer "sentence" is a list or a paragraph, whose grammar the cutter cannot follow. */
const MOST_WORDS = 90;

/** The complete forms that are shorter than `base` and safe to print, longest first. */
export function shorterForms(analysis: Analysis, sentence: Sentence, base: Form): Form[] {
  if (sentence.words > MOST_WORDS) return [];
  const outline = outlineOf(analysis, sentence);
  const { words, isParsed } = outline;
  if (!isParsed || words.length < 2) return [];
  const attribution = attributionOf(outline);
  const asides = asidesOf(outline, base);
  const total = widthOf(words, 0, words.length);
  const plans: Plan[] = [];
  const endings = [
    { gap: words.length, chance: 1 },
    ...endingsOf(outline, attribution).slice(-MOST_ENDINGS),
  ];
  for (const { gap, chance } of endings) {
    if (asides.some(({ first, end }) => first <= gap && gap < end)) continue;
    const kept = attribution && gap < attribution.first ? attribution : undefined;
    if (kept && hangsOnCut(words, gap, kept.first)) continue;
    const saving =
      widthOf(words, gap, words.length) - (kept ? widthOf(words, kept.first, kept.end) : 0);
    const loss = (WORTH_OF_END * saving) / total + RISK * (1 - chance);
    let plan: Plan = { cuts: closingCuts(words, gap, kept), saving, loss };
    if (saving > 0) plans.push(plan);
    for (const aside of asides) {
      if (aside.end >= gap) continue;
      const cuts = [...plan.cuts, cutOf(words, aside)];
      plan = {
        cuts,
        saving: plan.saving + widthOf(words, aside.first, aside.end),
        loss: plan.loss + lossOf(words, aside),
      };
      plans.push(plan);
    }
  }
  return plans
    .filter((plan) => !plans.some(({ saving, loss }) => saving >= plan.saving && loss < plan.loss))
    .map(({ cuts, loss }) => withCuts(analysis, sentence, base, cuts, loss))
    .filter(({ text }) => text.length < base.text.length)
    .sort((a, b) => b.text.length - a.text.length);
}

/** The cuts that close a sentence at a gap, and then add a span of what follows. */
function closingCuts(words: Word[], gap: number, kept: Span | undefined): Cut[] {
  const cuts: Cut[] = [];
  if (kept) cuts.push({ start: words[gap - 1].end, end: words[kept.first].start, mark: "," });
  const end = kept ? kept.end : gap;
  if (end < words.length)
    cuts.push({ start: words[end - 1].end, end: words[words.length - 1].end, mark: "." });
  return cuts;
}
