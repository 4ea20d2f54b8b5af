import * as z from "zod/mini";
import { parseDate } from "../read/dates.ts";
import { field, invalidField, shortText, validate } from "../request/request.ts";
import { optionsFromText } from "../request/text-options.ts";

export const BRIEF_FORMATS = ["json", "html", "markdown", "atom"] as const;
export type BriefFormat = (typeof BRIEF_FORMATS)[number];

const MOST_WORDS = 1000;
const MOST_FEEDS = 10;

/** The one definition of a brief's options, for GET, POST, the CLI and OpenAPI. */
export const briefSchema = z.strictObject({
  q: shortText.check(z.regex(/\S/, "name a topic"), z.describe("The topic, in a few words")),
  since: field(
    z.string(),
    "The last brief's cursor, a date, a weekday or an age such as 12h or 3d",
  ),
  words: field(
    z.int().check(z.positive(), z.lte(MOST_WORDS)),
    "At most this many words. Default: 100, or two sentences for each day of a timeline",
  ),
  timeline: field(z.boolean(), "A line or two for each day with news"),
  format: field(z.enum(BRIEF_FORMATS), "Default: json"),
});

export const feedBriefSchema = z.extend(briefSchema, {
  feeds: z
    .array(shortText)
    .check(z.minLength(1), z.maxLength(MOST_FEEDS), z.describe("The URLs of the feeds to read")),
});

export type BriefRequest = z.infer<typeof briefSchema>;
export type FeedBriefRequest = z.infer<typeof feedBriefSchema>;

/** Checks options that were given as text, in a query string or on a command line. */
export function parseBriefOptions(options: Record<string, unknown>): BriefRequest {
  return validate(briefSchema, optionsFromText(briefSchema, Object.entries(options)));
}

/** Where the reader left off: at a cursor's position, at a time, or nowhere. */
export interface Since {
  position?: string;
  time?: number;
}

/** A cursor starts with its kind and version: `s1.` for stored articles, `f1.` for feeds. */
export type CursorPrefix = "s1." | "f1.";

export function parseSince(since = "", prefix: CursorPrefix, now = Date.now()): Since {
  if (since.trim() === "") return {};
  if (since.startsWith(prefix) && /^[0-9a-z]*$/.test(since.slice(prefix.length))) {
    return { position: since.slice(prefix.length) };
  }
  if (/^[sf]\d\./.test(since)) {
    throw invalidField("since", "this cursor is damaged, or comes from another kind of brief");
  }
  // In a query string, the plus sign of a time zone that was not escaped arrives as a space.
  const text = since.trim().replace(/(T[\d:.]+) (\d\d:?\d\d)$/, "$1+$2");
  const time = relativeTime(text.toLowerCase(), now) ?? parseDate(text);
  if (time !== undefined) return { time };
  throw invalidField("since", "give a cursor, a date such as 2027-01-31, a weekday, 12h or 3d");
}

const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
const UNITS: Record<string, number> = { h: HOUR, d: DAY, w: 7 * DAY };
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];

/** Days start at midnight UTC. On a Tuesday, "tuesday" is a week ago. */
function relativeTime(text: string, now: number): number | undefined {
  const age = /^(\d{1,4})([hdw])$/.exec(text);
  if (age) return now - Number(age[1]) * UNITS[age[2]];
  const today = now - (now % DAY);
  if (text === "today") return today;
  if (text === "yesterday") return today - DAY;
  const weekday = WEEKDAYS.indexOf(text);
  if (weekday >= 0) return today - (((new Date(now).getUTCDay() - weekday + 6) % 7) + 1) * DAY;
}
