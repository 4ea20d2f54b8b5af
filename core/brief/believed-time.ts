import { DAY } from "../time.ts";

/**
 * When an article was published, given its feed's word and when it was seen. It cannot be later
 * than that. A few hours ahead is a mistake of time zone; more says nothing, and gives `null`.
 */
export function believedTime(claimed: number | null, seen: number): number | null {
  return claimed === null || claimed > seen + DAY ? null : Math.min(claimed, seen);
}
