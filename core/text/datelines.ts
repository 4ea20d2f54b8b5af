import { characterAt, isAt, LOWER, SPACE, skip, UPPER } from "./characters.ts";
import type { Range } from "./paragraphs.ts";

/** In characters. */
const LONGEST_DATELINE = 100;

/** A word of a place or a date: "SÃO", "Va.", "3,", "de". */
const WORD = String.raw`(?:[\p{Lu}\d][^\s(]{0,24}|de|del|and|of)`;
const CAPITALS = String.raw`\p{Lu}[\p{Lu}.'’/-]{2,24},?`;
const AGENCY = String.raw`\(\p{Lu}[\p{L}\d .&/-]{1,28}\)`;
const DASH = "(?: ?(?:--+|[—–―]) ?| [-_] )";
const BEFORE_SENTENCE = String.raw`(?= *["“'‘«„]?[\p{Lu}\d$£€])`;

const WIRE_DATELINE = new RegExp(
  [
    `^(?:${WORD} ){0,9}${AGENCY}(?:${DASH}|: )${BEFORE_SENTENCE}`,
    String.raw`^(?:${WORD} ){0,5}${AGENCY}(?=["“]?\p{Lu})`,
    String.raw`^\(\p{Lu}{2,6}\) ${BEFORE_SENTENCE}`,
    `^${CAPITALS}(?: ${WORD}){0,6}?${DASH}${BEFORE_SENTENCE}`,
  ].join("|"),
  "u",
);

/** "Port Ansel, Maine — ": only at the top of a story, where it cannot be an aside. */
const PLAIN_DATELINE = new RegExp(
  String.raw`^(?:${WORD} ){0,4}?\p{Lu}[\p{L}.]{2,24}${DASH}${BEFORE_SENTENCE}(?!.*(?:--|[—–]))`,
  "u",
);

const CHINESE_DATELINE =
  /^(?:【[^】]{2,24}】|[（(][^）)]{2,30}[电電讯訊导導][）)]|[^，。\s]{2,20}\d日[电電讯訊](?=[\s（(:：])|本[报報台](?:[讯訊]|消息))[\s:：]*(?:[（(][记記]者[^）)]{1,24}[）)])?/;

const BULLET = /^[-*•⁃◦▪●‣·]\s+(?!\d{1,2}[.)] )/;

/** Every prefix above has one of these, and looking for them spares most paragraphs the patterns. */
const SIGN_OF_PREFIX = /^[-*•⁃◦▪●‣·]|[(—–―_【（电電讯訊台]|-[-\s]/;

/** Where a paragraph's first sentence begins, past any dateline or bullet. */
export function startOfStory(text: string, { start, end }: Range, nearTop: boolean): number {
  if (!nearTop && opensLikeProse(text, start)) return start;
  const rawHead = text.slice(start, Math.min(end, start + LONGEST_DATELINE));
  if (!SIGN_OF_PREFIX.test(rawHead)) return start;
  const head = rawHead.replace(/[^\S ]/g, " ");
  const prefix =
    BULLET.exec(head) ??
    WIRE_DATELINE.exec(head) ??
    CHINESE_DATELINE.exec(head) ??
    (nearTop ? PLAIN_DATELINE.exec(head) : null);
  const storyStart = prefix ? skip(text, start + prefix[0].length, end, SPACE) : start;
  return storyStart < end ? storyStart : start;
}

/** Spares most paragraphs the patterns: "The mayor…" or a quotation starts no dateline. */
function opensLikeProse(text: string, start: number): boolean {
  if (text[start] === '"' || text[start] === "“") return true;
  return (characterAt(text, start) & UPPER) !== 0 && isAt(text, start + 1, LOWER | SPACE);
}
