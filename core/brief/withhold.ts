// What a caller without a key may be shown of an article: at most half, and always the same half.
// Only that part is given to the summarizer, so no choice of options can reach the rest.
import { detectLanguage } from "../text/detect-language.ts";
import { splitSentences } from "../text/sentences.ts";

/** A first sentence of ordinary length may be quoted even from an item that has little else. */
const ONE_QUOTATION_CHARACTERS = 400;
/** The most of the half that goes to the last paragraph. */
const ENDING_SHARE = 1 / 3;

/** The start of a text that anyone may be shown, in whole sentences. It depends on the text alone. */
export function quotablePart(text: string): string {
  const room = text.length / 2 - quotableEnding(text).length;
  const paragraphStart = text.lastIndexOf("\n\n", room) + 1;
  // A whole paragraph is the safer place to stop, unless that leaves much of the room unused.
  if (paragraphStart > room * 0.75) return text.slice(0, paragraphStart).trimEnd();
  const paragraphEnd = text.indexOf("\n\n", paragraphStart + 1);
  const paragraph = text.slice(paragraphStart, paragraphEnd < 0 ? undefined : paragraphEnd);
  const language = detectLanguage([{ text }]);
  const ends = splitSentences(paragraph, language).map(({ end }) => paragraphStart + end);
  const isOneQuotation = paragraphStart === 0 && ends[0] <= ONE_QUOTATION_CHARACTERS;
  const fallback = isOneQuotation ? ends[0] : paragraphStart;
  return text.slice(0, ends.findLast((end) => end <= room) ?? fallback).trimEnd();
}

/**
 * The same, with the last paragraph, where publishers add updates and corrections. That is for a
 * reader who saw the article before: to any other, it would seem to follow from the start.
 */
export function quotableUpdate(text: string): string {
  const [start, ending] = [quotablePart(text), quotableEnding(text)];
  return start.length + ending.length <= text.length / 2 ? `${start}\n\n${ending}`.trim() : start;
}

function quotableEnding(text: string): string {
  const ending = text.slice(text.trimEnd().lastIndexOf("\n\n") + 1).trim();
  return ending.length <= (text.length / 2) * ENDING_SHARE ? ending : "";
}
