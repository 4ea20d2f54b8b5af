import { escapeHtml } from "../../core/escape-html.ts";
import { unmatchable } from "../../core/read/text-fragment.ts";

export interface Point {
  text: string;
  /** The URL fragment that leads to the sentence. */
  fragment: string;
}

/** `address` is what must stand before a fragment for it to lead to this same page. */
export function boxHtml(heading: string, points: Point[], address: string): string {
  const items = points.map(
    ({ text, fragment }) =>
      `<li><a href="${escapeHtml(address + fragment)}">${escapeHtml(unmatchable(text))}</a></li>`,
  );
  const title = escapeHtml(heading);
  return `<aside class="gistwire" data-gistwire-box aria-label="${title}"><h2>${title}</h2><ul>${items.join("")}</ul></aside>`;
}

export function descriptionHtml(text: string): string {
  return `<meta name="description" content="${escapeHtml(text)}" data-gistwire>`;
}
