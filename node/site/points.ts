import { decodeHTML } from "entities/decode";
import { proseOf } from "../../core/brief/prose.ts";
import type { Block } from "../../core/read/page.ts";
import { textFragment, unmatchable } from "../../core/read/text-fragment.ts";
import type { SummarySentence } from "../../core/request/result.ts";
import { tidy } from "../../core/text/tidy.ts";

export interface Point {
  /** The sentence as the summary has it, with any that continue it. */
  text: string;
  /** The URL fragment that leads to the sentence as the article has it. */
  fragment: string;
  /** `text` for the link itself, which a browser must not take for the sentence. */
  label: string;
}

/** Enough of a sentence's start to find it again. */
const OPENING_CHARACTERS = 20;
/** Far more than a paragraph's markup, for the last paragraph, whose end is not known. */
const LONGEST_MARKUP = 20_000;
const END_WORDS = 10;
const WORD_END = /(?<=[\s，、；])/;

/** `body` holds the blocks that the summarized text was made from, and `html` is their page. */
export function pointOf(sentences: SummarySentence[], body: Block[], html: string): Point {
  const [sentence] = sentences;
  const source = tidy(sentence.text);
  const text = proseOf(sentences);
  // "Ann Lee said" holds all of "Lee said", so that is the part that must not match.
  const opening = Math.max(0, text.indexOf(source.slice(0, OPENING_CHARACTERS)));
  const label = text.slice(0, opening) + unmatchable(text.slice(opening));
  const shown = paragraphAsSeen(sentence.text, body, html);
  const isIntact = sentence.text.includes("\n") || shown.includes(source);
  return { text, label, fragment: textFragment(isIntact ? sentence.text : endsIn(shown, source)) };
}

/** Roughly what a browser shows of a sentence's paragraph, with its footnote marks and struck words. */
function paragraphAsSeen(sentence: string, body: Block[], html: string): string {
  const place = body.findIndex(({ text }) => text.includes(sentence));
  if (place < 0) return sentence;
  const { start } = body[place];
  const markup = html.slice(start, body[place + 1]?.start ?? start + LONGEST_MARKUP);
  return tidy(decodeHTML(markup.replace(/<[^<>]*>/g, "")));
}

/** The start and the end of a sentence that are shown as they are, on a line each. */
function endsIn(shown: string, sentence: string): string {
  const all = sentence.split(WORD_END);
  const words = all.toSpliced(END_WORDS, Math.max(0, all.length - 2 * END_WORDS));
  const head = words.findIndex((_, last) => !shown.includes(words.slice(0, last + 1).join("")));
  const tail = words.findLastIndex((_, first) => !shown.includes(words.slice(first).join("")));
  // A single word would match anywhere, and an end alone would match in the box.
  if (head < 2) return sentence;
  const ends = [words.slice(0, head), words.slice(Math.max(head, tail + 1))];
  return ends
    .map((end) => end.join(""))
    .join("\n")
    .trim();
}
