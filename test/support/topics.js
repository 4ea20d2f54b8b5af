import { composeBrief } from "../../core/brief/brief.ts";
import { feedArchive } from "../../core/brief/feed-archive.ts";
import { readFeed } from "../../core/read/feed.ts";
import { rss } from "./feeds.js";
import { chinese, english } from "./summaries.js";

const modelFor = async (language) => ({ en: english, zh: chinese })[language];

/** A brief from one feed, which is given as its text or as its items. */
export function briefOf(feed, request) {
  const feeds = new Map([["feed", readFeed(Array.isArray(feed) ? rss(feed) : feed)]]);
  const archive = feedArchive({ feeds, incomplete: false, readPage: async () => {} }, request);
  return composeBrief(request, archive, { modelFor });
}
