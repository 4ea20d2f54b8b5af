import { escapeHtml } from "../../core/escape-html.ts";
import { textFragment, unmatchable } from "../../core/read/text-fragment.ts";
import type { SummarySentence } from "../../core/request/result.ts";
import { tidy } from "../../core/text/tidy.ts";

export interface Point {
  /** The sentence as the summary has it. */
  text: string;
  /** The URL fragment that leads to the sentence as the article has it. */
  fragment: string;
}

/** Enough of a sentence's start to find it again. */
const OPENING_CHARACTERS = 20;

export function pointOf({ text, edited }: SummarySentence): Point {
  return { text: tidy(edited?.text ?? text), fragment: textFragment(text) };
}

/** `address` is what must stand before a fragment for it to lead to this same page. */
export function boxHtml(heading: string, sentences: SummarySentence[], address: string): string {
  const items = sentences.map((sentence) => {
    const { text, fragment } = pointOf(sentence);
    // "Ann Lee said" holds all of "Lee said", so that is the part that must not match.
    const opening = Math.max(0, text.indexOf(tidy(sentence.text).slice(0, OPENING_CHARACTERS)));
    const label = text.slice(0, opening) + unmatchable(text.slice(opening));
    return `<li><a href="${escapeHtml(address + fragment)}">${escapeHtml(label)}</a></li>`;
  });
  const title = escapeHtml(heading);
  return `<aside class="gistwire" data-gistwire-box aria-label="${title}"><h2>${title}</h2><ul>${items.join("")}</ul></aside>`;
}
