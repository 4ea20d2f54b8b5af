import { characterAt, isAt, LOWER, SPACE, skip, UPPER } from "./characters.ts";
import type { Range } from "./paragraphs.ts";

/** In characters. */
export const LONGEST_DATELINE = 100;

/** A word of a place or a date: "SÃO", "Va.", "3,", "de", "3 mars". */
const WORD = String.raw`(?:\d{1,2} \p{Ll}{3,10}\.?|[\p{Lu}\p{Lo}\d][^\s(]{0,24}|am|de|del|and|of)`;
const CAPITALS = String.raw`\p{Lu}[\p{Lu}.'’/-]{2,24},?`;
const AGENCY = String.raw`(?:\(\p{L}[\p{L}\d .&/-]{1,28}\)|/\p{Lu}[\p{L} -]{1,28}/)`;
const DASH = "(?: ?(?:--+|[—–―]) ?| [-_] )";
const BEFORE_SENTENCE = String.raw`(?= *["“'‘«„¿]?(?:[\p{Lu}\p{Lo}\d$£€]|\p{Ll}\p{Lu}))`;

const WIRE_DATELINE = new RegExp(
  [
    `^(?!The (?!Hague))(?:${WORD} ){0,9}${AGENCY}(?:${DASH}|: |[.]- )${BEFORE_SENTENCE}`,
    String.raw`^(?:${WORD} ){0,5}${AGENCY}(?=["“]?\p{Lu})`,
    String.raw`^(?:\(\p{Lu}{2,6}\)|(?:${WORD} ){1,5}\((?:AFP|AP|CNN|Reuters|UPI)\)) ${BEFORE_SENTENCE}`,
    // Russian agencies end theirs with a full stop.
    String.raw`^${CAPITALS} \d{1,2} \p{Ll}{3,10}(?:\. /\p{Lu}+/|${DASH}[\p{L} ]{2,24})\. `,
    `^${CAPITALS}(?: ${WORD}){0,6}?${DASH}${BEFORE_SENTENCE}`,
  ].join("|"),
  "u",
);

/** "Port Ansel, Maine — ": only at the top of a story, where it cannot be an aside. */
const PLAIN_DATELINE = new RegExp(
  String.raw`^(?:${WORD} ){0,4}?\p{Lu}[\p{L}.]{2,24}(?!–\S)${DASH}${BEFORE_SENTENCE}(?!.*(?:--|[—–]))`,
  "u",
);

/** "PORT ANSEL: ", unless it is a label. A transcript has many, and those name its speakers. */
const COLON_DATELINE = /^(?!READ|WATCH|RELATED|PHOTO|FILE|VIDEO)\p{Lu}[\p{Lu} ]{3,24}: (?=\p{Lu})/u;
const SPEAKER = /\n\p{Lu}[\p{Lu} ]{3,24}: /u;

const CHINESE_DATELINE =
  /^(?:【[^】]{2,24}】|[（(〔][^）)〕]{2,30}[电電讯訊导導][）)〕]|[^，。\s]{2,20}[\d一二三四五六七八九十]日[电電讯訊](?=[\s（(:：])|本[报報台](?:[讯訊]|消息))[\s:：]*(?:[（(][记記]者[^）)]{1,24}[）)])?/;

const BULLET = /^[-*•⁃◦▪●‣·]\s+(?!\d{1,2}[.)] )/;

/** Every prefix above has one of these, and looking for them spares most paragraphs the patterns. */
const SIGN_OF_PREFIX = /^[-*•⁃◦▪●‣·]|[(—–―_/【（〔电電讯訊台]|-[-\s]|\p{Lu}:/u;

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
    (nearTop ? topDateline(text, head) : null);
  const storyStart = prefix ? skip(text, start + prefix[0].length, end, SPACE) : start;
  return storyStart < end ? storyStart : start;
}

function topDateline(text: string, head: string): RegExpExecArray | null {
  const labelled = COLON_DATELINE.exec(head);
  return labelled && !SPEAKER.test(text) ? labelled : PLAIN_DATELINE.exec(head);
}

/** Spares most paragraphs the patterns: "The mayor…" or a quotation starts no dateline. */
function opensLikeProse(text: string, start: number): boolean {
  if (text[start] === '"' || text[start] === "“") return true;
  return (characterAt(text, start) & UPPER) !== 0 && isAt(text, start + 1, LOWER | SPACE);
}
