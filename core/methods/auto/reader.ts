import { leadsIn } from "../../clean/flaws.ts";
import type { Mention } from "../../clean/mentions.ts";
import { isShared } from "../../clean/names.ts";
import { leaningOf } from "../../clean/references.ts";
import { sideOf } from "../../compare/difference.ts";
import { logSigmoid } from "../../model/sigmoid.ts";
import { Acquaintance } from "../../select/acquaintance.ts";
import { type Context, mayEdit } from "../../select/context.ts";
import type { Draft } from "../../select/draft.ts";
import type { Passage, Piece } from "../../select/passage.ts";
import type { Sentence } from "../../text/analysis.ts";
import { TRAIT } from "../../text/traits.ts";
import { isMisplaced } from "./misplacement.ts";
import { strayingFromRead } from "./off-story.ts";
import { mannerOf } from "./stumbles.ts";
import { opensNewTurn } from "./turns.ts";
import { oddsOfUnderstanding, UNDERSTANDING } from "./understanding.ts";
import { OPENING, PASSAGE } from "./worth.ts";

export interface Option {
  passage: Passage;
  worth: number;
}

/** Someone who reads the draft from the top, and has not seen its sources. */
export class Reader {
  readonly draft: Draft;
  readonly acquaintance: Acquaintance;
  /** The suspense after so many of the draft's passages. */
  private untold = 1;
  private heard = 0;
  private readonly context: Context;
  private readonly straying: Float32Array | undefined;

  constructor(context: Context, draft: Draft) {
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

  /** The chance that nothing in the draft has told the main news yet. */
  get suspense(): number {
    const { passages } = this.draft;
    for (; this.heard < passages.length; this.heard++)
      this.untold *= 1 - this.context.judge.chanceOfNews(passages[this.heard].anchor);
    return this.untold;
  }

  /**
   * The chance that the sentence is the story's next: 1 when the draft has the one before it, with
   * nothing cut that this may point to, and otherwise the chance that what lies between is a caption.
   */
  continuity(sentence: Sentence): number {
    const { eligibility } = this.context;
    const isWhole = (other?: Sentence) => other && this.draft.forms.get(other)?.loss === 0;
    const previous = eligibility.previousOf(sentence);
    if (isWhole(previous)) return 1;
    const isNext = previous && isWhole(eligibility.previousOf(previous));
    return isNext ? this.context.judge.chanceOfDebris(previous) : 0;
  }

  follows(sentence: Sentence): boolean {
    return this.continuity(sentence) > 1 / 2;
  }

  /** The passage as it would stand in the draft, and what the reader would hold against it. */
  read({ anchor, pieces }: Passage): Option {
    const { eligibility, evidence, job, judge } = this.context;
    const clean = evidence.sources.length > 1 ? PASSAGE.cleanOfSeveral : PASSAGE.clean;
    let worth = PASSAGE.straying * (this.straying?.[anchor.document] ?? 0);
    const worded = pieces.map((piece, place): Piece => {
      const { sentence } = piece;
      if (this.draft.has(sentence) || leadsIn(evidence, sentence)) return piece;
      const previous = eligibility.previousOf(sentence);
      const hasCompanion =
        place > 0 && pieces[place - 1].sentence === previous && !this.follows(sentence);
      const { form, strangers } = hasCompanion
        ? { form: piece.form, strangers: [] }
        : this.acquaintance.introduce(piece, mayEdit(job));
      if (previous && !hasCompanion)
        worth += this.worthOfUnderstanding(sentence, previous, strangers);
      const isAmbiguous = ({ kind, opens, token }: Mention) =>
        kind === "surname" && opens && isShared(evidence, sentence, token);
      if (previous && strangers.some(isAmbiguous)) worth += PASSAGE.ambiguous;
      if (!previous && leaningOf(evidence, sentence) === "person") worth += PASSAGE.unexplained;
      worth +=
        mannerOf(evidence, sentence) +
        clean * logSigmoid(-judge.impressions.debris(sentence)) +
        PASSAGE.familiar * this.familiarityOf(sentence) ** 2;
      if (sentence !== anchor) {
        worth +=
          sentence.document === anchor.document
            ? PASSAGE.companion
            : this.worthOfSuccessor(anchor, sentence);
      }
      return { sentence, form };
    });
    return { passage: { anchor, pieces: worded }, worth };
  }

  private worthOfUnderstanding(sentence: Sentence, previous: Sentence, strangers: Mention[]) {
    const { acquaintance, context, draft } = this;
    const opens = draft.wouldOpen(sentence);
    const footing = opens ? "opens" : this.follows(sentence) ? "follows" : "jumps";
    const encounter = { sentence, previous, strangers, acquaintance };
    const skips = !opens && !draft.has(previous);
    const odds = oddsOfUnderstanding(context.evidence, encounter, UNDERSTANDING[footing]);
    return (
      (opens ? OPENING.understood : PASSAGE.understood) * logSigmoid(odds) +
      PASSAGE.misplaced * Number(skips && isMisplaced(context.evidence, encounter))
    );
  }

  /** For the later report's sentence that has to come with this one. */
  private worthOfSuccessor(anchor: Sentence, later: Sentence): number {
    const { eligibility, evidence } = this.context;
    if (eligibility.successorOf(anchor)?.relation !== "unrelated") return PASSAGE.correction;
    const isDay = (term: number) => evidence.terms.traits[term] & TRAIT.weekday;
    return sideOf(evidence, later, anchor).shared.some(isDay)
      ? PASSAGE.retelling
      : PASSAGE.followUp;
  }

  private familiarityOf(sentence: Sentence): number {
    const { reading } = this.context.eligibility;
    return !reading || opensNewTurn(this.context, sentence) ? 0 : reading.familiarityOf(sentence);
  }
}
