import { parseDate } from "../../core/read/dates.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { DAY } from "../../core/time.ts";

/** What a server said when it would not give what was asked for. */
interface Refusal {
  status?: number;
  /** From Retry-After, in milliseconds since 1970. */
  retryAt?: number;
}

/** A longer wait is more likely a mistake than a wish. */
const LONGEST_WAIT_MS = 7 * DAY;

export function statusError(url: URL, { status, headers }: Response): GistwireError {
  const cause: Refusal = { status, retryAt: retryTime(headers.get("retry-after") ?? "") };
  return new GistwireError("fetch-status", `${url} answered with status ${status}`, { cause });
}

/** Empty for anything but an error about a status. */
export function refusalOf(error: unknown): Refusal {
  const isRefusal = error instanceof GistwireError && error.code === "fetch-status";
  return (isRefusal && (error.cause as Refusal)) || {};
}

/** Whether a page has been taken down, rather than being out of reach. */
export function isTakenDown(error: unknown): boolean {
  const { status } = refusalOf(error);
  return status === 404 || status === 410;
}

function retryTime(header: string): number | undefined {
  const now = Date.now();
  const time = /^\d+$/.test(header) ? now + Number(header) * 1000 : parseDate(header);
  return time && Math.min(time, now + LONGEST_WAIT_MS);
}
