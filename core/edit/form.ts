import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import {
  CLOSING,
  IN_WORD,
  isAt,
  QUOTE,
  SPACE,
  skip,
  skipBack,
  UNSPACED,
} from "../text/characters.ts";
import type { Range } from "../text/paragraphs.ts";
import { tidy } from "../text/tidy.ts";
import { enclosuresOf } from "./enclosures.ts";
import { type Cut, countWords, wordingOf } from "./wording.ts";

/** One way to put a sentence in a summary. Every word of it is the source's. */
export interface Form {
  /** Stretches of the sentence's document, in the order in which they are read. */
  ranges: Range[];
  /** On one line, with its capital and its closing mark. */
  text: string;
  /** As a budget counts them. */
  words: number;
  /** The share that a reader would miss of it, and the risk of a bad cut, which may take it past 1. */
  loss: number;
  /** The edits that made it, by which a further edit builds on it. */
  cuts?: Cut[];
}

/** The full stop of "U.S." or "p.m." is the word's own. */
const REPLACEABLE_MARK = /(?<!\.\w?)[.。]$|[,;，；]$/;

/** Most candidates are never printed, so the text is made only when it is asked for. */
class WholeForm implements Form {
  readonly ranges: Range[];
  readonly words: number;
  readonly loss = 0;
  private readonly sentence: Sentence;
  private tidied: string | undefined;

  constructor(sentence: Sentence) {
    this.sentence = sentence;
    this.ranges = [{ start: sentence.start, end: sentence.end }];
    this.words = sentence.words;
  }

  get text(): string {
    this.tidied ??= tidy(textOf(this.sentence));
    return this.tidied;
  }
}

export function wholeForm(sentence: Sentence): Form {
  return new WholeForm(sentence);
}

/** The form with a mark at its end, in the place of any full stop, comma or semicolon. */
export function endedForm(
  analysis: Analysis,
  sentence: Sentence,
  form: Form,
  mark: Cut["mark"],
): Form {
  const { source, end } = sentence;
  const isOpen = isAt(source, end - 1, IN_WORD | UNSPACED | CLOSING) || source[end - 1] === "%";
  const isReplaceable = REPLACEABLE_MARK.test(source.slice(Math.max(0, end - 3), end));
  if (form.loss > 0 || !(isOpen || isReplaceable)) return form;
  const others = { ...form, cuts: form.cuts?.filter((cut) => cut.by || cut.end < end) };
  return withCuts(analysis, sentence, others, [{ start: isOpen ? end : end - 1, end, mark }], 0);
}

/** All of a sentence that its layout sets off, in the quotation marks that a summary needs instead. */
export function quotedForm(analysis: Analysis, sentence: Sentence): Form {
  return withCuts(analysis, sentence, wholeForm(sentence), [], 0);
}

/** The form with some more cuts, which lose `loss` of what it has left. A cut swallows those within it. */
export function withCuts(
  { language }: Analysis,
  sentence: Sentence,
  form: Form,
  added: Cut[],
  loss: number,
): Form {
  const cuts: Cut[] = [];
  const ranges: Range[] = [];
  let from = sentence.start;
  for (const cut of added
    .concat(form.cuts ?? [])
    .sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (cut.end <= from) continue;
    keep(ranges, sentence.source, from, cut.start);
    if (cut.by) ranges.push(cut.by);
    cuts.push(cut);
    from = cut.end;
  }
  keep(ranges, sentence.source, from, sentence.end);
  const wording = wordingOf(sentence, cuts);
  const lacksMarks =
    sentence.tie === "quotation" && !(sentence.startsInQuote || isAt(wording, 0, QUOTE));
  const text = lacksMarks ? `“${wording}”` : wording;
  return {
    ranges,
    text,
    words: countWords(text, language),
    loss: form.loss + (1 - form.loss) * loss,
    cuts,
  };
}

/**
 * Puts `by`, such as a full name from an earlier sentence, in the place of `range`. The form stays
 * as it is when the range was cut, or is part of a quotation.
 */
export function withReplacement(
  analysis: Analysis,
  sentence: Sentence,
  form: Form,
  range: Range,
  by: Range,
): Form {
  const holds = ({ start, end }: Range) => start <= range.start && range.end <= end;
  const isQuoted = enclosuresOf(sentence).some(
    (enclosure) => enclosure.isQuotation && holds(enclosure),
  );
  if (isQuoted || !form.ranges.some(holds)) return form;
  return withCuts(
    analysis,
    sentence,
    form,
    [{ start: range.start, end: range.end, mark: "", by }],
    0,
  );
}

function keep(ranges: Range[], source: string, from: number, to: number): void {
  const start = skip(source, from, to, SPACE);
  const end = skipBack(source, start, to, SPACE);
  if (start < end) ranges.push({ start, end });
}
