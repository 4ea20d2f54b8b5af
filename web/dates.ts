import { html } from "./dom.ts";

/** As an IANA name, for the parameter `tz`. */
export function readerTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** The reader's day of a moment. A date without a time of day is the same in every zone. */
export function dateOf(date: string): HTMLElement {
  const timeZone = date.includes(":") ? undefined : "UTC";
  const text = new Date(date).toLocaleDateString([], { dateStyle: "medium", timeZone });
  return html("time", { part: "date", datetime: date }, text);
}
