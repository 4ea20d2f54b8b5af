// What marks an item of a list, as patterns. Ranges and not Unicode properties, which are slow to compile.

/** As browsers draw them. */
export const BULLETS_BY_DEPTH = "•◦▪";

export const BULLET = `[-*⁃●‣·${BULLETS_BY_DEPTH}]`;

const NUMERAL = String.raw`(?:\d{1,2}|[一二三四五六七八九十]{1,2})`;
/** "2.", "b)" and "(ii)" before a space, and "2、", "（二）" and "②", which need none. */
const NUMBER = String.raw`(?:\d{1,2}\.|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})\))(?=[^\S\r\n])|${NUMERAL}、|（${NUMERAL}）|[①-⑳]`;

export const MARKER = String.raw`${BULLET}(?=[^\S\r\n])|${NUMBER}`;

const MARKER_HERE = new RegExp(MARKER, "y");

export function markerAt(text: string, index: number): string | undefined {
  MARKER_HERE.lastIndex = index;
  return MARKER_HERE.exec(text)?.[0];
}
