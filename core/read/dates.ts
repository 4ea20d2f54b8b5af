// Date.parse is not used: beyond ISO 8601 it guesses, and reads a time in the machine's own zone.

import { HOUR } from "../time.ts";
import { monthNumber } from "./months.ts";

/** Hours ahead of UTC. CST is the American one, as in RFC 822; IST has too many meanings. */
// biome-ignore format: a table
const ZONES: Record<string, number> = {
  z: 0, ut: 0, utc: 0, gmt: 0, wet: 0, west: 1, bst: 1, cet: 1, cest: 2, eet: 2, eest: 3, msk: 3,
  hkt: 8, sgt: 8, awst: 8, jst: 9, kst: 9, acst: 9.5, aest: 10, aedt: 11, nzst: 12, nzdt: 13,
  brt: -3, adt: -3, edt: -4, est: -5, cdt: -5, cst: -6, mdt: -6, mst: -7, pdt: -7, pst: -8,
  akdt: -8, akst: -9, hst: -10,
};

const CLOCK =
  /(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\b\.?)? ?([a-z]{1,4}\b)? ?(?:([+-])(\d\d?):?(\d\d)?\b)?/;
const YEAR_FIRST = /^(\d{4})(?:[-/.年] ?(\d\d?)(?:[-/.月] ?(\d\d?)[日.]?|月)?)?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const LONGEST_DATE = 100;

type Day = [year: number, month: number, day: number];

/**
 * Milliseconds since 1970, or `undefined` when the text is no date or could be two. A time with no
 * zone is UTC.
 *
 * @example
 * parseDate("Seg, 24 Set 2018 19:38:00 -0300") === Date.UTC(2018, 8, 24, 22, 38);
 */
export function parseDate(text: string): number | undefined {
  const times = readings(text);
  return times.length === 1 ? times[0] : undefined;
}

/**
 * A feed's reader cannot correct its dates, so a zone that is unknown or has several meanings, such
 * as IST, is read as UTC. That is some hours out, while an undated item would pass for today's.
 */
export function parseFeedDate(text: string): number | undefined {
  return (
    parseDate(text) ??
    parseDate(text.replace(/(?<=:\d\d(?: ?[AP]M)?) ?(?![AP]M\b)[A-Z][\w/]{1,30}/, ""))
  );
}

/** Why `parseDate` refused a text, and what to write instead. */
export function dateProblem(text: string): string {
  const days = readings(text).map((time) => new Date(time).toISOString().slice(0, 10));
  return days.length > 1
    ? `"${text}" could be ${days.join(" or ")}; write it as one of those`
    : `"${text}" is not a date; write it as 2027-01-31 or 2027-01-31T09:30:00Z`;
}

/** Every moment that the text could mean. */
function readings(written: string): number[] {
  if (written.length > LONGEST_DATE) return [];
  const text = written.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
  if (/^\d{9,10}$/.test(text)) return [Number(text) * 1000];
  if (/^\d{12,13}$/.test(text)) return [Number(text)];
  const clock = text.match(CLOCK);
  const sinceMidnight = clock ? readClock(clock) : 0;
  const date = text.replace(CLOCK, " ").replace(/(?<=\d)t |[ ,]+$/g, " ");
  const times = readDays(date.trim()).map((day) => midnight(day) + sinceMidnight);
  return [...new Set(times)].filter(Number.isFinite);
}

function readDays(text: string): Day[] {
  const yearFirst = text.match(COMPACT) ?? text.match(YEAR_FIRST);
  if (yearFirst) return [[+yearFirst[1], +(yearFirst[2] ?? 1), +(yearFirst[3] ?? 1)]];
  const yearLast = text.match(YEAR_LAST);
  if (!yearLast) return readNamedMonth(text);
  const [, first, separator, second, year] = yearLast;
  const dayFirst: Day = [fullYear(year), +second, +first];
  // Countries that put the month first do not write dots.
  return separator === "." ? [dayFirst] : [dayFirst, [fullYear(year), +first, +second]];
}

function readNamedMonth(text: string): Day[] {
  const numbers = text.match(/\d+/g) ?? [];
  if (numbers.length !== 2) return [];
  const [day, year] = numbers[0].length === 4 ? [numbers[1], numbers[0]] : numbers;
  // From the end, because a weekday can look like a month: "mar., 5 janv. 2027".
  for (const word of text.match(/\p{L}{3,}/gu)?.reverse() ?? []) {
    const month = monthNumber(word);
    if (month) return [[fullYear(year), month, +day]];
  }
  return [];
}

function fullYear(digits: string): number {
  if (digits.length === 2) return +digits + (+digits < 70 ? 2000 : 1900);
  return digits.length === 4 ? +digits : Number.NaN;
}

/** NaN for a day that the calendar does not have. */
function midnight([year, month, day]: Day): number {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCFullYear() === year;
  return exists ? date.getTime() : Number.NaN;
}

/** Milliseconds after the day's midnight in UTC, or NaN. */
function readClock(clock: RegExpMatchArray): number {
  const [, hour, minute, second = "0", fraction = "0", half, zone = "z"] = clock;
  const [sign, offsetHours, offsetMinutes = "0"] = clock.slice(7);
  if (+hour > 24 || +minute > 59 || +second > 60) return Number.NaN;
  const hours = half ? (+hour % 12) + (half === "p" ? 12 : 0) : +hour;
  const offset = sign ? Number(`${sign}1`) * (+offsetHours + +offsetMinutes / 60) : ZONES[zone];
  const milliseconds = +minute * 60_000 + Number(`${second}.${fraction}`) * 1000;
  return Math.round((hours - offset) * HOUR + milliseconds);
}
