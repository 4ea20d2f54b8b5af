import { ALPHANUMERIC, isAt, OPENING, SPACE, UNSPACED } from "./characters.ts";

/**
 * Whether the quotation mark at `index` opens a quotation. The shape of the mark cannot tell, as
 * » opens in German and closes in French; the spaces around it usually can. Where they cannot, it
 * closes the quotation that is open.
 */
export function opensQuotation(text: string, index: number, quoted: boolean): boolean {
  const mark = text[index];
  if (mark === "„" || mark === "「" || mark === "『") return true;
  if (mark === "」" || mark === "』") return false;
  const freeBefore = index === 0 || isAt(text, index - 1, SPACE | OPENING);
  const freeAfter = index + 1 === text.length || isAt(text, index + 1, SPACE);
  // French sets its closing mark apart, also before a comma or a full stop.
  if (mark === "»" && ",.".includes(text[index + 1])) return false;
  if (freeBefore !== freeAfter) return freeBefore;
  if (mark === "”" || (mark === "»" && freeBefore)) return false;
  const inChinese = isAt(text, index + 1, UNSPACED);
  if (mark === "“" && inChinese) return true;
  return !quoted && (freeBefore || inChinese || isAt(text, index + 1, ALPHANUMERIC));
}
