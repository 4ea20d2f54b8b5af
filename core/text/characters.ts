import { simplify } from "./word-lists.ts";

// One number describes each UTF-16 unit: its folded form (no case, no accent, Simplified for
// Traditional) in the low 16 bits, and the kinds below in the rest.

export const FOLDED = 0xffff;
export const LETTER = 1 << 16;
export const DIGIT = 1 << 17;
/** Belongs to a word but cannot begin one: a vowel sign, or the second half of a surrogate pair. */
const CONTINUING = 1 << 18;
/** Sits in a word without changing it: an accent, a soft hyphen, a zero-width joiner. */
export const SILENT = 1 << 19;
/** A letter of a script that puts no spaces between words. */
export const UNSPACED = 1 << 20;
export const UPPER = 1 << 21;
export const LOWER = 1 << 22;
export const SPACE = 1 << 23;
/** Can end a sentence. */
export const TERMINAL = 1 << 24;
/** A double quotation mark of any language, opening or closing. */
export const QUOTE = 1 << 25;
export const OPENING = 1 << 26;
export const CLOSING = 1 << 27;
const OTHER = 1 << 28;

export const ALPHANUMERIC = LETTER | DIGIT;
export const IN_WORD = ALPHANUMERIC | CONTINUING;
export const VISIBLE = ~(SPACE | FOLDED);

export const TERMINALS = ".!?…。！？｡．‼⁇⁈⁉؟۔।॥։።፧။។\u037e";
export const QUOTES = '"“”„‟«»「」『』＂';
export const OPENINGS = "([（【《〈〔";

/**
 * The first pattern that matches gives a unit its kind. Those with Unicode properties are slow to
 * compile, so what English needs is settled before them.
 */
const KINDS: [RegExp, number][] = [
  [/[a-z]/, LETTER | LOWER],
  [/[A-Z]/, LETTER | UPPER],
  [/\d/, DIGIT],
  [/[\s\u200b]/, SPACE],
  [new RegExp(`[${TERMINALS}]`), TERMINAL],
  [new RegExp(`[${QUOTES}]`), QUOTE],
  [new RegExp(`[${OPENINGS}]`), OPENING],
  [/[)\]）】》〉〕]/, CLOSING],
  [/[!-~£€\u2010-\u2027]/, OTHER],
  [/\p{Cc}/u, SPACE],
  [/[\p{Cf}\p{Variation_Selector}]|\u0640|\u3099|\u309a/u, SILENT],
  [/(?=\p{Mn})[\u0300-\u06ff]/u, SILENT],
  [/(?=[\p{L}\p{M}〇])[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\u0e00-\u0eff\u1780-\u17ff]/u, UNSPACED],
  [/[\p{Lu}\p{Lt}]/u, LETTER | UPPER],
  // Georgian has lower-case letters only, so they say nothing about where a sentence starts.
  [/(?![\u10d0-\u10ff])\p{Ll}/u, LETTER | LOWER],
  [/[\p{L}\ud800-\ud83b\ud840-\ud8bf]/u, LETTER],
  [/\p{Nd}/u, DIGIT],
  [/[\p{M}\udc00-\udfff]/u, CONTINUING],
];

/** Filled in as units are first met, which spares start-up 65,536 regular expression tests. */
const descriptions = new Int32Array(0x10000);

/** Describes the unit at `index`, which must lie within the text. */
export function characterAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return descriptions[code] || describe(code);
}

/** Whether the unit at `index` is of one of the `kinds`. Nothing outside the text is. */
export function isAt(text: string, index: number, kinds: number): boolean {
  return index >= 0 && index < text.length && (characterAt(text, index) & kinds) !== 0;
}

/** The first index from `start` whose unit is of none of the `kinds`, or `end`. */
export function skip(text: string, start: number, end: number, kinds: number): number {
  let index = start;
  while (index < end && characterAt(text, index) & kinds) index++;
  return index;
}

/** The lowest index, down to `start`, from which all units before `end` are of the `kinds`. */
export function skipBack(text: string, start: number, end: number, kinds: number): number {
  let index = end;
  while (index > start && characterAt(text, index - 1) & kinds) index--;
  return index;
}

function describe(code: number): number {
  const character = String.fromCharCode(code);
  const kind = KINDS.find(([pattern]) => pattern.test(character))?.[1] ?? OTHER;
  const folded = kind & (ALPHANUMERIC | UNSPACED) ? fold(character) : character;
  descriptions[code] = kind | (folded.length === 1 ? folded.charCodeAt(0) : code);
  return descriptions[code];
}

function fold(character: string): string {
  if (character < "\x80") return character.toLowerCase();
  // Through upper case, so that Greek's two lower-case sigmas meet.
  const plain = character.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase().toLowerCase();
  return plain < "\u3400" ? plain : simplify(plain);
}
