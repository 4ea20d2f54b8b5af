import {
  ALPHANUMERIC,
  characterAt,
  DIGIT,
  isAt,
  LOWER,
  SPACE,
  skip,
  UNSPACED,
  UPPER,
} from "./characters.ts";
import { BULLET } from "./markers.ts";
import type { Range } from "./paragraphs.ts";
import { isPlace } from "./places.ts";

// A prefix is cut only when it is proved to be a place, a date or an agency. Any other label, such
// as "MYTH:", may turn the meaning of its sentence.

/** In characters. */
const LONGEST_DATELINE = 100;

// Ranges and not Unicode properties, which take milliseconds to compile.
const CAPITAL = "A-ZÀ-ÞĀ-žΆ-ΫЀ-Я";
const SMALL = "a-zß-ÿά-ώа-џ";
const UNCASED = String.raw`\u0590-\u1fff\u3040-\ud7af`;
const LETTER = CAPITAL + SMALL + UNCASED;

/** A word of a place or a date: "SÃO", "Va.", "3,", "de", "3 mars", "7:31". */
const WORD = String.raw`(?:\d{1,2} [${SMALL}]{3,10}\.?|\d\d?:\d\d\S*|[${CAPITAL}${UNCASED}\d][^\s(:—–]{0,24}|[ap]\.?m\.?|de|del|and|of|at|\|)`;
const DASH = "(?: ?(?:--+|[—–―]) ?| [-_] )";
const BEFORE_SENTENCE = String.raw`(?= *["“'‘«„¿#]?(?:[${CAPITAL}${UNCASED}\d$£€]|[a-z][A-Z]))`;

const WITH_AGENCY = new RegExp(
  String.raw`^(?!The (?!Hague))((?:${WORD} ){0,14})[(/]([${LETTER}][${LETTER}\d .&/-]{1,28}?)(?:\)|(?<!\(.*)/)(${DASH}|[.][-–—] ?|[:.]? |)${BEFORE_SENTENCE}`,
);
/** An en dash with no space around it joins two names: "Paris–London". */
const WITHOUT_AGENCY = new RegExp(
  String.raw`^((?:${WORD} ){0,7}?${WORD})(?!–\S)(${DASH}|: )${BEFORE_SENTENCE}`,
);

const AGENCY =
  /^(AAP|AFP|ANI|ANP|ANSA|AP|APA|Bloomberg|CNN\w*|dpa|EFE|IANS|JTA|Kyodo|Lusa|PAP|PTI|Reuters|TASS|UPI|Xinhua|Yonhap)\b|^(ТАСС|भाषा)$|\w\.(com?|net|org)(\.\w\w)?$|wire$|\bPress$/i;
/** What stands before an agency is taken for its place, as no list has every town, unless it is one of these. */
const LABEL =
  /\b(claim|commentary|fake|false|hoax|myth|opinion|parody|retracted|rumou?r|satire|sponsored|unconfirmed|unverified|withdrawn)\b/i;
/** What stands for an agency after a place: "WXYZ", "ots/bw". */
const INITIALS = new RegExp(`^([${CAPITAL}]{2,5}|[a-z]{2,3})(/[a-zA-Z]+)*$`);
const MONTH = String.raw`(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?`;
/** A day and its month, in either order, at the end of a dateline. */
const DATE = new RegExp(
  String.raw`(^|, )(\d\d? [${LETTER}]{3,10}\.?|${MONTH} \d\d?)(,? \d{4})?,?$`,
);
const HAS_SMALL = new RegExp(`[${SMALL}]`);

/**
 * Shapes that prove themselves, by their date or by the word for a dispatch. They are rare and slow
 * to compile, so each is tried only after a quick sign of it.
 */
const SELF_EVIDENT: [sign: RegExp, shape: RegExp][] = [
  [new RegExp(`^(?:${BULLET}|>)`), /^.\s+(?!\d{1,2}[.)] )/],
  [/^UPDATE /, /^UPDATE \d\d?-(?=[A-Z])/],
  [
    /^update/i,
    new RegExp(
      String.raw`^(?:Update|UPDATE)[dD]?,? (?:at |on |\()?(?:[A-Z][a-z]+[.,]? ){0,2}\d[^a-z]{0,14}(?:[ap]\.?m\.?[^a-z]{0,8})?(?:: |${DASH})(?!\d)`,
    ),
  ],
  [/^\(ANSA/, /^\(ANSA\) - [A-Z ]{3,24}, \d\d [A-Z]{3} - /],
  [/^[А-Я]/, new RegExp(String.raw`^[А-Я]{3,24}, \d{1,2} [а-я]{3,10}${DASH}[А-я ]{2,24}\. `)],
  [/^\([가-힣]/, /^\([가-힣]{2,12}=[가-힣\d]{2,12}\) (?:[가-힣 ]{2,16} (?:기자|특파원) )?= /],
  [
    /[\u3000-\u9fff]/,
    /^(?:【[^】]{0,24}(?:共同|時事|社[^】]{1,8}[电電]|[日报報网網社](?:[电電讯訊]|[报報][道導])|[记記]者[^】]{2,20})】|[（(〔](?=[^）)〕]*(?:[记記]者|[社日]))[^）)〕]{2,30}[电電讯訊导導][）)〕]|[^，。：【\s]{2,20}[\d一二三四五六七八九十]日[电電讯訊](?=[\s（(:：])|本[报報台](?:[讯訊]|消息))[\s:：]*(?:[（(][记記]者[^）)]{1,24}[）)])?/u,
  ],
];

