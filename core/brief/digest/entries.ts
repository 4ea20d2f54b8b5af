// Feeds and posted documents, as the one kind of article that a digest is made from.
import { readReport } from "../../compare/stories/group.ts";
import { languagesOf } from "../../compare/stories/languages.ts";
import type { Feed } from "../../read/feed.ts";
import { readItem } from "../../read/feed-item.ts";
import { webAddress } from "../../read/feed-links.ts";
import { tooLarge } from "../../request/job.ts";
import { ARTICLE_CHARACTERS } from "../archive.ts";
import { believedTime } from "../believed-time.ts";
import { opening } from "../excerpt.ts";
import { articleId } from "../hash.ts";
import type { Listing } from "./desk.ts";
import { siteOf } from "./rank.ts";
import { type ArticleInput, DIGEST_LIMITS } from "./request.ts";

export interface Entry
  extends Pick<Listing, "id" | "feed" | "source" | "title" | "url" | "time" | "earliest"> {
  text: string;
  language: string;
  /** Whether its page has more. */
  teaser: boolean;
}

/** `feeds` is by address. */
export function entriesOfFeeds(feeds: Map<string, Feed>): Entry[] {
  const count = [...feeds.values()].reduce((sum, { items }) => sum + items.length, 0);
  if (count > DIGEST_LIMITS.articles)
    throw tooLarge("feeds", count, DIGEST_LIMITS.articles, "articles");
  const now = Date.now();
  return [...feeds].flatMap(([feed, { title: source, items }]) =>
    withLanguages(
      items.map((item) => {
        const { text, teaser } = readItem(item);
        const { key, title, url } = item;
        const time = believedTime(item.time, now);
        const earliest = time === null && item.time !== null ? 0 : null;
        const id = articleId(feed, key);
        return {
          id,
          feed,
          source,
          title,
          url,
          time,
          earliest,
          teaser,
          text: opening(text, ARTICLE_CHARACTERS),
        };
      }),
    ),
  );
}

/** The `feed` of every posted document. */
const POSTED = "documents";

export function entriesOfDocuments(documents: ArticleInput[]): Entry[] {
  return withLanguages(
    documents.map((document, index) => {
      const { id, title, time = null, text } = readReport(document, `documents.${index}.`);
      const url = webAddress(document.url ?? undefined);
      const source = document.source ?? (url && siteOf({ url, source: null, feed: POSTED }));
      const body = opening(text, ARTICLE_CHARACTERS) || (title ?? "");
      return { id, feed: POSTED, source, title, url, time, teaser: false, text: body };
    }),
  );
}

function withLanguages(entries: Omit<Entry, "language">[]): Entry[] {
  const languages = languagesOf(entries);
  return entries.map((entry, index) => ({ ...entry, language: languages[index] }));
}
