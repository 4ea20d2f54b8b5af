import type { ScannedSentence, Sentence } from "./analysis.ts";
import { ALPHANUMERIC, isAt, LOWER, QUOTE, UNSPACED } from "./characters.ts";
import type { Language } from "./language.ts";
import { BULLETS_BY_DEPTH, MARKER, markerAt } from "./markers.ts";
import { tidy } from "./tidy.ts";

// "These claims are false:" or "MYTH:" turns the meaning of all that stands under it.

/** How a sentence belongs to its lead-in. */
export type Tie =
  /** It has a bullet or a number, or is set off as a quotation after a colon. */
  | "item"
  /** It goes on with the paragraph, after "MYTH: …" or "ORM: …", or answers a question. */
  | "sequel"
  /** It is in the plain paragraph that follows a colon, or a heading such as "Myth 2". */
  | "next"
  /** It is set off as a quotation, and nothing says whose. */
  | "quotation";

/** What stands on a line before an item's first word, or begins it. */
const MARGIN = new RegExp(String.raw`^([^\S\r\n]*)(${MARKER}|>(?=\s))`);
/** In characters: "(iii) ". */
const LONGEST_MARKER = 6;
const [QUESTION_MARKS, DASHES] = ["?？", "—–―"];
/** No sentence stands under more lines than this. */
const DEEPEST = 8;
/** In characters: the most that may stand on an item's line before its first word. */
const WIDEST_MARGIN = 16;
/** In characters. A colon this early ends a label, whatever follows it. */
const LONGEST_LABEL = 20;
/** In sentences. A longer paragraph is rather a text whose line breaks were lost. */
const LONGEST_PARAGRAPH = 6;
/** In words. A longer answer mostly says what it is about. */
const LONGEST_BARE_ANSWER = 4;

/** Ties each sentence that stands under another to that one. */
export function markLeadIns(sentences: ScannedSentence[], language: Language): void {
  let first = 0;
  for (const { index, closesParagraph } of sentences) {
    if (!closesParagraph) continue;
    if (index > first && index - first < LONGEST_PARAGRAPH) markSequels(sentences, first, index);
    const isFree = sentences.at(index + 1)?.document === sentences[index].document;
    if (isFree && !sentences[index + 1].tie) markUnder(sentences, index, language);
    first = index + 1;
  }
  markAnswers(sentences);
}

/** "Yes, by two percent" and "ORM: We will" would seem to answer whatever stands before them. */
function markAnswers(sentences: ScannedSentence[]): void {
  for (const question of sentences) {
    const next = endsIn(question, QUESTION_MARKS) ? sentences.at(question.index + 1) : undefined;
    if (next?.document !== question.document || next.tie || markerOf(next)) continue;
    const isTurn = announces(next) && announces(question.leadIn ?? question);
    if (isTurn || next.words <= LONGEST_BARE_ANSWER) tie(next, question, "sequel");
  }
}

function markSequels(sentences: ScannedSentence[], first: number, last: number): void {
  if (sentences[first].tie) return;
  let leadIn: ScannedSentence | undefined;
  for (const sentence of sentences.slice(first, last + 1)) {
    if (announces(sentence)) leadIn = sentence;
    else if (leadIn) tie(sentence, leadIn, "sequel");
  }
}

/** Whether it has a colon before a new statement. A quotation shows by itself how far it reaches. */
function announces({ source, start, end, startsInQuote }: ScannedSentence): boolean {
  const text = source.slice(start, end);
  const colon = /:\s+|：/.exec(text);
  if (!colon || startsInQuote || isAt(text, 0, QUOTE)) return false;
  const after = colon.index + colon[0].length;
  return !isAt(text, after, colon.index > LONGEST_LABEL ? QUOTE | LOWER : QUOTE);
}

/** Marks what stands under the sentence at `place`, which closes its paragraph. */
function markUnder(sentences: ScannedSentence[], place: number, { rules }: Language): void {
  const [line, next] = [sentences[place], sentences[place + 1]];
  const hasColon = endsInColon(line);
  const isHeading =
    line.opensParagraph &&
    (endsIn(line, QUESTION_MARKS) || isAt(line.source, line.end - 1, ALPHANUMERIC | UNSPACED));
  const marker = markerOf(next)?.sign;
  if (!(marker || hasColon || isHeading)) return;
  const text = line.source.slice(line.start, line.end);
  if (rules.plainLabel?.test(text)) return;
  const isClaim = rules.claimLabel?.test(text);
  // A document's first line may be its title, or the label of all of it.
  const isFirst = sentences[place - 1]?.document !== line.document && !isClaim;
  if (!marker) {
    const isAnnounced = hasColon && !isFirst && !isAt(next.source, next.start, QUOTE);
    if (isClaim || isAnnounced) markParagraph(sentences, place + 1);
  } else if (hasColon) markItems(sentences, place + 1, "item");
  else if (markerOf(line) || (isHeading && isFirst)) return;
  else if (marker === ">") markQuotation(sentences, place + 1);
  // A lone dash may open someone's words, as it does in Danish or Polish.
  else if (isHeading || marker !== "-" || hasSecondItem(sentences, place + 1))
    markItems(sentences, place + 1, "item");
}

