// Thai has no full stop. A space ends a sentence, but also sets off names, numbers and clauses.

/** A space between two Thai words. One beside a digit or a Latin letter never ends a sentence. */
export const THAI_SPACE = " (?<=[ก-ฮะ-ๅ็-์] )(?=[ก-ฮเ-ไ])";

/** In characters: about ten words, and about five. */
const SHORTEST_SENTENCE = 40;
const SHORTEST_CLAUSE = 20;
/** "That", "namely", "and", "of" and the like; or a title and first name, which a surname follows. */
const LEADS_ON = /(ว่า|คือ|ได้แก่|เช่น|อาทิ|และ|หรือ|ของ|โดย|ที่|กับ|(นาย|นาง|น\.ส\.|ดร\.)\S{2,12})$/;
/** Conjunctions, relative pronouns, prepositions and verbs of saying, which need what came before. */
const GOES_ON =
  /^(และ|หรือ|ซึ่ง|โดย|เพื่อ(?!น)|เพราะ|เนื่องจาก|พร้อม|รวม|จึง|ว่า|ที่(?!ประชุม)|ของ|กับ|ได้|จะ|เป็น|กล่าว|เปิดเผย|ระบุ|ทำให้|ส่งผล)/;

/** Whether the sentence that began at `start` ends at the space. `end` is that of the paragraph. */
export function endsThaiSentence(text: string, start: number, space: number, end: number): boolean {
  if (space - start < SHORTEST_SENTENCE || end - space <= SHORTEST_CLAUSE) return false;
  const before = text.slice(space - SHORTEST_CLAUSE, space);
  const after = text.slice(space + 1, space + 1 + SHORTEST_CLAUSE);
  // Short runs are names and the items of a list, unless a number or abbreviation cut them short.
  const isShortRun = /[ก-์] [ก-์]/.test(before) || /[ก-์] [ก-์]/.test(after);
  return !isShortRun && !LEADS_ON.test(before) && !GOES_ON.test(after);
}
