import { chronology, daysBetween } from "../../compare/chronology.ts";
import type { Importance } from "../../score/importance.ts";
import { Acquaintance } from "../../select/acquaintance.ts";
import { type Context, mayEdit } from "../../select/context.ts";
import type { Draft } from "../../select/draft.ts";
import { anchorForm, type Passage, type Piece } from "../../select/passage.ts";
import { cutToFit, leastLoss, shortenings } from "../../select/shorten.ts";
import type { Sentence } from "../../text/analysis.ts";
import { bagOf, sizeOf } from "../../text/bags.ts";
import { TRAIT } from "../../text/traits.ts";
import { offStoryDocuments } from "./off-story.ts";
import { type Opener, openersOf } from "./openers.ts";
import { costOfStrangers, costOfWording } from "./stumbles.ts";

export const T: Record<string, number> = {
  follows: 0.35,
  unrelated: 0.8,
  otherDoc: 0.5,
  companion: 0.35,
  loss: 2,
  novelty: 1.3,
  read: 1.5,
  familiar: 3,
  readConflict: 0.3,
  openCost: 1,
  turn: 1,
  forecast: 1,
  stop: -2.5,
  amend: 0.7,
  openLoss: 1.5,
};
const RUNNING_DAYS = 3;

interface Option {
  passage: Passage;
  worth: number;
}

/** One account of what happened, written from the top. */
export class Account {
  order: number[];
  private readonly context: Context;
  private readonly importance: Importance;
  private readonly scores: Float32Array;
  private readonly offStory: Set<number>;
  private acquaintance: Acquaintance;
  private openers: Opener[] = [];
  private readonly told = new Set<number>();
  private backbone = 0;

  constructor(context: Context, importance: Importance, scores: Float32Array) {
    this.context = context;
    this.importance = importance;
    this.scores = scores;
    this.order = chronology(context.evidence.documents);
    this.offStory = context.relevance ? new Set() : offStoryDocuments(context.evidence);
    this.acquaintance = new Acquaintance(context.evidence, this.order);
  }

  isOnStory({ document }: Sentence): boolean {
    return !this.offStory.has(document);
  }

  open(draft: Draft): void {
    const { documents } = this.context.evidence;
    this.openers = openersOf(this.context, this.importance).filter(({ sentence }) =>
      this.isOnStory(sentence),
    );
    const best = this.bestOpener(this.openers, draft);
    if (!best) return;
    const daysOn = ({ sentence }: Opener) =>
      daysBetween(documents[best.anchor.document], documents[sentence.document]);
    const span = this.openers.reduce((most, opener) => Math.max(most, daysOn(opener) || 0), 0);
    const latest =
      span >= RUNNING_DAYS
        ? this.bestOpener(
            this.openers.filter((opener) => daysOn(opener) > span - 1),
            draft,
          )
        : undefined;
    const first = latest ?? best;
    this.backbone = best.anchor.document;
    const sameDay = documents
      .map((_, index) => index)
      .filter((index) => {
        const [own, other] = [documents[this.backbone], documents[index]];
        return own.time === other.time || Math.abs(daysBetween(own, other)) < 1;
      });
    const front = Math.min(...sameDay.map((index) => this.order[index]));
    const was = this.order[this.backbone];
    this.order = this.order.map((place) =>
      place === was ? front : place >= front && place < was ? place + 1 : place,
    );
    this.acquaintance = new Acquaintance(this.context.evidence, this.order);
    this.add(first, draft);
    if (latest && draft.fits(best) && !draft.repeats(best)) this.add(best, draft);
  }

  goOn(pool: Passage[], draft: Draft): void {
    const { eligibility, evidence } = this.context;
    const open = new Set(pool);
    const consider = (sentence: Sentence | undefined) => {
      const passage = sentence && eligibility.admit(sentence);
      if (passage && this.isOnStory(sentence)) open.add(passage);
    };
    const leads = new Map(
      this.openers.toReversed().map(({ sentence }) => [sentence.document, sentence]),
    );
    if (draft.passages.length <= 2)
      for (const lead of [...leads.values()].slice(-20)) consider(lead);
    for (const { anchor } of draft.passages.slice(-2))
      consider(evidence.sentences.at(anchor.index + 1));
    while (open.size > 0 && draft.room > 0) {
      let best: Option | undefined;
      let source: Passage | undefined;
      for (const passage of open) {
        const option = draft.has(passage.anchor) ? undefined : this.asFollower(passage, draft);
        if (!option) open.delete(passage);
        else if (!best || option.worth > best.worth) [best, source] = [option, passage];
      }
      if (!best || !source) return;
      if (best.worth < T.stop && draft.room < 1 / 2 && draft.budget.slack > 0) {
        draft.closed = true;
        return;
      }
      open.delete(source);
      if (draft.repeats(best.passage)) continue;
      this.add(best.passage, draft);
      consider(evidence.sentences.at(best.passage.anchor.index + 1));
    }
  }

