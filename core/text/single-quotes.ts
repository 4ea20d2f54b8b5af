import type { ScannedSentence, Sentence } from "./analysis.ts";
import { isAt, TERMINAL } from "./characters.ts";

// British papers quote in single marks. Those are mostly apostrophes, so the scanner passes them by,
// and they are read here only in a paragraph where a sentence begins or ends with one.

/**
 * A mark that opens a quotation of a whole sentence, or (captured) one that closes a quotation.
 * Each looks behind only once it has its mark, which lets the search skip all other characters.
 */
const MARKS =
  /['‘](?<=(?:^|[:,] |\n).)(?=\p{Lu})|(['’])(?<=\S.)(?![\p{L}\p{N}])(?<!s['’](?= \p{Ll}))/gu;

/** Sets `startsInQuote` and `endsInQuote` on the sentences that single marks enclose. */
export function markSingleQuotations(sentences: ScannedSentence[]): void {
  let first = 0;
  let hasMark = false;
  for (const sentence of sentences) {
    hasMark ||= hasMarkAtEdge(sentence);
    if (!sentence.closesParagraph) continue;
    // A quotation that runs on into the next paragraph has its mark there.
    const next = sentences.at(sentence.index + 1);
    if (hasMark || (next && hasMarkAtEdge(next)))
      markParagraph(sentences.slice(first, sentence.index + 1));
    first = sentence.index + 1;
    hasMark = false;
  }
}

function hasMarkAtEdge({ source, start, end }: Sentence): boolean {
  const [first, last] = [source[start], source[end - 1]];
  if (first === "'" || first === "‘") return true;
  return (last === "'" || last === "’") && isAt(source, end - 2, TERMINAL);
}

function markParagraph(sentences: ScannedSentence[]): void {
  let quoted = false;
  for (const sentence of sentences) {
    sentence.startsInQuote ||= quoted;
    const text = sentence.source.slice(sentence.start, sentence.end);
    for (const [, closing] of text.matchAll(MARKS)) quoted = !closing;
    sentence.endsInQuote ||= quoted;
  }
}
