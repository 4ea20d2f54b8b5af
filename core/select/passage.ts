import type { Form } from "../edit/index.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";

/** A sentence as a summary would have it: ranges of the source, and what they cost. */
export interface Piece {
  sentence: Sentence;
  form: Form;
}

/** A sentence, with the others that it cannot be given without. */
export interface Passage {
  anchor: Sentence;
  /** The anchor's own among them. */
  pieces: Piece[];
}

export function alone(sentence: Sentence, form: Form): Passage {
  return { anchor: sentence, pieces: [{ sentence, form }] };
}

/** Whether it has only its anchor and that one's lead-ins, and is no quotation, so that it may be cut. */
export function standsAlone({ anchor, pieces }: Passage): boolean {
  return pieces.every(({ sentence }, place) => {
    const next = pieces.at(place + 1)?.sentence;
    return next ? next.leadIn === sentence && next.tie !== "quotation" : sentence === anchor;
  });
}

export function anchorForm({ anchor, pieces }: Passage): Form {
  return (pieces.find(({ sentence }) => sentence === anchor) ?? pieces[0]).form;
}

/** The passage with another form of its anchor. */
export function reworded({ anchor, pieces }: Passage, form: Form): Passage {
  return {
    anchor,
    pieces: pieces.map((piece) => (piece.sentence === anchor ? { sentence: anchor, form } : piece)),
  };
}

/** The tokens of their own sentences that some pieces keep, or give a fuller form. */
export function tokensOf({ tokens }: Analysis, pieces: Piece[]): number[] {
  const kept: number[] = [];
  for (const { sentence, form } of pieces) {
    const replaced = form.cuts?.filter(({ by }) => by);
    for (const { start, end } of replaced ? [...form.ranges, ...replaced] : form.ranges) {
      for (let token = sentence.firstToken; token < sentence.endToken; token++) {
        if (tokens.starts[token] >= start && tokens.starts[token] < end) kept.push(token);
      }
    }
  }
  return kept;
}

export function trailsOff(form: Form): boolean {
  return form.loss > 0 && form.text.includes("…");
}
