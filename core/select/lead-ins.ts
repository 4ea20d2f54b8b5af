import type { Flaws } from "../clean/flaws.ts";
import { endedForm, type Form, wholeForm } from "../edit/index.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import type { Draft } from "./draft.ts";
import type { Passage, Piece } from "./passage.ts";

/** The line that a sentence stands under, unless that is no part of the story, like "Read more:". */
export function leadInOf(flaws: Flaws, { leadIn }: Sentence): Sentence | undefined {
  return leadIn && flaws[leadIn.index] !== "boilerplate" ? leadIn : undefined;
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
  const add = ({ sentence, form }: Piece, mark: ":" | ".") => {
    const line = leadInOf(flaws, sentence);
    if (line) add({ sentence: line, form: wholeForm(line) }, ":");
    const isListed = line || mark === ":";
    forms.set(sentence, edits && isListed ? endedForm(analysis, sentence, form, mark) : form);
  };
  for (const piece of passage.pieces) add(piece, ".");
  return { ...passage, pieces: Array.from(forms, ([sentence, form]) => ({ sentence, form })) };
}

/** A list is set in one line, "Closed: Ash School; Oak School.", so that a reader sees where it ends. */
export function inLine(
  analysis: Analysis,
  { sentence, form }: Piece,
  draft: Draft,
  next: Sentence | undefined,
): Form {
  const { leadIn } = sentence;
  if (next?.leadIn === sentence) return endedForm(analysis, sentence, form, ":");
  if (!leadIn || !draft.has(leadIn)) return form;
  const goesOn = next?.isItem && next.leadIn === leadIn;
  return endedForm(analysis, sentence, form, goesOn ? ";" : ".");
}
