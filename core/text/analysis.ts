import type { Document } from "../request/job.ts";
import { countCharacters, type Job, tooLarge } from "../request/job.ts";
import { LIMITS } from "../request/limits.ts";
import { type Bags, fillBags } from "./bags.ts";
import { isAt, UPPER } from "./characters.ts";
import { endOfStory, startOfStory } from "./datelines.ts";
import { type Language, languageOf } from "./language.ts";
import { markLeadIns, type Tie } from "./lead-ins.ts";
import { type Range, splitParagraphs } from "./paragraphs.ts";
import { TOP_PARAGRAPHS, withRunOnsApart } from "./run-ons.ts";
import { Scanner } from "./scanner.ts";
import { splitParagraph } from "./sentences.ts";
import { markSingleQuotations } from "./single-quotes.ts";
import type { Lexicon, Terms } from "./terms.ts";
import { type Tokens, trimmed } from "./tokens.ts";

/** The unit that is extracted: a sentence or, when the request says so, a whole paragraph. */
export type Sentence = Readonly<ScannedSentence>;

/** A sentence while it is analyzed. No later stage writes to it. */
export interface ScannedSentence {
  /** Its place in the list that holds it. */
  index: number;
  document: number;
  /** The whole text of its document. */
  source: string;
  start: number;
  end: number;
  words: number;
  /** Its stretch of `tokens`, and of `bags`. */
  firstToken: number;
  endToken: number;
  firstEntry: number;
  endEntry: number;
  /** The traits of all its words. */
  traits: number;
  opensParagraph: boolean;
  closesParagraph: boolean;
  startsInQuote: boolean;
  endsInQuote: boolean;
  /** The line that it stands under, such as "These schools are closed:". */
  leadIn: Sentence | undefined;
  tie: Tie | undefined;
}

/** A request's text as numbers. All its parts share one numbering of terms. */
export interface Analysis {
  documents: Document[];
  /** Those that `alreadyRead` is from. */
  readDocuments: Document[];
  language: Language;
  terms: Terms;
  tokens: Tokens;
  bags: Bags;
  sentences: Sentence[];
  alreadyRead: Sentence[];
  titles: Sentence[];
  /** What was cut from the start of paragraphs. A query may name the place. */
  datelines: Sentence[];
  /** Absent when the request has none, or when it holds no word. */
  query: Sentence | undefined;
  narrative: Sentence | undefined;
}

export function analyze(job: Job, lexicon?: Lexicon): Analysis {
  const { documents, query = "", narrative = "" } = job;
  const language = languageOf(job.language);
  const characters =
    countCharacters(documents) +
    countCharacters(job.alreadyRead) +
    documents.reduce(
      (sum, { title }) => sum + (title?.length ?? 0),
      query.length + narrative.length,
    );
  const scanner = new Scanner(language, characters, lexicon);
  scanner.terms.limit = LIMITS.differentWords;
  const whole = job.unit === "paragraph";
  const { sentences, cuts } = scanDocuments(scanner, documents, whole, 0);
  const alreadyRead = scanDocuments(scanner, job.alreadyRead, whole, sentences.length).sentences;
  markSingleQuotations(sentences);
  const proseTokens = scanner.tokens.count;
  const titles = documents.flatMap(({ title }, document) => scanLine(scanner, title, document));
  const datelines = cuts.flatMap(({ text, document }) => scanLine(scanner, text, document));
  const queries = scanLine(scanner, query, 0);
  const narratives = scanLine(scanner, narrative, 0);
  const { terms } = scanner;
  const tokens = trimmed(scanner.tokens);
  const lists = [sentences, alreadyRead, titles, datelines, queries, narratives];
  const bags = fillBags(lists, tokens, terms, language.rules.capitalizesNouns ? 0 : proseTokens);
  return {
    documents,
    readDocuments: job.alreadyRead,
    language,
    terms,
    tokens,
    bags,
    sentences,
    alreadyRead,
    titles,
    datelines,
    query: queries.at(0),
    narrative: narratives.at(0),
  };
}