  private add(passage: Passage, draft: Draft): void {
    draft.add(passage);
    for (const piece of passage.pieces) {
      this.acquaintance.meet(piece);
      this.told.add(piece.sentence.document);
    }
  }

  private bestOpener(openers: Opener[], draft: Draft): Passage | undefined {
    let best: Option | undefined;
    for (const { sentence, worth } of openers) {
      if (best && worth <= best.worth) break;
      const admitted = this.context.eligibility.admit(sentence);
      if (!admitted) continue;
      const read = this.read(admitted, draft);
      const passage = cutToFit(this.context, read.passage, draft);
      if (!passage || draft.repeats(passage)) continue;
      const total = worth + T.openCost * read.worth - T.openLoss * anchorForm(passage).loss;
      if (!best || total > best.worth) best = { passage, worth: total };
    }
    return best?.passage;
  }

  private asFollower(admitted: Passage, draft: Draft): Option | undefined {
    const { evidence, eligibility } = this.context;
    const { anchor } = admitted;
    const read = this.read(admitted, draft);
    const passage = draft.fits(read.passage)
      ? read.passage
      : leastLoss(shortenings(this.context, read.passage).filter((one) => draft.fits(one)));
    if (!passage) return undefined;
    const previous = eligibility.previousOf(anchor);
    const follows = previous !== undefined && draft.has(previous);
    let worth =
      Math.log(this.scores[anchor.index] + 0.02) +
      T.novelty * Math.log(this.newShareOf(anchor) + 0.05) +
      read.worth +
      T.follows * Number(follows) -
      T.loss * anchorForm(passage).loss;
    if (!follows && this.newShareOf(anchor) === 1) worth -= T.unrelated;
    const first = draft.passages.reduce(
      (a, b) => (this.isBefore(b.anchor, a.anchor) ? b : a),
      draft.passages[0] ?? admitted,
    ).anchor;
    if (anchor.document !== this.backbone && !follows) worth -= T.otherDoc;
    if (this.isBefore(anchor, first)) {
      const own = this.openers.find(({ sentence }) => sentence === anchor)?.worth ?? -10;
      worth -= Math.min(3, this.openers[0].worth - own) * 0.7;
    }
    const gaps = [...this.told].map((document) =>
      daysBetween(evidence.documents[anchor.document], evidence.documents[document]),
    );
    if (
      evidence.positions[anchor.index] === 0 &&
      gaps.every((gap) => Math.abs(gap) >= RUNNING_DAYS)
    )
      worth += T.turn;
    if (anchor.traits & TRAIT.forecast && gaps.some((gap) => gap >= 1)) worth -= T.forecast;
    return { passage, worth };
  }

  private isBefore(first: Sentence, second: Sentence): boolean {
    return (
      (this.order[first.document] - this.order[second.document] || first.index - second.index) < 0
    );
  }

  /** The passage as it would stand in the draft, and what a reader would stumble on in it. */
  private read({ anchor, pieces }: Passage, draft: Draft): Option {
    const { evidence, eligibility, job } = this.context;
    let worth = 0;
    const fresh = pieces.filter(({ sentence }) => !draft.has(sentence));
    const worded = fresh.map((piece, place): Piece => {
      const { sentence } = piece;
      const previous = eligibility.previousOf(sentence);
      const isAfterCompanion = place > 0 && fresh[place - 1].sentence === previous;
      const follows = !previous || draft.has(previous) || isAfterCompanion;
      const { form, strangers } =
        mayEdit(job) && !isAfterCompanion
          ? this.acquaintance.introduce(piece)
          : {
              form: piece.form,
              strangers: isAfterCompanion ? [] : this.acquaintance.strangersIn(sentence),
            };
      worth -= costOfStrangers(strangers, follows) + costOfWording(evidence, sentence, follows);
      if (sentence !== anchor)
        worth -= sentence.document === anchor.document ? T.companion : T.amend;
      const known = eligibility.reading?.relationTo(sentence);
      if (known === "alike") worth -= T.read;
      if (known === "conflict") worth -= T.readConflict;
      else if (known && known !== "revision") worth -= T.familiar * this.readShareOf(sentence) ** 2;
      return { sentence, form };
    });
    return { passage: { anchor, pieces: worded }, worth };
  }

  private readShareOf(sentence: Sentence): number {
    const { bags, statistics } = this.context.evidence;
    return (
      bagOf(bags, sentence).filter((term) => statistics.read[term] > 0).length / sizeOf(sentence)
    );
  }

  /** How much of what makes the sentence important the summary lacks, from 0 to 1. */
  private newShareOf({ firstEntry, endEntry }: Sentence): number {
    const { terms } = this.context.evidence.bags;
    let [fresh, all] = [0, 0];
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const weight = Math.sqrt(this.importance.termChances[terms[entry]]);
      all += weight;
      if (!this.acquaintance.holds(terms[entry])) fresh += weight;
    }
    return fresh / (all || 1);
  }
}
