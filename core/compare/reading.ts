import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { sizeOf, termsMissingFrom } from "../text/bags.ts";
import { endsInColon, labelText } from "../text/lead-ins.ts";
import { tidy } from "../text/tidy.ts";
import { TRAIT } from "../text/traits.ts";
import { abridges } from "./abridgement.ts";
import { daysBetween } from "./chronology.ts";
import { type Relation, relate, relateWords, strongest } from "./relation.ts";
import { SentenceIndex } from "./sentence-index.ts";

const DAYS_IN_WEEK = 7;
/** The same words may stand in several lists. Only so many of the last are compared. */
const MOST_TWINS = 8;
/** In sentences, as a summary gives it. */
const LONGEST_LIST = 20;

/** What the reader of `alreadyRead` knows. */
export class Reading {
  private readonly analysis: Analysis;
  private readonly terse: boolean;
  private readonly index: SentenceIndex;
  private readonly byText = new Map<string, Sentence[]>();
  private readonly relations = new Map<Sentence, Relation>();

  /** When `terse`, an abridgement of what was read counts as a repeat. */
  constructor(analysis: Analysis, terse = false) {
    this.analysis = analysis;
    this.terse = terse;
    this.index = new SentenceIndex(analysis, analysis.alreadyRead);
    for (const read of analysis.alreadyRead) {
      this.index.add(read);
      const text = tidy(textOf(read));
      this.byText.set(text, [read, ...(this.byText.get(text) ?? []).slice(0, MOST_TWINS - 1)]);
    }
  }

  /** Whether these very words were read, as a sentence of an earlier summary may have been. */
  holdsText(text: string): boolean {
    return this.byText.has(text);
  }

  /** What the nearest thing that was read is to this sentence. Only a `repeat` is no news. */
  relationTo(sentence: Sentence): Relation {
    let relation = this.relations.get(sentence);
    if (!relation) {
      const twins = this.byText.get(tidy(textOf(sentence)));
      const near = twins ?? this.index.nearest(sentence, () => true);
      relation = near
        .map((read) => this.relateInTime(sentence, read))
        .reduce(strongest, "unrelated");
      this.relations.set(sentence, relation);
    }
    return relation;
  }

  /**
   * The highest share of its terms that one sentence that was read has. One that changes a single
   * word may reverse what was read, and counts as half familiar; another figure is all news.
   */
  familiarityOf(sentence: Sentence): number {
    const relation = this.relationTo(sentence);
    if (relation === "alike") return 1;
    const [nearest] = this.index.nearest(sentence, () => true);
    if (!nearest || relation === "revision") return 0;
    const changed = termsMissingFrom(this.analysis.bags, nearest, sentence).length;
    return relation === "conflict" && changed <= 1 ? 1 / 2 : 1 - changed / sizeOf(sentence);
  }

  /** An earlier result has an item below its lead-in, but no bullet to tie them. */
  private wasListed({ leadIn }: Sentence, read: Sentence): boolean {
    if (!leadIn || read.tie === "item") return false;
    const label = labelText(leadIn);
    const above = this.analysis.alreadyRead
      .slice(Math.max(0, read.index - LONGEST_LIST), read.index)
      .findLast((line) => labelText(line) === label || endsInColon(line));
    return above?.document === read.document && labelText(above) === label;
  }

  private relateInTime(sentence: Sentence, read: Sentence): Relation {
    const { documents, readDocuments } = this.analysis;
    const isAbridged = this.terse && abridges(this.analysis, sentence, read);
    const compare = this.wasListed(sentence, read) ? relateWords : relate;
    const relation = isAbridged ? "repeat" : compare(this.analysis, sentence, read);
    const daysLater = daysBetween(readDocuments[read.document], documents[sentence.document]);
    // A figure that a later report gave the reader stands. Less than a day proves nothing, as a
    // date may come without its time.
    if (relation === "revision" && daysLater <= -1) return "repeat";
    // A week on, "Monday" is another day.
    const isAnotherDay = sentence.traits & TRAIT.weekday && daysLater >= DAYS_IN_WEEK;
    return relation === "repeat" && isAnotherDay ? "conflict" : relation;
  }
}
