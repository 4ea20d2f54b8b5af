import type { Flaws } from "../clean/flaws.ts";
import { leaningOf } from "../clean/references.ts";
import { chronology } from "../compare/chronology.ts";
import { Reading } from "../compare/reading.ts";
import { type Successor, successorSearch } from "../compare/successors.ts";
import { wholeForm, withoutConnective } from "../edit/index.ts";
import type { Relevance } from "../relevance/match.ts";
import type { Exclusion } from "../request/result.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { Acquaintance } from "./acquaintance.ts";
import { withoutOldFigure } from "./old-figures.ts";
import type { Passage, Piece } from "./passage.ts";

/** A sentence that needs more neighbours than this is not worth their space. */
const LONGEST_PASSAGE = 3;

/**
 * The one place that decides whether a sentence may be in a summary, and with which others. Some
 * checks are costly, so each runs only when a method asks about the sentence.
 */
export class Eligibility {
  readonly reading: Reading | undefined;
  private readonly analysis: Analysis;
  private readonly flaws: Flaws;
  private readonly relevance: Relevance | undefined;
  private readonly edits: boolean;
  private readonly verdicts = new Map<Sentence, Passage | Exclusion>();
  private readonly successors = new Map<Sentence, Successor | undefined>();
  private newcomer: Acquaintance | undefined;
  private findSuccessor: ReturnType<typeof successorSearch> | undefined;

  constructor(analysis: Analysis, flaws: Flaws, relevance: Relevance | undefined, edits: boolean) {
    this.analysis = analysis;
    this.flaws = flaws;
    this.relevance = relevance;
    this.edits = edits;
    this.reading = analysis.alreadyRead.length > 0 ? new Reading(analysis) : undefined;
  }

  /** The passage that the sentence may be given in or, if there is none, the first reason below. */
  private verdictOn(sentence: Sentence): Passage | Exclusion {
    let verdict = this.verdicts.get(sentence);
    verdict ??=
      (this.relevance?.onTopic[sentence.index] === 0 ? "off-topic" : undefined) ??
      (this.wasRead(sentence) ? "already-read" : undefined) ??
      this.flaws[sentence.index] ??
      this.passageAround(sentence);
    this.verdicts.set(sentence, verdict);
    return verdict;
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
    if (!successor || this.wasRead(successor.sentence)) return undefined;
    const passage = this.passageAround(successor.sentence);
    return typeof passage === "string" ? undefined : passage;
  }

  successorOf(sentence: Sentence): Successor | undefined {
    if (this.analysis.documents.length === 1) return undefined;
    this.findSuccessor ??= successorSearch(this.analysis, this.flaws);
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

  /** The story's sentence before this one, past any caption or heading. */
  previousOf({ index, document }: Sentence): Sentence | undefined {
    const { sentences } = this.analysis;
    let place = index - 1;
    while (place >= 0 && this.flaws[place] && this.flaws[place] !== "fragment") place--;
    return place >= 0 && sentences[place].document === document ? sentences[place] : undefined;
  }

  /** The neighbours that it leans on, and for each of them whatever a later report says against it. */
  private passageAround(anchor: Sentence): Passage | Exclusion {
    const neighbours = this.withNeighbours(anchor);
    const pieces = [...(neighbours ?? [])];
    for (const sentence of neighbours?.map(({ sentence }) => sentence) ?? [anchor]) {
      const successor = this.successorOf(sentence);
      if (!successor) continue;
      const later = this.standInFor(sentence);
      if (successor.relation === "alike") {
        if (later && sentence === anchor) return "duplicate";
      } else if (successor.relation === "revision" || !later) {
        return sentence === anchor ? "superseded" : "needs-context";
      } else {
        const mayCut = this.edits && successor.relation === "amendment" && neighbours?.length === 1;
        if (mayCut) pieces[0] = withoutOldFigure(this.analysis, pieces[0], successor.sentence);
        pieces.push(
          ...later.pieces.filter(
            (piece) => !pieces.some((held) => held.sentence === piece.sentence),
          ),
        );
      }
    }
    return neighbours ? { anchor, pieces } : "needs-context";
  }

  private withNeighbours(anchor: Sentence): Piece[] | undefined {
    const { analysis } = this;
    const whole = (sentence: Sentence) => ({ sentence, form: wholeForm(sentence) });
    const pieces = [whole(anchor)];
    for (let last = anchor; last.endsInQuote; ) {
      if (last.closesParagraph) return undefined;
      last = analysis.sentences[last.index + 1];
      if (pieces.push(whole(last)) > LONGEST_PASSAGE || !this.mayAccompany(last)) return undefined;
    }
    for (let first = anchor; ; ) {
      const leaning = leaningOf(analysis, first);
      const form = leaning === "connective" && this.edits && withoutConnective(analysis, first);
      if (form) pieces[0] = { sentence: first, form };
      // A story's first sentence has nothing to lean on.
      const previous = leaning && !form ? this.previousOf(first) : undefined;
      if (!previous) return first.startsInQuote ? undefined : pieces;
      if (pieces.unshift(whole(previous)) > LONGEST_PASSAGE || !this.mayAccompany(previous))
        return undefined;
      if (previous.endsInQuote && previous.closesParagraph) return undefined;
      first = previous;
    }
  }

  /** What a sentence on the topic leans on is needed, though it is not on the topic itself. */
  private mayAccompany(sentence: Sentence): boolean {
    const flaw = this.flaws[sentence.index];
    return (!flaw || (flaw === "fragment" && sentence.startsInQuote)) && !this.wasRead(sentence);
  }
}
