import { needsPrevious } from "../clean/references.ts";
import type { Context } from "../context.ts";
import type { Document } from "../read/document.ts";
import { uint8s } from "../scratch.ts";
import { laterFigureSearch } from "../screen/later-figures.ts";
import { alreadyReadTest } from "../screen/novelty.ts";
import type { Sentence } from "../text/analysis.ts";
import type { Passage } from "./draft.ts";

/** A sentence that needs more neighbours than this is not worth their space. */
const LONGEST_PASSAGE = 3;

/** Each document's place in time. Undated ones come last, and ties keep the request's order. */
export function chronology(documents: Document[]): number[] {
  const order: number[] = documents.map(() => 0);
  const timeOf = (document: number) => documents[document].time ?? Number.MAX_VALUE;
  const sorted = documents.map((_, document) => document).sort((a, b) => timeOf(a) - timeOf(b));
  sorted.forEach((document, place) => {
    order[document] = place;
  });
  return order;
}

/** The checks that cost too much to run on every sentence. They run on those that rank well. */
export class Gate {
  private readonly context: Context;
  private readonly checked: Uint8Array;
  readonly wasRead: (sentence: Sentence) => boolean;
  private readonly findLaterFigure: (sentence: Sentence) => Sentence | undefined;
  /** From a superseded sentence to the one with the later figure. */
  readonly successors = new Map<Sentence, Sentence>();

  constructor(context: Context) {
    this.context = context;
    this.checked = uint8s(context.sentences.length);
    this.wasRead = alreadyReadTest(context);
    this.findLaterFigure = laterFigureSearch(context, chronology(context.documents));
  }

  /** Rules the sentence out if the reader knows it or a later report corrects it. */
  check(sentence: Sentence): void {
    const isOpen = !sentence.ruledOut || sentence.ruledOut === "fragment";
    if (!isOpen || this.checked[sentence.index]) return;
    this.checked[sentence.index] = 1;
    if (this.wasRead(sentence)) {
      sentence.ruledOut = "already-read";
      return;
    }
    const successor = this.findLaterFigure(sentence);
    if (!successor) return;
    sentence.ruledOut = "superseded";
    // It says the same thing, so it is as much about the query, whatever its neighbours are about.
    if (successor.ruledOut === "off-topic") successor.ruledOut = undefined;
    this.successors.set(sentence, successor);
  }

  /** The passage that a sentence can be read in, unless it is ruled out or there is none. */
  admit(anchor: Sentence): Passage | undefined {
    this.check(anchor);
    if (anchor.ruledOut) return undefined;
    const sentences = this.surround(anchor);
    if (!sentences) anchor.ruledOut = "needs-context";
    return sentences && { anchor, sentences };
  }

  /** The sentence before, when this one cannot be understood without it. */
  antecedentOf(sentence: Sentence): Sentence | undefined {
    const previous = this.context.sentences[sentence.index - 1];
    const hasPrevious = sentence.index > 0 && previous.document === sentence.document;
    if (!hasPrevious || !needsPrevious(this.context, sentence)) return undefined;
    // Under a headline or a caption, a story's first sentence has nothing to lean on.
    const isFurniture = previous.ruledOut === "heading" || previous.ruledOut === "boilerplate";
    return isFurniture && sentence.position === 0 ? undefined : previous;
  }

  private surround(anchor: Sentence): Sentence[] | undefined {
    const passage = [anchor];
    for (let last = anchor; last.endsInQuote; ) {
      if (last.closesParagraph) return undefined;
      last = this.context.sentences[last.index + 1];
      if (passage.push(last) > LONGEST_PASSAGE || !this.mayAccompany(last)) return undefined;
    }
    for (let first = this.antecedentOf(anchor); first; first = this.antecedentOf(first)) {
      if (passage.unshift(first) > LONGEST_PASSAGE || !this.mayAccompany(first)) return undefined;
      if (first.endsInQuote && first.closesParagraph) return undefined;
    }
    const [opening] = passage;
    return opening.startsInQuote ? undefined : passage;
  }

  private mayAccompany(sentence: Sentence): boolean {
    this.check(sentence);
    const { ruledOut } = sentence;
    // What a sentence on the topic leans on is needed, though it is not on the topic itself.
    if (ruledOut === "off-topic") return !this.wasRead(sentence);
    return (
      !ruledOut ||
      ruledOut === "needs-context" ||
      (ruledOut === "fragment" && sentence.startsInQuote)
    );
  }
}
