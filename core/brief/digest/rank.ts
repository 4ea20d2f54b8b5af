import { foldWord } from "../../text/words.ts";
import { hash } from "../hash.ts";
import type { Coverage, Listing } from "./desk.ts";

/** Another feed of the same site may be another desk, or only another section. */
const SAME_SITE = 0.5;
/** What each doubling of copies and repeats adds: 15 count as one more independent report. */
const ECHO = 0.25;
/** Enough of a lead's end to be its own, and little enough to leave out a dateline. */
const LEAD_END_LETTERS = 60;

/** The biggest first: by their new articles, then by all of them, then the latest. */
export function rankStories(stories: Coverage[]): Coverage[] {
  return stories
    .map((story) => ({
      story,
      news: sizeOf(story.listings.filter(({ fresh }) => fresh)),
      size: sizeOf(story.listings),
      latest: story.listings.reduce((latest, { time }) => Math.max(latest, time ?? 0), 0),
      // Feeds put first what matters most, which settles the order of undated items.
      place: story.listings.reduce((least, { row }) => Math.min(least, row), Number.MAX_VALUE),
    }))
    .sort((a, b) => b.news - a.news || b.size - a.size || b.latest - a.latest || a.place - b.place)
    .map(({ story }) => story);
}

/** About how many independent reports these are. */
function sizeOf(listings: Listing[]): number {
  const sites = new Set<string>();
  const outlets = new Set<string>();
  for (const listing of originalsOf(listings)) {
    sites.add(siteOf(listing));
    outlets.add(`${siteOf(listing)} ${listing.source}`);
  }
  const echoes = listings.length - outlets.size;
  return sites.size + SAME_SITE * (outlets.size - sites.size) + ECHO * Math.log2(1 + echoes);
}

/** The listings that are no copy of one before them. */
export function originalsOf(listings: Listing[]): Listing[] {
  const seen = new Set<number>();
  return listings.filter(({ wording }) => {
    const isCopy = wording.some((key) => seen.has(key));
    for (const key of wording) seen.add(key);
    return !isCopy;
  });
}

export function siteOf({ url, source, feed }: Pick<Listing, "url" | "source" | "feed">): string {
  return /^https?:\/\/(?:www\.)?([^/?#]+)/i.exec(url ?? "")?.[1] ?? source ?? feed;
}

/** Papers trim a wire story and add to it, but seldom touch its first full sentence. */
export function leadKeyOf(text: string): number {
  const [lead] = /^.{80,400}?[.!?。](?=\s|$)|^.{0,400}/s.exec(text) ?? [""];
  return hash(foldWord(lead).slice(-LEAD_END_LETTERS));
}
