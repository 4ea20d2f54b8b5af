import type { Flaws } from "../clean/flaws.ts";
import { leaningOf } from "../clean/references.ts";
import { chronology } from "../compare/chronology.ts";
import { isCorrection, revisedByNotes } from "../compare/notes.ts";
import { Reading } from "../compare/reading.ts";
import { SHORT_REPORT } from "../compare/states.ts";
import { type Successor, successorSearch } from "../compare/successors.ts";
import { wholeForm } from "../edit/index.ts";
import type { Relevance } from "../relevance/match.ts";
import type { Exclusion } from "../request/result.ts";
import type { Evidence } from "../score/evidence.ts";
import type { Judge } from "../score/judge.ts";
import type { Sentence } from "../text/analysis.ts";
import { Acquaintance } from "./acquaintance.ts";
import { awaitsAnswer, isLooselyTied, leadInOf, withLeadIns } from "./lead-ins.ts";
import { LONGEST_PASSAGE, previousOf, withNeighbours } from "./neighbours.ts";
import { withoutOldFigure } from "./old-figures.ts";
import { alone, type Passage, type Piece } from "./passage.ts";
import { isRetracted, takesBack } from "./retorts.ts";

/**
 * The one place that decides whether a sentence may be in a summary, and with which others. Some
 * checks are costly, so each runs only when a method asks about the sentence.
 */
export class Eligibility {
  readonly reading: Reading | undefined;
  private readonly analysis: Evidence;
  private readonly judge: Judge;
  private readonly flaws: Flaws;
  private readonly relevance: Relevance | undefined;
  private readonly edits: boolean;
  private readonly isRevised: (sentence: Sentence) => boolean;
  private readonly passages = new Map<Sentence, Passage | Exclusion>();
  private readonly successors = new Map<Sentence, Successor | undefined>();
  private newcomer: Acquaintance | undefined;
  private findSuccessor: ReturnType<typeof successorSearch> | undefined;

  constructor(
    analysis: Evidence,
    judge: Judge,
    flaws: Flaws,
    relevance: Relevance | undefined,
    { edits, terse }: { edits: boolean; terse?: boolean },
  ) {
    this.analysis = analysis;
    this.judge = judge;
    this.flaws = flaws;
    this.relevance = relevance;
    this.edits = edits;
    this.isRevised = revisedByNotes(analysis, flaws);
    this.reading = analysis.alreadyRead.length > 0 ? new Reading(analysis, terse) : undefined;
  }

  /** The passage that the sentence may be given in or, if there is none, the first reason below. */
  private verdictOn(sentence: Sentence): Passage | Exclusion {
    if (this.relevance?.onTopic[sentence.index] === 0) return "off-topic";
    if (this.wasRead(sentence)) return "already-read";
    return this.flaws[sentence.index] ?? this.passageAround(sentence);
  }

  exclusionOf(sentence: Sentence): Exclusion | undefined {
    const verdict = this.verdictOn(sentence);
    return typeof verdict === "string" ? verdict : undefined;
  }

  admit(sentence: Sentence): Passage | undefined {
    const verdict = this.verdictOn(sentence);
    return typeof verdict === "string" ? undefined : verdict;
  }

  /** The later report's word on the same thing, which may take this sentence's place. */
  standInFor(sentence: Sentence): Passage | undefined {
    const isOpen = !this.flaws[sentence.index] && this.relevance?.onTopic[sentence.index] !== 0;
    const successor = isOpen && !this.wasRead(sentence) ? this.successorOf(sentence) : undefined;
    return successor && this.asCorrection(successor.sentence);
  }

  successorOf(sentence: Sentence): Successor | undefined {
    if (this.analysis.documents.length === 1) return undefined;
    this.findSuccessor ??= successorSearch(this.analysis, this.flaws, (lead) =>
      this.judge.chanceOfNews(lead),
    );
    if (!this.successors.has(sentence)) this.successors.set(sentence, this.findSuccessor(sentence));
    return this.successors.get(sentence);
  }

  wasRead(sentence: Sentence): boolean {
    const relation = this.reading?.relationTo(sentence);
    if (!this.reading || relation === "unrelated") return false;
    if (relation !== "repeat") {
      // An earlier summary may have given it with a fuller name.
      this.newcomer ??= new Acquaintance(this.analysis, chronology(this.analysis.documents));
      const whole = wholeForm(sentence);
      const { form } = this.newcomer.introduce({ sentence, form: whole });
      return form !== whole && this.reading.holdsText(form.text);
    }
    // "He was arrested" is news again when it is said of someone else.
    const previous = this.previousOf(sentence);
    const isOfAnother = previous && this.reading.relationTo(previous) !== "repeat";
    return !(isOfAnother && leaningOf(this.analysis, sentence) === "person");
  }

