import type { Feed } from "../read/feed.ts";
import type { Archive, Article, Match } from "./archive.ts";
import { paragraphsOf } from "./excerpt.ts";
import { articleOfItem, fullerText } from "./feed-article.ts";
import { hashToken, tokensIn } from "./hash.ts";
import { holds, relevancesOf } from "./match-terms.ts";
import type { BriefRequest } from "./request.ts";
import { parseSince } from "./since.ts";
import { indexArticle } from "./terms.ts";

export interface FeedSources {
  /** By address. */
  feeds: Map<string, Feed>;
  /** Whether some feed could not be read, so that the cursor must remember what it held before. */
  incomplete: boolean;
  /** The text of a teaser's page, or nothing if it cannot be had. */
  readPage(url: string): Promise<string | undefined>;
}

type Entry = ReturnType<typeof entriesOf>[number];

/** With the feeds and their redirects, this stays within the Free plan's 50 subrequests. */
const MOST_PAGES = 12;
/** Of an earlier cursor's hashes, so that a feed that stays down cannot make it grow for ever. */
const MOST_REMEMBERED = 10_000;
const CURSOR_PREFIX = "f1.";

/**
 * Feeds that were just read, as an archive. Nothing records the order in which their articles
 * came, so the cursor lists hashes of the texts on the topic: any other text is new.
 */
export function feedArchive(
  { feeds, incomplete, readPage }: FeedSources,
  reader: Pick<BriefRequest, "since" | "tz"> = {},
): Archive {
  const { position = "", time = Number.NEGATIVE_INFINITY } = parseSince(reader, CURSOR_PREFIX);
  const seen = new Set(tokensIn(position));
  const entries = [...feeds]
    .flatMap(([address, feed]) => entriesOf(address, feed))
    .map((entry, row) => ({ ...entry, row }));
  const isSeen = (text: string) => seen.has(hashToken(text));
  const now = Date.now();
  let pagesLeft = MOST_PAGES;

  function matchOf(row: number, relevance: number): Match {
    const { article, paragraphs, signature } = entries[row];
    const published = article.time ?? now;
    // Feeds list the newest first, which settles the order of equal dates.
    const arrival = published - row / entries.length;
    const fresh = published >= time && !isSeen(article.text) && !paragraphs.every(isSeen);
    const familiar = paragraphs.some(isSeen);
    return { row, arrival, time: published, relevance, signature, fresh, familiar };
  }

  return {
    async search(lookup, way) {
      const holding = (groups: "strict" | "loose") =>
        entries.filter((entry) => holds(entry, lookup[groups], lookup.without));
      const found = { strict: holding("strict"), loose: holding("loose") };
      const relevances = relevancesOf(entries, [...new Set(lookup.strict.flat())]);
      const matches = found[way].map(({ row }) => matchOf(row, relevances[row]));
      const tokens = tokensOf([
        ...new Set([...newestFirst(found.strict), ...newestFirst(found.loose)]),
      ]);
      const remembered = new Set([
        ...tokens,
        ...(incomplete ? [...seen].slice(0, MOST_REMEMBERED) : []),
      ]);
      return { matches, cursor: CURSOR_PREFIX + [...remembered].join("") };
    },

    async load(matches) {
      const teasers = matches.filter(({ row }) => entries[row].teaser);
      const toFetch = teasers.sort((a, b) => +b.fresh - +a.fresh).slice(0, pagesLeft);
      pagesLeft -= toFetch.length;
      const loads = matches.map(async (match): Promise<[number, Article]> => {
        const { article, paragraphs } = entries[match.row];
        const page = article.url && toFetch.includes(match) ? await readPage(article.url) : "";
        const text = fullerText(article.text, page);
        const known = paragraphs.filter(isSeen).join("\n\n") || null;
        return [match.row, { ...article, text, known }];
      });
      return new Map(await Promise.all(loads));
    },
  };
}

/** An edit to an article past these makes all of it new, which keeps the cursor short. */
const ARTICLES_BY_PARAGRAPH = 20;

/** A hash of each article, and of each paragraph of the first, so that an edit can be told apart. */
function tokensOf(entries: Entry[]): string[] {
  const paragraphs = entries.slice(0, ARTICLES_BY_PARAGRAPH).flatMap((entry) => entry.paragraphs);
  return [...entries.map(({ article }) => article.text), ...paragraphs].map(hashToken);
}

function newestFirst<Listed extends Entry>(entries: Listed[]): Listed[] {
  return entries.toSorted((a, b) => (b.article.time ?? 0) - (a.article.time ?? 0));
}

function entriesOf(feed: string, { title: source, items }: Feed) {
  return items.map((item) => {
    const { teaser, ...about } = articleOfItem(item, Date.now());
    const { title, text } = about;
    const article = { ...about, feed, key: item.key, source };
    return { article, teaser, paragraphs: paragraphsOf(text), ...indexArticle(title, text) };
  });
}
