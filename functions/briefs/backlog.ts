// A look at a feed may find more work than one invocation has CPU for. The rest waits here in
// shares, so that the feed is fetched and parsed once however much it holds.
import type { FeedItem } from "../../core/read/feed.ts";
import type { NewArticle } from "./article-store.ts";
import type { Departure } from "./removal.ts";

/** One invocation's work: items to store, and departed articles whose pages to ask after. */
export interface Share {
  items: (FeedItem & Pick<NewArticle, "fingerprint" | "lookBefore">)[];
  departures: Departure[];
}

/** What fits the Free plan's 10 ms of CPU, in characters of markup. */
const SHARE = 25_000;
/** In the same unit. Eight departures, with redirects and robots.txt, also fit its 50 subrequests. */
const COST = { leastOfItem: 500, departure: 3000 };
/** Far more markup than the text that is kept of an article, and within D1's 2 MB for a value. */
const ITEM_CHARACTERS = 300_000;

/** Divides the work into at least one share, in its order. */
export function sharesOf({ items, departures }: Share): Share[] {
  const shares: Share[] = [{ items: [], departures: [] }];
  let used = 0;
  const shareFor = (cost: number) => {
    if (used > 0 && used + cost > SHARE) {
      shares.push({ items: [], departures: [] });
      used = 0;
    }
    used += cost;
    return shares[shares.length - 1];
  };
  for (const item of items) {
    const value = item.body.value?.slice(0, ITEM_CHARACTERS) ?? "";
    const share = shareFor(Math.max(value.length, COST.leastOfItem));
    share.items.push({ ...item, body: { ...item.body, value } });
  }
  for (const departure of departures) shareFor(COST.departure).departures.push(departure);
  return shares;
}

export function addShares(database: D1Database, feed: string, shares: Share[]) {
  const insert = database.prepare("INSERT INTO backlog (feed, share) VALUES (?, ?)");
  return shares.map((share) => insert.bind(feed, JSON.stringify(share)));
}

/** The feed's first waiting share, with the statement that marks it done. */
export async function nextShare(database: D1Database, feed: string) {
  const sql = "SELECT id, share FROM backlog WHERE feed = ? ORDER BY id LIMIT 1";
  const row = await database.prepare(sql).bind(feed).first<{ id: number; share: string }>();
  if (!row) return;
  const done = database.prepare("DELETE FROM backlog WHERE id = ?").bind(row.id);
  return { share: JSON.parse(row.share) as Share, done };
}

/** Has the next look start afresh, so that a share that cannot be finished blocks no later news. */
export function dropBacklog(database: D1Database, feed: string) {
  return [
    "DELETE FROM backlog WHERE feed = ?",
    "UPDATE feeds SET etag = NULL, last_modified = NULL WHERE url = ?",
  ].map((sql) => database.prepare(sql).bind(feed));
}