function scanDocuments(scanner: Scanner, documents: Document[], whole: boolean, earlier: number) {
  const sentences: ScannedSentence[] = [];
  const cuts: { text: string; document: number }[] = [];
  documents.forEach(({ text, title }, document) => {
    const pastDateline = (range: Range, nearTop: boolean) => {
      const start = startOfStory(text, range, nearTop);
      if (start > range.start) cuts.push({ text: text.slice(range.start, start), document });
      return start;
    };
    withRunOnsApart(text, splitParagraphs(text), title).forEach((paragraph, number) => {
      paragraph.start = pastDateline(paragraph, number < TOP_PARAGRAPHS);
      paragraph.end = endOfStory(text, paragraph);
      const ranges = whole ? [paragraph] : splitParagraph(text, paragraph, scanner.language);
      const total = earlier + sentences.length + ranges.length;
      if (total > LIMITS.sentences) throw tooLarge("text", total, LIMITS.sentences, "sentences");
      scanner.quoted = false;
      for (const range of ranges) {
        // Where the paragraphs were run together, the lead's dateline may follow a caption.
        const mayHaveDateline = range.start > paragraph.start && isAt(text, range.start + 2, UPPER);
        const { start, end } = range;
        const sentence = scanSentence(
          scanner,
          text,
          mayHaveDateline ? pastDateline(range, false) : start,
          end,
          document,
        );
        sentence.index = sentences.length;
        sentence.opensParagraph = start === paragraph.start;
        sentence.closesParagraph = end === paragraph.end;
        sentences.push(sentence);
      }
    });
    scanner.settle(text);
  });
  markLeadIns(sentences, scanner.language);
  return { sentences, cuts };
}

/** A title or a query, as a list of one sentence, or of none when it holds no word. */
function scanLine(scanner: Scanner, text: string | null, document: number): ScannedSentence[] {
  if (!text) return [];
  scanner.quoted = false;
  const line = scanSentence(scanner, text, 0, text.length, document);
  scanner.settle(text);
  return line.endToken > line.firstToken ? [line] : [];
}

function scanSentence(
  scanner: Scanner,
  source: string,
  start: number,
  end: number,
  document: number,
): ScannedSentence {
  const firstToken = scanner.tokens.count;
  const quoted = scanner.quoted;
  const words = scanner.read(source, start, end);
  return {
    index: 0,
    document,
    source,
    start,
    end,
    words,
    firstToken,
    endToken: scanner.tokens.count,
    firstEntry: 0,
    endEntry: 0,
    traits: 0,
    opensParagraph: true,
    closesParagraph: true,
    startsInQuote: quoted || scanner.strayQuote,
    endsInQuote: scanner.quoted,
    leadIn: undefined,
    tie: undefined,
  };
}

export function textOf({ source, start, end }: Sentence): string {
  return source.slice(start, end);
}

/** Splits a list of sentences into one list for each document that has any. */
export function byDocument(sentences: Sentence[]): Sentence[][] {
  const lists: Sentence[][] = [];
  let document = -1;
  for (const sentence of sentences) {
    if (sentence.document !== document) lists.push([]);
    document = sentence.document;
    lists[lists.length - 1].push(sentence);
  }
  return lists;
}

/** The sentence so many places after this one, or before it, within its document. */
export function neighbourOf(
  { sentences }: Analysis,
  { index, document }: Sentence,
  distance: number,
) {
  const other = index + distance >= 0 ? sentences.at(index + distance) : undefined;
  return other?.document === document ? other : undefined;
}

export function asks({ source, end }: Sentence): boolean {
  return source[end - 1] === "?" || source[end - 1] === "？";
}

/** The traits of a token's term; none outside the text. */
export function traitsAt({ tokens, terms }: Analysis, token: number): number {
  return token >= 0 && token < tokens.count ? terms.traits[tokens.terms[token]] : 0;
}
