// The Robots Exclusion Protocol (RFC 9309), for pages that feeds link to.
import robotsParser from "robots-parser";
import { GistwireError } from "../../core/request/errors.ts";
import { boundedFetch, type FetchOptions, PRODUCT } from "./bounded-fetch.ts";
import { refusalOf } from "./refusal.ts";

/** The size that the RFC has every crawler read. */
const ROBOTS_BYTES = 512_000;

/** A site's rules, which are none when it has no such file. Throws when it cannot say just now. */
export async function fetchRobots(origin: string, options: FetchOptions): Promise<string> {
  try {
    const bounds = { ...options, maxBytes: ROBOTS_BYTES, sizeAdvice: "" };
    return new TextDecoder().decode((await boundedFetch(`${origin}/robots.txt`, bounds)).bytes);
  } catch (error) {
    const { status } = refusalOf(error);
    if (status !== undefined && status < 500 && status !== 429) return "";
    throw error;
  }
}

/** Makes a `permit` for `boundedFetch` that asks for each site's rules once. */
export function obeying(robotsOf: (origin: string) => Promise<string>) {
  const sites = new Map<string, Promise<ReturnType<typeof robotsParser>>>();
  return async ({ origin, href }: URL): Promise<void> => {
    const rules =
      sites.get(origin) ?? robotsOf(origin).then((text) => robotsParser(`${origin}/`, text));
    sites.set(origin, rules);
    if ((await rules).isDisallowed(href, PRODUCT)) {
      throw new GistwireError("host-not-allowed", `the site's robots.txt does not allow ${href}`);
    }
  };
}
