import { introductionOf } from "../clean/introductions.ts";
import { type Mention, mentionsOf } from "../clean/mentions.ts";
import { type Form, withReplacement } from "../edit/index.ts";
import { int32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { type Piece, tokensOf } from "./passage.ts";

/** What someone who reads a summary from the top has met by each of its sentences. */
export class Acquaintance {
  /** Per document: its place in the summary. */
  private readonly order: number[];
  private readonly analysis: Analysis;
  /** Per term: one more than the place of the first sentence that has it; 0 when none has. */
  private readonly metAt: Int32Array;
  private readonly mentions = new Map<Sentence, Mention[]>();

  constructor(analysis: Analysis, order: number[]) {
    this.analysis = analysis;
    this.order = order;
    this.metAt = int32s(analysis.terms.count);
  }

  meet(piece: Piece): void {
    const place = this.placeOf(piece.sentence) + 1;
    for (const token of tokensOf(this.analysis, [piece])) {
      const term = this.analysis.tokens.terms[token];
      if (this.metAt[term] === 0 || place < this.metAt[term]) this.metAt[term] = place;
    }
  }

  /** Whether the summary has the term anywhere. */
  holds(term: number): boolean {
    return this.metAt[term] > 0;
  }

  /** What the sentence takes for granted, and no sentence before it has introduced. */
  private strangersIn(sentence: Sentence): Mention[] {
    const mentions = this.mentions.get(sentence) ?? mentionsOf(this.analysis, sentence);
    this.mentions.set(sentence, mentions);
    return mentions.filter(({ token }) => {
      const metAt = this.metAt[this.analysis.tokens.terms[token]];
      return metAt === 0 || metAt > this.placeOf(sentence);
    });
  }

  /** The form with each bare surname in its fuller form, and the strangers that are left. */
  introduce({ sentence, form }: Piece, edits = true): { form: Form; strangers: Mention[] } {
    const strangers: Mention[] = [];
    const seen = new Set<number>();
    let introduced = form;
    for (const stranger of this.strangersIn(sentence)) {
      const term = this.analysis.tokens.terms[stranger.token];
      if (seen.has(term)) continue;
      seen.add(term);
      const person =
        stranger.kind !== "thing"
          ? introductionOf(this.analysis, sentence, stranger.token)
          : undefined;
      const fuller =
        person && edits
          ? withReplacement(this.analysis, sentence, introduced, person.bare, person.full)
          : introduced;
      if (fuller === introduced)
        strangers.push(person ? { ...stranger, kind: "surname" } : stranger);
      else if (!person?.hasRole) strangers.push({ ...stranger, kind: "name", opens: false });
      introduced = fuller;
    }
    return { form: introduced, strangers };
  }

  private placeOf({ document, index }: Sentence): number {
    return this.order[document] * this.analysis.sentences.length + index;
  }
}
