// Days as a reader has them. A `zone` is an IANA name; without one, days are those of UTC.
import { DAY, HOUR } from "../time.ts";

/** A formatter is costly to make, and one brief asks about one zone many times. */
let latest: { zone: string; format: Intl.DateTimeFormat } | undefined;

/** Milliseconds by which the zone's clocks were ahead of UTC at that time. */
function offsetAt(time: number, zone = "UTC"): number {
  if (zone === "UTC") return 0;
  if (latest?.zone !== zone) {
    const format = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
    latest = { zone, format };
  }
  const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(latest.format.format(time)) ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) * HOUR + Number(minutes) * 60_000) : 0;
}

export function isTimeZone(name: string): boolean {
  try {
    offsetAt(0, name);
    return true;
  } catch {
    return false;
  }
}

/** The day that a time falls on, counted from 1 January 1970. */
export function dayNumber(time: number, zone?: string): number {
  return Math.floor((time + offsetAt(time, zone)) / DAY);
}

/** The day that a time falls on, such as "2027-01-31". */
export function dayOf(time: number, zone?: string): string {
  return new Date(dayNumber(time, zone) * DAY).toISOString().slice(0, 10);
}

/**
 * When the zone's clocks showed what UTC's show at `clock`. Of a time that came twice, it is the
 * first; of one that was skipped, as far past the change.
 */
export function fromClock(clock: number, zone?: string): number {
  const [before, after] = [-DAY, DAY].map((shift) => clock - offsetAt(clock + shift, zone));
  const shows = (time: number) => time + offsetAt(time, zone) === clock;
  return shows(after) && !shows(before) ? after : before;
}
