// Feeds and posted documents, as the one kind of article that a digest is made from.
import { readReport } from "../../compare/stories/group.ts";
import { languagesOf } from "../../compare/stories/languages.ts";
import type { Feed } from "../../read/feed.ts";
import { webAddress } from "../../read/feed-links.ts";
import { agreementOf, keysOf } from "../../read/headline.ts";
import { tooLarge } from "../../request/job.ts";
import { ARTICLE_CHARACTERS } from "../archive.ts";
import { opening } from "../excerpt.ts";
import { articleOfItem } from "../feed-article.ts";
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
    completed(
      items.map((item) => ({
        id: articleId(feed, item.key),
        feed,
        source,
        ...articleOfItem(item, now),
      })),
    ),
  );
}

/** The `feed` of every posted document. */
const POSTED = "documents";

export function entriesOfDocuments(documents: ArticleInput[]): Entry[] {
  return completed(
    documents.map((document, index) => {
      const { id, title, time = null, text } = readReport(document, `documents.${index}.`);
      const url = webAddress(document.url ?? undefined);
      const source = document.source ?? (url && siteOf({ url, source: null, feed: POSTED }));
      const body = opening(text, ARTICLE_CHARACTERS) || (title ?? "");
      return { id, feed: POSTED, source, title, url, time, teaser: false, text: body };
    }),
  );
}

/** Gives each its language, and its headline for a text that is only a site's notice. */
function completed(given: Omit<Entry, "language">[]): Entry[] {
  const entries = given.map((entry) =>
    isNotice(entry) ? { ...entry, text: entry.title ?? "", teaser: true } : entry,
  );
  const languages = languagesOf(entries);
  return entries.map((entry, index) => ({ ...entry, language: languages[index] }));
}

/** In characters. A teaser is shorter, and may well avoid its headline's words. */
const NOTICE = { shortest: 400, longest: 1200, headlineWords: 4 };

/** Whether the text has no word of the headline, as terms of use in the place of a story do. */
function isNotice({ title, text }: Pick<Entry, "title" | "text">): boolean {
  if (text.length < NOTICE.shortest || text.length > NOTICE.longest) return false;
  const keys = keysOf(title ?? "");
  return keys.length >= NOTICE.headlineWords && agreementOf(text, keys) === 0;
}