/** A capital on such a word shows that a sentence begins: "DUBAI Hundreds of…", but not "LONDON Mayor…". */
const UNMARKED =
  /^([A-Z]{3,}(?: [A-Z]+)?) (?=(?:The|An?|At|Both|More|Two|Three|Dozens|Hundreds|Thousands) [a-z])/;

const CLOSING_TAG = /(?<=[.!?"”»])\s+\((?:avec |con |mit |with )?([\w.]+(?:(?:\/|, )\w+)*)\)$/;

/** Every prefix above has one of these, and looking for them spares most paragraphs the patterns. */
const SIGN_OF_PREFIX = new RegExp(
  String.raw`^(?:${BULLET}|[>[])|[(—–―_/【（〔电電讯訊台:]|-[-\s]|^[A-Z]{3}`,
);

/** Where a paragraph's first sentence begins, past any dateline or bullet. */
export function startOfStory(text: string, { start, end }: Range, nearTop: boolean): number {
  if (!nearTop && opensLikeProse(text, start)) return start;
  const rawHead = text.slice(start, Math.min(end, start + LONGEST_DATELINE));
  if (!SIGN_OF_PREFIX.test(rawHead)) return start;
  const head = rawHead.replace(/[^\S ]/g, " ");
  const prefix =
    selfEvidentLine(head) ??
    agencyLine(head, text) ??
    placeLine(head, nearTop ? text : "") ??
    bracketedPlace(head, text) ??
    unmarkedPlace(head, text);
  const storyStart = prefix ? skip(text, start + prefix.length, end, SPACE) : start;
  return storyStart < end ? storyStart : start;
}

/** Where a paragraph's last sentence ends, short of an agency's tag: "(dpa/mk)", "(avec AFP)". */
export function endOfStory(text: string, { start, end }: Range): number {
  if (text[end - 1] !== ")") return end;
  const tag = CLOSING_TAG.exec(text.slice(Math.max(start, end - LONGEST_DATELINE), end));
  return tag && AGENCY.test(tag[1]) ? end - tag[0].length : end;
}

function selfEvidentLine(head: string): string | undefined {
  for (const [sign, shape] of SELF_EVIDENT) {
    const match = sign.test(head) && shape.exec(head);
    if (match) return match[0];
  }
}

function agencyLine(head: string, text: string): string | undefined {
  const match = /[(/]/.test(head) && WITH_AGENCY.exec(head);
  if (!match) return undefined;
  const [line, words, agency, separator] = match;
  const place = words.trim();
  // "Acme (ACME) Chief…" and "Jo Orm (D-Ohio): …" are the sentence's own.
  const isSetOff = /[-—–―_.]/.test(separator) || separator === "";
  const isProved =
    AGENCY.test(agency) ||
    ((DATE.test(place) || isPlace(place, text)) && (isSetOff || INITIALS.test(agency))) ||
    (isSetOff && hasWireShape(place, agency, separator));
  return isProved && !LABEL.test(place) ? line : undefined;
}

/** "KEARNEY (WXYZ) —", "Hafenstadt (ots) -" and "(Harbor Times) --". */
function hasWireShape(place: string, agency: string, separator: string): boolean {
  if (!place) return separator.includes("--") && /^[A-Z][a-z]+ [A-Z]|^[A-Z]{2}$/.test(agency);
  const isUncased = (words: string) => !HAS_SMALL.test(words);
  if (INITIALS.test(agency)) return isUncased(place) || !isUncased(agency);
  return isAt(place, 0, ALPHANUMERIC | UNSPACED) && !isAt(place, 0, UPPER | LOWER | DIGIT);
}

function placeLine(head: string, text: string): string | undefined {
  const match = WITHOUT_AGENCY.exec(head);
  if (!match) return undefined;
  const [line, place, separator] = match;
  // "Washington: We will not pay" names a speaker, and "Paris — the capital — …" opens an aside.
  const undated = place.replace(DATE, "");
  const maySpeak = separator === ": " && (undated === place || undated === "");
  const mayBeProse = isAt(place, 1, LOWER) && (maySpeak || /--|[—–]/.test(head.slice(line.length)));
  return !mayBeProse && (undated === "" || isPlace(undated, text)) ? line : undefined;
}

/** "(HOUSTON) —" and "[PARIS]". */
function bracketedPlace(head: string, text: string): string | undefined {
  const match = /^[[(]([A-Z][A-Z ,.]+)[\])](?: ?(?:--|[—–-]))? (?=["“]?[A-Z])/.exec(head);
  return match && isPlace(match[1], text) ? match[0] : undefined;
}

function unmarkedPlace(head: string, text: string): string | undefined {
  const match = UNMARKED.exec(head);
  return match && isPlace(match[1], text) ? match[0] : undefined;
}

/** Spares most paragraphs the patterns: "The mayor…" or a quotation starts no dateline. */
function opensLikeProse(text: string, start: number): boolean {
  if (text[start] === '"' || text[start] === "“") return true;
  return (characterAt(text, start) & UPPER) !== 0 && isAt(text, start + 1, LOWER | SPACE);
}
