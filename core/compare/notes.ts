import type { Flaws } from "../clean/flaws.ts";
import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { TRAIT } from "../text/traits.ts";

const FIGURE = /\d+(?:[,.]\d+)*/g;
const COUNT = TRAIT.deaths | TRAIT.injuries;

/**
 * An editor's note may revise a figure that the story below it still gives. The note is never in a
 * summary, so this returns a test for the sentences that have the old figure.
 */
export function revisedByNotes(analysis: Analysis, flaws: Flaws): (sentence: Sentence) => boolean {
  const { revision } = analysis.language.rules;
  /** By a document and an old figure: what the note says that it counts. */
  const revised = new Map<string, number>();
  for (const note of analysis.sentences) {
    const old = flaws[note.index] === "boilerplate" && revision?.exec(textOf(note))?.groups?.old;
    if (old) revised.set(`${note.document} ${old}`, note.traits & COUNT);
  }
  return (sentence) => {
    const figures = revised.size > 0 ? textOf(sentence).match(FIGURE) : null;
    return (figures ?? []).some((figure) => {
      const counted = revised.get(`${sentence.document} ${figure}`);
      // The "50 years" of a story is not the 50 of its toll.
      return counted !== undefined && (counted & ~sentence.traits) === 0;
    });
  };
}
