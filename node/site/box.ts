import { escapeHtml } from "../../core/escape-html.ts";
import type { Point } from "./points.ts";

/** `address` is what must stand before a fragment for it to lead to this same page. */
export function boxHtml(heading: string, points: Point[], address: string): string {
  const items = points.map(
    ({ label, fragment }) =>
      `<li><a href="${escapeHtml(address + fragment)}">${escapeHtml(label)}</a></li>`,
  );
  const title = escapeHtml(heading);
  return `<aside class="gistwire" data-gistwire-box aria-label="${title}"><h2>${title}</h2><ul>${items.join("")}</ul></aside>`;
}
