// An inset stands inside a paragraph's markup but outside its sentences: a footnote mark, a
// sidenote, a hover card. A browser sets it apart by style, and read in line it changes the facts.

/** An inline element, and where it stands in its paragraph. */
interface Inline {
  name: string;
  text: string;
  /** The last and the first few characters around it. */
  before: string;
  after: string;
  /** Whether it is, or holds, a link to a place on the same page. */
  pointsWithin: boolean;
  /** The links to other pages in it, if it has no other text. */
  bareLinks: number;
  /** Whether its class calls it a note, a tooltip or the like. */
  calledNote: boolean;
}

const BRACKETED_MARK = /^(\[\s*(\p{L}{0,4} ?\d{1,3}|[a-z]|citation needed)\s*\][\s,]*)+$/u;
const BARE_MARK = /^\(?(\d{1,3}([,–-] ?\d{1,3})*|[*†‡§]{1,3}|[⁰¹²³⁴-⁹]{1,3})\)?$/;
/** What a raised number is a power of: "10", "km", "x". After anything else it is a mark. */
const BASE_OF_POWER = /(?:(?<![\p{L}\d.,])[$€£]?\d{1,2}|(?<!\p{L})(?:[ckm]?m|ft|mi|mc|yd|[a-z]))$/u;
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** Three words or more, or Chinese, from a capital to a full stop. */
const WHOLE_SENTENCE = /^(?!\p{Ll})(?=\S+\s+\S+\s|.*。).*[.!?。！？]["”’)]?$/u;
/** Shorter runs of links are one phrase that an editor linked in pieces. */
const SHORTEST_CARD = 60;

/** What to read in the place of the element, if not its own text. */
export function readingOf(inline: Inline): string | undefined {
  const text = inline.text.trim();
  const isPower = inline.name === "sup" && !inline.pointsWithin && /^[-−]?\d{1,3}$/.test(text);
  if (isPower && BASE_OF_POWER.test(inline.before)) {
    return text.replace(/./g, (digit) => RAISED[+digit] ?? "⁻");
  }
  if (isMark(inline, text)) return "";
  if (isNote(inline, text) || isCard(inline, text))
    return /^\s*\p{L}/u.test(inline.after) ? " " : "";
}

function isMark({ name, before, after, pointsWithin }: Inline, text: string): boolean {
  if (name !== "sup" && !pointsWithin) return false;
  if (BRACKETED_MARK.test(text)) return true;
  // Neither "see table 2", nor the 1 of ½, nor the 14 of carbon-14.
  if (/^[/⁄]|^\p{Lu}/u.test(after) && !/[.!?]$/.test(before)) return false;
  if (name === "sup" && pointsWithin) return text.length <= 12;
  return BARE_MARK.test(text) && /\S$/.test(before);
}

function isNote({ name, before, after, calledNote }: Inline, text: string): boolean {
  if (name === "a" || !/\S/.test(before)) return false;
  const attached = /\S$/.test(before);
  // Such a class may also be on the word that the note explains, which is part of the sentence.
  if (calledNote) return WHOLE_SENTENCE.test(text) || (attached && /[\p{L}\d.,]$/u.test(before));
  const interrupts = /[\p{Ll}\d]$/u.test(before) && /^(\s*\p{Ll}|[,.;])/u.test(after);
  return interrupts && /^\s*\p{Lu}/u.test(text) && WHOLE_SENTENCE.test(text);
}

function isCard({ before, bareLinks }: Inline, text: string): boolean {
  const leastLinks = /\S$/.test(before) ? 2 : 3;
  return /\S/.test(before) && bareLinks >= leastLinks && text.length >= SHORTEST_CARD;
}
