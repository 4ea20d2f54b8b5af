import { unmatchable } from "../../core/read/text-fragment.ts";

export interface Point {
  text: string;
  /** The URL fragment that leads to the sentence. */
  fragment: string;
}

/** By lower-case language tag. */
export type Headings = Record<string, string>;

const HEADINGS: Headings = {
  ar: "النقاط الرئيسية",
  cs: "Hlavní body",
  de: "Das Wichtigste",
  el: "Βασικά σημεία",
  en: "Key points",
  es: "Puntos clave",
  fr: "Points clés",
  it: "Punti chiave",
  ja: "要点",
  ko: "핵심 요약",
  nl: "Kernpunten",
  pt: "Pontos principais",
  ru: "Главное",
  zh: "要点",
  "zh-hant": "要點",
  "zh-hk": "要點",
  "zh-tw": "要點",
};

/** The owner's heading for the language, or theirs for all (`*`), or ours. */
export function headingFor(language: string, declaredTag: string, custom: Headings): string {
  const tag = declaredTag.toLowerCase().split("-", 2);
  const keys = tag[0] === language ? [tag.join("-"), language] : [language];
  const choices = [
    ...keys.map((key) => custom[key]),
    custom["*"],
    ...keys.map((key) => HEADINGS[key]),
  ];
  return choices.find(Boolean) ?? HEADINGS.en;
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

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ESCAPES[character]);
}