  /** Whether the writer does not vouch for it, so that it must never stand alone. */
  isDisowned(sentence: Sentence): boolean {
    return isRetracted(this.analysis, this.flaws, sentence);
  }

  isCorrection(sentence: Sentence): boolean {
    return isCorrection(this.analysis, this.flaws, sentence);
  }

  isListed(sentence: Sentence): boolean {
    const isStory = this.flaws[sentence.index] !== "boilerplate";
    return sentence.tie === "item" && isStory && leadInOf(this.flaws, sentence) !== undefined;
  }

  /** The sentence with no more than it can never be given without. */
  bare(sentence: Sentence): Passage {
    return this.withLeadIns(alone(sentence, wholeForm(sentence)));
  }

  previousOf(sentence: Sentence): Sentence | undefined {
    return previousOf(this.analysis, this.flaws, sentence);
  }

  private withLeadIns(passage: Passage): Passage {
    return withLeadIns(this.analysis, this.flaws, passage, this.edits);
  }

  /** What may overturn a sentence on the topic is needed, though it is not on the topic itself. */
  private asCorrection(sentence: Sentence): Passage | undefined {
    const passage = this.wasRead(sentence) ? undefined : this.passageAround(sentence);
    return typeof passage === "string" ? undefined : passage;
  }

  private passageAround(anchor: Sentence): Passage | Exclusion {
    const passage = this.passages.get(anchor) ?? this.findPassage(anchor);
    this.passages.set(anchor, passage);
    return passage;
  }

  /** The neighbours that it leans on, and for each of them whatever a later report says against it. */
  private findPassage(anchor: Sentence): Passage | Exclusion {
    const { analysis, edits } = this;
    const neighbours = withNeighbours(analysis, this.flaws, anchor, edits);
    const isReadable = neighbours?.every(
      ({ sentence }) =>
        sentence === anchor || sentence === anchor.leadIn || this.mayAccompany(sentence),
    );
    const pieces =
      neighbours && isReadable ? neighbours : [{ sentence: anchor, form: wholeForm(anchor) }];
    const later = new Map<Sentence, Piece>();
    let longest = LONGEST_PASSAGE;
    for (const [place, piece] of pieces.entries()) {
      const isAnchor = piece.sentence === anchor;
      if (this.isRevised(piece.sentence)) return isAnchor ? "superseded" : "needs-context";
      const successor = this.successorOf(piece.sentence);
      if (!successor || pieces.some(({ sentence }) => sentence === successor.sentence)) continue;
      const standIn = this.standInFor(piece.sentence);
      // An opening that was read, or cannot be given, does not take the rest of its report with it.
      if (!standIn && successor.sentence.document === anchor.document) continue;
      if (successor.relation === "alike") {
        if (standIn) return isAnchor ? "duplicate" : "needs-context";
        continue;
      }
      const { rest = [] } = successor;
      if (successor.relation === "revision" || !standIn || rest.length >= SHORT_REPORT)
        return isAnchor ? "superseded" : "needs-context";
      if (edits && successor.relation === "amendment" && pieces.length === 1) {
        pieces[place] = withoutOldFigure(analysis, piece, successor.sentence);
      }
      const others = rest.flatMap((sentence) => this.asCorrection(sentence)?.pieces ?? []);
      for (const correction of [...standIn.pieces, ...others])
        later.set(correction.sentence, correction);
      longest = Math.max(longest, others.length + 1);
    }
    if (later.size > longest) return "superseded";
    if (!isReadable || isLooselyTied(this.flaws, anchor) || awaitsAnswer(analysis, anchor))
      return "needs-context";
    return this.withLeadIns({ anchor, pieces: [...pieces, ...later.values()] });
  }

  /** What a sentence on the topic leans on is needed, though it is not on the topic itself. */
  private mayAccompany(sentence: Sentence): boolean {
    const flaw = this.flaws[sentence.index];
    const isSound = !flaw || (flaw === "fragment" && sentence.startsInQuote);
    return (isSound || takesBack(this.analysis, sentence)) && !this.wasRead(sentence);
  }
}
