import { type Flaws, isUnfinished, lacksOnlyStop } from "../clean/flaws.ts";
import { leaningOf } from "../clean/references.ts";
import { endedForm, type Form, wholeForm, withoutConnective } from "../edit/index.ts";
import { type Analysis, neighbourOf, type Sentence } from "../text/analysis.ts";
import type { Piece } from "./passage.ts";
import { isRetracted, takesBack } from "./retorts.ts";

/** A sentence that needs more neighbours than this is not worth their space. */
export const LONGEST_PASSAGE = 3;
/** After more captions and headings in a row than this, a story starts anew. */
const LONGEST_INTERRUPTION = 8;

/** The story's sentence before this one, past any caption or heading. */
export function previousOf(
  { sentences }: Analysis,
  flaws: Flaws,
  { index, document }: Sentence,
): Sentence | undefined {
  for (let place = index - 1; place >= Math.max(0, index - 1 - LONGEST_INTERRUPTION); place--) {
    if (sentences[place].document !== document) return undefined;
    if (!flaws[place] || flaws[place] === "fragment") return sentences[place];
  }
  return undefined;
}

/** A sentence with the rest of its quotation, any retraction and all that it leans on, unless that is too much. */
export function withNeighbours(
  analysis: Analysis,
  flaws: Flaws,
  anchor: Sentence,
  edits: boolean,
): Piece[] | undefined {
  const whole = (sentence: Sentence) => ({
    sentence,
    form: edits ? stoppedForm(analysis, sentence) : wholeForm(sentence),
  });
  const pieces = [whole(anchor)];
  for (let last = anchor; last.endsInQuote || isRetracted(analysis, flaws, last); ) {
    if (last.endsInQuote && last.closesParagraph) return undefined;
    last = analysis.sentences[last.index + 1];
    if (pieces.push(whole(last)) > LONGEST_PASSAGE) return undefined;
  }
  for (let first = anchor; ; ) {
    const leaning = takesBack(analysis, first) ? "thing" : leaningOf(analysis, first);
    const form = leaning === "connective" && edits && withoutConnective(analysis, first);
    if (form) pieces[0] = { sentence: first, form };
    // A story's first sentence has nothing to lean on.
    const previous = leaning && !form ? previousOf(analysis, flaws, first) : undefined;
    if (!previous) return first.startsInQuote ? undefined : pieces;
    const isCutOff = previous.endsInQuote && previous.closesParagraph;
    if (isCutOff || pieces.unshift(whole(previous)) > LONGEST_PASSAGE) return undefined;
    first = previous;
  }
}

/** All of a sentence, with the full stop that a lead, a signature or a verdict such as "False" may lack. */
export function stoppedForm(analysis: Analysis, sentence: Sentence): Form {
  const form = wholeForm(sentence);
  const signs = neighbourOf(analysis, sentence, -1)?.leadIn === sentence;
  const isAppended = isUnfinished(sentence) && (signs || takesBack(analysis, sentence));
  const isOpen = isAppended || lacksOnlyStop(analysis, sentence);
  return isOpen ? endedForm(analysis, sentence, form, ".") : form;
}
