import { parseDate } from "../read/dates.ts";
import { invalidField } from "../request/request.ts";
import { DAY, HOUR } from "../time.ts";
import { dayNumber, fromClock } from "./days.ts";

/** Where the reader left off: at a cursor's position, at a time, or nowhere. */
export interface Since {
  position?: string;
  time?: number;
}

/** A cursor starts with its kind and version: `s1.` for stored articles, `f1.` for feeds. */
type CursorPrefix = "s1." | "f1.";

export function parseSince(
  { since = "", tz }: { since?: string; tz?: string },
  prefix: CursorPrefix,
  now = Date.now(),
): Since {
  if (since.trim() === "") return {};
  if (since.startsWith(prefix) && /^[0-9a-z]*$/.test(since.slice(prefix.length))) {
    return { position: since.slice(prefix.length) };
  }
  if (/^[sf]\d\./.test(since)) {
    throw invalidField("since", "this cursor is damaged, or comes from another kind of brief");
  }
  // In a query string, the plus sign of a time zone that was not escaped arrives as a space.
  const text = since.trim().replace(/(T[\d:.]+) (\d\d:?\d\d)$/, "$1+$2");
  const time = relativeTime(text.toLowerCase(), now, tz) ?? absoluteTime(text, tz);
  if (time !== undefined) return { time };
  throw invalidField("since", "give a cursor, a date such as 2027-01-31, a weekday, 12h or 3d");
}

/** A count of seconds, or a clock that is followed by an offset or by a zone's letters. */
const NAMES_ZONE = /^\d{9,}$|:\d\d(\.\d+)? ?([ap]\.?m\.? ?)?([+-]\d|(?![ap]\.?m)[a-z]{1,4}\b)/i;

function absoluteTime(text: string, zone?: string): number | undefined {
  const time = parseDate(text);
  return time === undefined || NAMES_ZONE.test(text) ? time : fromClock(time, zone);
}

const UNITS: Record<string, number> = { h: HOUR, d: DAY, w: 7 * DAY };
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];

/** On a Tuesday, "tuesday" is a week ago. */
function relativeTime(text: string, now: number, zone?: string): number | undefined {
  const age = /^(\d{1,4})([hdw])$/.exec(text);
  if (age) return now - Number(age[1]) * UNITS[age[2]];
  const today = dayNumber(now, zone) * DAY;
  const midnight = (daysAgo: number) => fromClock(today - daysAgo * DAY, zone);
  if (text === "today") return midnight(0);
  if (text === "yesterday") return midnight(1);
  const weekday = WEEKDAYS.indexOf(text);
  if (weekday >= 0) return midnight(((new Date(today).getUTCDay() - weekday + 6) % 7) + 1);
}