/** A lead-in's words, without its colon. */
export function labelText(line: Sentence): string {
  return tidy(line.source.slice(line.start, line.end - Number(endsInColon(line))));
}

export function endsInColon(line: Sentence): boolean {
  return endsIn(line, ":：");
}

function endsIn({ source, end }: Sentence, marks: string): boolean {
  return marks.includes(source[end - 1]);
}

/** A quotation stands under the sentence before it, unless it is signed: "— Market Owl". */
function markQuotation(sentences: ScannedSentence[], first: number): void {
  const end = markItems(sentences, first, "quotation");
  const [last, next] = [sentences[end - 1], sentences.at(end)];
  // Outside the quotation, a whole sentence after a dash is someone's words.
  const signature = [last, next && !endsIn(next, ".!?") ? next : undefined].find(
    (line) =>
      line?.document === last.document &&
      line.index > first &&
      DASHES.includes(line.source[line.start]),
  );
  if (!signature) return;
  signature.leadIn = undefined;
  signature.tie = undefined;
  for (const sentence of sentences.slice(first, signature.index))
    tie(sentence, signature, "quotation");
}

function hasSecondItem(sentences: ScannedSentence[], first: number): boolean {
  let last = first;
  while (!sentences[last].closesParagraph) last++;
  return last + 1 < sentences.length && markerOf(sentences[last + 1]) !== undefined;
}

/**
 * An item stands under the one before it that is set less deep, or as deep and ends in a colon.
 * Returns the index past the list.
 */
function markItems(sentences: ScannedSentence[], first: number, kind: Tie): number {
  const line = sentences[first - 1];
  // "These claims are false. All were shared this week."
  if (kind === "item" && !line.tie && !line.opensParagraph && sentences[first - 2].opensParagraph)
    tie(line, sentences[first - 2], "sequel");
  const levels = [{ line, depth: -1 }];
  const { document } = sentences[first];
  let index = first;
  for (let depth = 0; sentences[index]?.document === document; index++) {
    const sentence = sentences[index];
    if (sentence.opensParagraph) {
      const marker = markerOf(sentence);
      if (!marker) break;
      const heads =
        endsInColon(sentence) && markerOf(sentences[index + 1] ?? sentence)?.depth === marker.depth;
      depth = marker.depth - (heads ? 1 / 2 : 0);
      while (levels[levels.length - 1].depth >= depth) levels.pop();
    }
    tie(sentence, levels[levels.length - 1].line, kind);
    if (sentence.closesParagraph) levels.push({ line: sentence, depth });
  }
  return index;
}

function markParagraph(sentences: ScannedSentence[], first: number): void {
  for (const sentence of sentences.slice(first, first + LONGEST_PARAGRAPH / 2)) {
    tie(sentence, sentences[first - 1], "next");
    if (sentence.closesParagraph) return;
  }
}

function tie(sentence: ScannedSentence, leadIn: ScannedSentence, kind: Tie): void {
  let depth = 0;
  for (let line: ScannedSentence | undefined = leadIn; line; line = line.leadIn)
    if (line === sentence || ++depth > DEEPEST) return;
  sentence.leadIn = leadIn;
  sentence.tie = kind;
}

/** A paragraph's bullet or number, and how deep it is set. */
function markerOf({ source, start }: ScannedSentence) {
  if (source[start - 1] === "\n" && !markerAt(source, start)) return undefined;
  const margin = source.slice(Math.max(0, start - WIDEST_MARGIN), start);
  const lineStart = Math.max(margin.lastIndexOf("\n"), margin.lastIndexOf("\r")) + 1;
  // Of a list that was run together on one line, only the first item has a margin.
  const isRunTogether = lineStart === 0 && start > WIDEST_MARGIN;
  const line =
    (isRunTogether ? "" : margin.slice(lineStart)) + source.slice(start, start + LONGEST_MARKER);
  const [, space, sign] = MARGIN.exec(line) ?? [];
  return sign
    ? { sign, depth: space.length + Math.max(0, BULLETS_BY_DEPTH.indexOf(sign)) }
    : undefined;
}
