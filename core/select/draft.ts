import { chronology, daysBetween } from "../compare/chronology.ts";
import { SentenceIndex } from "../compare/sentence-index.ts";
import type { Form, Room } from "../edit/index.ts";
import type { Span } from "../request/result.ts";
import { int32s, uint8s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { type Budget, type Cost, shareOf } from "./budget.ts";
import { competes } from "./competition.ts";
import { type Passage, type Piece, trailsOff } from "./passage.ts";

/** A summary in the making. It keeps the budget, and knows what would repeat it. */
export class Draft {
  /** In the order they were added. */
  readonly passages: Passage[] = [];
  /** The form of each sentence that it has. */
  readonly forms = new Map<Sentence, Form>();
  /** The documents that it has had a sentence of. */
  readonly documents = new Set<number>();
  /** Per document: its place in the summary. */
  readonly order: number[];
  readonly budget: Budget;
  /** Set when nothing else is left: a sentence that may state another fact then gets a place too. */
  lenient = false;
  /** Set when the method wants no more, though there is room. */
  closed = false;
  private readonly used: Cost = { sentences: 0, words: 0, characters: 0 };
  private readonly analysis: Analysis;
  /** Per sentence: how many of the passages hold it. */
  private readonly holders: Int32Array;
  private readonly index: SentenceIndex;
  private readonly indexed: Uint8Array;

  constructor(analysis: Analysis, budget: Budget) {
    this.analysis = analysis;
    this.budget = budget;
    this.order = chronology(analysis.documents);
    this.holders = int32s(analysis.sentences.length);
    this.index = new SentenceIndex(analysis, analysis.sentences);
    this.indexed = uint8s(analysis.sentences.length);
  }

  /** The share of the budget that is left; negative when it is overrun. */
  get room(): number {
    return 1 - shareOf(this.used, this.budget.limit);
  }

  /** Whether enough is left to be worth filling. */
  get hasRoom(): boolean {
    return this.passages.length === 0 || (!this.closed && this.room > this.budget.slack);
  }

  /** The words and characters that would be left once it had these pieces too. */
  roomAfter(pieces: Piece[]): Room {
    const { limit } = this.budget;
    const used = this.costWith({ pieces }, { ...this.used });
    return { words: limit.words - used.words, characters: limit.characters - used.characters };
  }

  has(sentence: Sentence): boolean {
    return this.holders[sentence.index] > 0;
  }

  /** Sorts sentences as they are read. */
  readonly compare = (first: Span, second: Span): number =>
    this.order[first.document] - this.order[second.document] || first.start - second.start;

  /** Whether the sentence would be read before all that the draft has. */
  wouldOpen(sentence: Sentence): boolean {
    return this.passages.every(({ anchor }) => this.compare(sentence, anchor) < 0);
  }

  /** Lets a document be read before the others of its day or, if it has none, the other undated ones. */
  moveToFront(document: number): void {
    const { documents } = this.analysis;
    const own = documents[document];
    const isPassed = (other: number) =>
      this.order[other] < this.order[document] &&
      (documents[other].time === own.time || daysBetween(documents[other], own) < 1);
    const passed = [...documents.keys()].filter(isPassed);
    for (const other of passed) this.order[other]++;
    this.order[document] -= passed.length;
  }

  /** The share of the budget that the passage would add. */
  shareOf(passage: Passage): number {
    return shareOf(
      this.costWith(passage, { sentences: 0, words: 0, characters: 0 }),
      this.budget.limit,
    );
  }

  fits(passage: Passage): boolean {
    if (this.has(passage.anchor)) return false;
    const { sentences, words, characters } = this.used;
    return (
      shareOf(this.costWith(passage, { sentences, words, characters }), this.budget.limit) <= 1
    );
  }

  repeats({ anchor, pieces }: Passage): boolean {
    return pieces.some(({ sentence }) => {
      // A later report's correction may be in the very part that was cut from it.
      if (this.has(sentence))
        return sentence.document !== anchor.document && this.forms.get(sentence)?.loss !== 0;
      if (
        sentence.document !== anchor.document &&
        competes(this.analysis, anchor, sentence, this.lenient)
      )
        return true;
      const near =
        this.forms.size > 0 ? this.index.nearest(sentence, (other) => this.has(other)) : [];
      return near.some((other) => competes(this.analysis, sentence, other, this.lenient));
    });
  }

  /** Adds the passage if it fits and repeats nothing, and says whether it did. */
  offer(passage: Passage): boolean {
    const accepted = this.fits(passage) && !this.repeats(passage);
    if (accepted) this.add(passage);
    return accepted;
  }

  add(passage: Passage): void {
    this.passages.push(passage);
    const { anchor, pieces } = passage;
    // What was corrected must not be read after its correction.
    if (pieces.some(({ sentence }) => this.order[sentence.document] < this.order[anchor.document]))
      this.moveToFront(anchor.document);
    for (const { sentence, form } of pieces) {
      if (this.holders[sentence.index]++ === 0) this.hold(sentence, form);
      if (!this.indexed[sentence.index]) this.index.add(sentence);
      this.indexed[sentence.index] = 1;
      this.documents.add(sentence.document);
      // Nothing follows a sentence that trails off.
      this.closed ||= trailsOff(form);
    }
  }

  remove(passage: Passage): void {
    this.passages.splice(this.passages.lastIndexOf(passage), 1);
    for (const { sentence } of passage.pieces) {
      if (--this.holders[sentence.index] === 0) this.hold(sentence, undefined);
    }
  }

  /** Gives one of its sentences another form if the budget allows, and returns the one that it has. */
  reword(sentence: Sentence, form: Form): Form {
    const before = this.forms.get(sentence) ?? form;
    this.hold(sentence, form);
    if (this.room >= 0) return form;
    this.hold(sentence, before);
    return before;
  }

  private hold(sentence: Sentence, form: Form | undefined): void {
    const before = this.forms.get(sentence);
    if (before) this.count(this.used, { sentence, form: before }, -1);
    if (form) this.count(this.used, { sentence, form }, 1);
    if (form) this.forms.set(sentence, form);
    else this.forms.delete(sentence);
  }

  private costWith({ pieces }: Pick<Passage, "pieces">, cost: Cost): Cost {
    for (const piece of pieces) if (!this.has(piece.sentence)) this.count(cost, piece, 1);
    return cost;
  }

  private count(cost: Cost, { sentence, form }: Piece, sign: number): void {
    if (!this.budget.isLabel(sentence)) cost.sentences += sign;
    cost.words += sign * form.words;
    cost.characters += sign * this.budget.charactersOf(form);
  }
}
