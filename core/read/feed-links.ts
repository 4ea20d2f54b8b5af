// A feed's address may hold a secret token, and its items' links are shown to anyone.
import { LIMITS } from "../request/limits.ts";

/** The folders of a path, as far as they are named by plain words or parts of a date. */
const PLAIN_FOLDERS = /^\/(?:(?:[a-z_-]{1,15}|\d{1,4})\/)*/;

/** Makes the links of one feed absolute, without ever giving away the feed's own address. */
export function linkResolver(address?: string, home?: string) {
  const feed = webAddress(address);
  const unlessFeed = (url: string | null) =>
    url?.split("#")[0] === feed?.split("#")[0] ? null : url;
  const folder = feed && publicFolder(new URL(feed));
  const homePage = unlessFeed(webAddress(home, folder));
  return (link: string | undefined, bases: string[]): string | null => {
    // Such a link means a place in the feed itself. The nearest thing with readers is the site.
    let base = !folder || /^[#?]/.test(link ?? "") ? homePage : folder;
    for (const inner of bases) base = unlessFeed(webAddress(inner, base ?? folder)) ?? base;
    return unlessFeed(webAddress(link, base));
  };
}

function publicFolder({ origin, pathname }: URL): string {
  return origin + pathname.match(PLAIN_FOLDERS)?.[0];
}

/** Links go into pages and feeds that people click on, so `javascript:` and the like are dropped. */
export function webAddress(link?: string, base?: string | null): string | null {
  const url = link ? URL.parse(link, base ?? undefined) : null;
  const usable = url && /^https?:$/.test(url.protocol) && url.href.length <= LIMITS.fieldCharacters;
  return usable ? url.href : null;
}
