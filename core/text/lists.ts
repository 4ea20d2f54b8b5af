import type { ScannedSentence } from "./analysis.ts";
import { ALPHANUMERIC, isAt, QUOTE, UNSPACED } from "./characters.ts";
import type { Language } from "./language.ts";

// "These claims are false:" turns the meaning of all that stands under it.

/** What stands on a line before an item's first word, or begins it. */
const MARKER = /^([^\S\r\n]*)([-*•⁃◦▪●‣·>]|\d{1,2}[.)])\s/;
/** As browsers draw them. */
export const BULLETS_BY_DEPTH = "•◦▪";
/** In characters: the most that may stand on an item's line before its first word. */
const WIDEST_MARGIN = 16;
/** In sentences. A longer paragraph is rather a text whose line breaks were lost. */
const LONGEST_UNMARKED = 3;

/** A line that items stand under, and how far its own marker is indented. */
interface Level {
  line: ScannedSentence;
  indent: number;
}

/** Ties each item of a list, and any other paragraph that follows a colon, to the line that leads into it. */
export function markLists(sentences: ScannedSentence[], { rules }: Language): void {
  for (let index = 1; index < sentences.length; index++) {
    const [line, first] = [sentences[index - 1], sentences[index]];
    if (!first.opensParagraph || first.document !== line.document) continue;
    const last = line.source[line.end - 1];
    const hasColon = last === ":" || last === "：";
    const isHeading =
      line.opensParagraph && (last === "?" || isAt(last, 0, ALPHANUMERIC | UNSPACED));
    if (!(hasColon || isHeading) || rules.plainLabel?.test(line.source.slice(line.start, line.end)))
      continue;
    // A document's first line may be its title, or the label of all of it.
    const isFirst = sentences[index - 2]?.document !== line.document;
    if (indentOf(first) === undefined) {
      if (hasColon && !isFirst) markParagraph(sentences, index);
    } else if (hasColon || !(isFirst || indentOf(line) !== undefined)) {
      index = markItems(sentences, index);
    }
  }
}

/** Returns the index of the first sentence past the list. */
function markItems(sentences: ScannedSentence[], first: number): number {
  const levels: Level[] = [{ line: sentences[first - 1], indent: -1 }];
  let index = first;
  for (let indent = 0; sentences[index]?.document === sentences[first].document; index++) {
    const sentence = sentences[index];
    if (sentence.opensParagraph) {
      indent = indentOf(sentence) ?? -1;
      if (indent < 0) break;
      while (levels[levels.length - 1].indent >= indent) levels.pop();
    }
    sentence.leadIn = levels[levels.length - 1].line;
    sentence.isItem = true;
    if (sentence.closesParagraph) levels.push({ line: sentence, indent });
  }
  return index;
}

/** A quotation shows by itself that the words are not the writer's. */
function markParagraph(sentences: ScannedSentence[], first: number): void {
  if (isAt(sentences[first].source, sentences[first].start, QUOTE)) return;
  for (const sentence of sentences.slice(first, first + LONGEST_UNMARKED)) {
    sentence.leadIn = sentences[first - 1];
    if (sentence.closesParagraph) return;
  }
}

/** How deep a paragraph's bullet or number is set, or nothing if it has neither. */
function indentOf({ source, start }: ScannedSentence): number | undefined {
  const margin = source.slice(Math.max(0, start - WIDEST_MARGIN), start);
  const lineStart = Math.max(margin.lastIndexOf("\n"), margin.lastIndexOf("\r")) + 1;
  // Of a list that was run together on one line, only the first item has a margin.
  const isRunTogether = lineStart === 0 && start > WIDEST_MARGIN;
  const line = (isRunTogether ? "" : margin.slice(lineStart)) + source.slice(start, start + 4);
  const [, space, marker] = MARKER.exec(line) ?? [];
  return marker ? space.length + Math.max(0, BULLETS_BY_DEPTH.indexOf(marker)) : undefined;
}
