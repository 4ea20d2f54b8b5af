// What briefs and digests make of a feed's item when they read it themselves.
import type { FeedItem } from "../read/feed.ts";
import { readItem } from "../read/feed-item.ts";
import { ARTICLE_CHARACTERS } from "./archive.ts";
import { believedTime } from "./believed-time.ts";
import { opening } from "./excerpt.ts";

export function articleOfItem(item: FeedItem, now: number) {
  const { title, url } = item;
  const { text, teaser } = readItem(item);
  const time = believedTime(item.time, now);
  const earliest = time === null && item.time !== null ? 0 : null;
  return { title, url, time, earliest, teaser, text: opening(text, ARTICLE_CHARACTERS) };
}

/** A page with less text than its teaser is a paywall or a consent form. */
export function fullerText(teaser: string, page = ""): string {
  return page.length > teaser.length ? opening(page, ARTICLE_CHARACTERS) : teaser;
}
