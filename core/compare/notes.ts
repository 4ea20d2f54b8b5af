import { type Flaws, LONGEST_NOTE } from "../clean/flaws.ts";
import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { bagOf } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";

const COUNT = TRAIT.deaths | TRAIT.injuries;
const UPDATE = /^update\b/i;

/**
 * An editor's note may revise a figure that the story still gives. The note is seldom in a summary,
 * so this returns a test for the sentences that have the old figure.
 */
export function revisedByNotes(analysis: Analysis, flaws: Flaws): (sentence: Sentence) => boolean {
  /** By a document and the term of an old figure. */
  const notes = new Map<string, Sentence>();
  for (const note of analysis.sentences) {
    const isNote =
      flaws[note.index] === "boilerplate" || (note.opensParagraph && UPDATE.test(textOf(note)));
    const old = isNote ? oldFigureIn(analysis, note) : undefined;
    if (old !== undefined) notes.set(`${note.document} ${old}`, note);
  }
  return (sentence) =>
    notes.size > 0 &&
    bagOf(analysis.bags, sentence).some((term) => {
      const note = notes.get(`${sentence.document} ${term}`);
      // The "50 years" of a story is not the 50 of its toll.
      return note && note !== sentence && (note.traits & COUNT & ~sentence.traits) === 0;
    });
}

function oldFigureIn({ language, tokens, terms }: Analysis, note: Sentence): number | undefined {
  const match = language.rules.revision?.exec(textOf(note));
  if (!match) return undefined;
  const start = note.start + match.index + match[0].length;
  const place = tokens.starts.subarray(note.firstToken, note.endToken).indexOf(start);
  const term = tokens.terms[note.firstToken + place];
  return place >= 0 && terms.traits[term] & TRAIT.number ? term : undefined;
}

/** Whether the sentence is in a note that corrects its story. */
export function isCorrection(
  { sentences, language }: Analysis,
  flaws: Flaws,
  { index }: Sentence,
): boolean {
  for (let place = index; flaws[place] === "boilerplate" && index - place < LONGEST_NOTE; place--) {
    if (language.rules.correction?.test(textOf(sentences[place]))) return true;
    if (sentences[place].opensParagraph) break;
  }
  return false;
}
