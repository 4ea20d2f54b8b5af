import { shorterForms, trailingForm } from "../edit/index.ts";
import { type Context, mayEdit } from "./context.ts";
import type { Draft } from "./draft.ts";
import { anchorForm, type Passage, reworded, standsAlone, trailsOff } from "./passage.ts";

/** A complete sentence is worth this much more loss than one that breaks off. */
const UNFINISHED = 0.12;

/** The passage with each complete, shorter form of its anchor that tells the reader something. */
export function shortenings({ job, evidence, eligibility }: Context, passage: Passage): Passage[] {
  // What a companion leans on, or what it corrects, might be in the part that is cut.
  if (!mayEdit(job) || !standsAlone(passage)) return [];
  const { anchor } = passage;
  // So might the very words in which it differs from what was read.
  const known = eligibility.reading?.relationTo(anchor);
  if (known === "revision" || known === "conflict") return [];
  return shorterForms(evidence, anchor, anchorForm(passage))
    .filter(({ text }) => !eligibility.reading?.holdsText(text))
    .map((form) => reworded(passage, form));
}

/** The passage in the form that fits and loses least, which may end in "…". */
export function cutToFit(context: Context, passage: Passage, draft: Draft): Passage | undefined {
  if (draft.fits(passage)) return passage;
  if (!mayEdit(context.job) || !standsAlone(passage)) return undefined;
  const { words, characters } = draft.roomAfter(passage.pieces.slice(0, -1));
  const room = { words, characters: characters - " ".length };
  const trailing = trailingForm(context.evidence, passage.anchor, anchorForm(passage), room);
  const options = [
    ...shortenings(context, passage),
    ...(trailing ? [reworded(passage, trailing)] : []),
  ];
  return leastLoss(options.filter((option) => draft.fits(option)));
}

export function leastLoss(passages: Passage[]): Passage | undefined {
  const lossOf = (passage: Passage) => {
    const form = anchorForm(passage);
    return form.loss + (trailsOff(form) ? UNFINISHED : 0);
  };
  return passages.toSorted((a, b) => lossOf(a) - lossOf(b)).at(0);
}
