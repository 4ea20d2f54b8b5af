import { Acquaintance } from "../../select/acquaintance.ts";
import { type Context, mayEdit } from "../../select/context.ts";
import type { Draft } from "../../select/draft.ts";
import type { Passage, Piece } from "../../select/passage.ts";
import type { Sentence } from "../../text/analysis.ts";
import { strayingFromRead } from "./off-story.ts";
import { stumblesIn, worthOfStrangers } from "./stumbles.ts";
import { opensNewTurn } from "./turns.ts";
import { PASSAGE } from "./worth.ts";

export interface Option {
  passage: Passage;
  worth: number;
}

/** Someone who reads the draft from the top, and has not seen its sources. */
export class Reader {
  readonly draft: Draft;
  readonly acquaintance: Acquaintance;
  /** Per term: the chance that a summary uses it. */
  readonly termChances: Float32Array;
  private readonly context: Context;
  private readonly straying: Float32Array | undefined;
  private readonly stumbles = new Map<Sentence, ReturnType<typeof stumblesIn>>();

  constructor(context: Context, draft: Draft, termChances: Float32Array) {
    this.termChances = termChances;
    this.context = context;
    this.draft = draft;
    // With a query, it is the query that says what the story is.
    this.straying = context.relevance ? undefined : strayingFromRead(context.evidence);
    this.acquaintance = new Acquaintance(context.evidence, draft.order);
  }

  add(passage: Passage): void {
    this.draft.add(passage);
    for (const piece of passage.pieces) this.acquaintance.meet(piece);
  }

  /** Whether the draft has the sentence before this one, with nothing cut that this may point to. */
  follows(sentence: Sentence): boolean {
    const previous = this.context.eligibility.previousOf(sentence);
    return previous !== undefined && this.draft.forms.get(previous)?.loss === 0;
  }

  /** The passage as it would stand in the draft, and what the reader would hold against it. */
  read({ anchor, pieces }: Passage): Option {
    const { eligibility, job } = this.context;
    let worth = PASSAGE.straying * (this.straying?.[anchor.document] ?? 0);
    const worded = pieces.map((piece, place): Piece => {
      const { sentence } = piece;
      if (this.draft.has(sentence)) return piece;
      const previous = eligibility.previousOf(sentence);
      const followsDraft = this.follows(sentence);
      const hasCompanion = place > 0 && pieces[place - 1].sentence === previous && !followsDraft;
      const follows = !previous || hasCompanion || followsDraft;
      const { form, strangers } = hasCompanion
        ? { form: piece.form, strangers: [] }
        : this.acquaintance.introduce(piece, mayEdit(job));
      const { manner, outOfPlace } = this.stumblesIn(sentence);
      worth += worthOfStrangers(strangers, follows) + manner + (follows ? 0 : outOfPlace);
      worth += PASSAGE.familiar * this.familiarityOf(sentence) ** 2;
      if (sentence !== anchor) {
        worth += sentence.document === anchor.document ? PASSAGE.companion : PASSAGE.correction;
      }
      return { sentence, form };
    });
    return { passage: { anchor, pieces: worded }, worth };
  }

  private familiarityOf(sentence: Sentence): number {
    const { reading } = this.context.eligibility;
    return !reading || opensNewTurn(this.context, sentence) ? 0 : reading.familiarityOf(sentence);
  }

  private stumblesIn(sentence: Sentence) {
    const stumbles = this.stumbles.get(sentence) ?? stumblesIn(this.context.evidence, sentence);
    this.stumbles.set(sentence, stumbles);
    return stumbles;
  }
}
