/// <reference path="./opencc.d.ts" />
// The published lists. English needs none, so the playground loads this file only when it is asked.
import traditionalToSimplified from "opencc-js/dict/TSCharacters";
import * as stop from "stopword";

/** By ISO 639-1 code. */
const STOP_LISTS: Record<string, string[]> = {
  ar: stop.ara,
  bg: stop.bul,
  bn: stop.ben,
  ca: stop.cat,
  cs: stop.ces,
  da: stop.dan,
  de: stop.deu,
  el: stop.ell,
  es: stop.spa,
  fa: stop.fas,
  fi: stop.fin,
  fr: stop.fra,
  he: stop.heb,
  hi: stop.hin,
  hr: stop.hrv,
  hu: stop.hun,
  id: stop.ind,
  it: stop.ita,
  ja: stop.jpn,
  ko: stop.kor,
  nl: stop.nld,
  no: stop.nob,
  pl: stop.pol,
  pt: stop.por,
  ro: stop.ron,
  ru: stop.rus,
  sv: stop.swe,
  sw: stop.swa,
  th: stop.tha,
  tl: stop.tgl,
  tr: stop.tur,
  uk: stop.ukr,
  ur: stop.urd,
  vi: stop.vie,
};

let simplified: Map<string, string> | undefined;

export function stopListOf(code: string): string[] {
  return STOP_LISTS[code] ?? [];
}

/** The Simplified form of a Traditional Chinese character. Any other is left as it is. */
export function simplify(character: string): string {
  simplified ??= new Map(
    traditionalToSimplified.split("|").map((pair) => pair.split(" ", 2) as [string, string]),
  );
  return simplified.get(character) ?? character;
}
