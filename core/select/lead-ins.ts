import { type Flaws, isUnfinished } from "../clean/flaws.ts";
import { endedForm, type Form, quotedForm, wholeForm } from "../edit/index.ts";
import { type Analysis, asks, neighbourOf, type Sentence } from "../text/analysis.ts";
import type { Draft } from "./draft.ts";
import type { Passage, Piece } from "./passage.ts";

/** The line that a sentence stands under, unless that is no part of the story, like "Read more:". */
export function leadInOf(flaws: Flaws, { leadIn, index }: Sentence): Sentence | undefined {
  // A signature, which comes after its quotation, is needed all the same.
  const isStray = leadIn && leadIn.index < index && flaws[leadIn.index] === "boilerplate";
  return isStray ? leadInOf(flaws, leadIn) : leadIn;
}

/**
 * Whether even its lead-in may not say whose words it has. What a colon announced may have been a
 * picture or an embedded post, which the text has lost.
 */
export function isLooselyTied(flaws: Flaws, sentence: Sentence): boolean {
  const isLoose = sentence.tie === "next" || sentence.tie === "quotation";
  return isLoose && leadInOf(flaws, sentence) !== undefined;
}

/** Whether it is a question whose answer or list stands under it. */
export function awaitsAnswer(analysis: Analysis, sentence: Sentence): boolean {
  return asks(sentence) && neighbourOf(analysis, sentence, 1)?.leadIn === sentence;
}

/** The passage with each line that its sentences stand under. */
export function withLeadIns(
  analysis: Analysis,
  flaws: Flaws,
  passage: Passage,
  edits: boolean,
): Passage {
  if (!passage.pieces.some(({ sentence }) => sentence.leadIn)) return passage;
  const forms = new Map<Sentence, Form>();
  const add = (piece: Piece, next?: Sentence) => {
    const { sentence, form } = piece;
    const line = leadInOf(flaws, sentence);
    if (line) add({ sentence: line, form: forms.get(line) ?? wholeForm(line) }, sentence);
    forms.set(sentence, edits ? punctuated(analysis, piece, next, line !== undefined) : form);
  };
  for (const piece of passage.pieces) add(piece);
  return { ...passage, pieces: Array.from(forms, ([sentence, form]) => ({ sentence, form })) };
}

/** A sentence's form in a finished draft, before the sentence `next`. */
export function inLine(analysis: Analysis, piece: Piece, draft: Draft, next?: Sentence): Form {
  const { leadIn } = piece.sentence;
  return punctuated(analysis, piece, next, leadIn !== undefined && draft.has(leadIn));
}

/** A list is set in one line, "Closed: Ash School; Oak School.", so that a reader sees where it ends. */
function punctuated(
  analysis: Analysis,
  { sentence, form }: Piece,
  next: Sentence | undefined,
  hasLeadIn: boolean,
): Form {
  const above = next?.tie === "item" || next?.tie === "next" ? next.leadIn : undefined;
  // A full stop stays, since the list may have nothing to do with its sentence.
  if (above === sentence)
    return isUnfinished(sentence) ? endedForm(analysis, sentence, form, ":") : form;
  if (hasLeadIn && sentence.tie === "quotation") return quotedForm(analysis, sentence);
  if (!hasLeadIn || sentence.tie !== "item") return form;
  const isListed = next && above === sentence.leadIn && [sentence, next].every(isWholeItem);
  return endedForm(analysis, sentence, form, isListed ? ";" : ".");
}

function isWholeItem({ opensParagraph, closesParagraph }: Sentence): boolean {
  return opensParagraph && closesParagraph;
}
