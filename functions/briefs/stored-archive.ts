import { type Archive, type Article, type Match, TITLE_WEIGHT } from "../../core/brief/archive.ts";
import { articleId } from "../../core/brief/hash.ts";
import type { TermGroups } from "../../core/brief/lookup.ts";
import type { BriefRequest } from "../../core/brief/request.ts";
import { parseSince } from "../../core/brief/since.ts";
import { quotablePart, quotableUpdate } from "../../core/brief/withhold.ts";
import { NOTE_AFTER } from "./page-store.ts";
import type { Store } from "./stored-answer.ts";

export const CURSOR_PREFIX = "s1.";

/** The latest matches that are ranked on each side of `since`. They bound the rows that are read. */
const CANDIDATES = { brief: 80, timeline: 400, earlier: 40 };

export interface StoredArchive extends Archive {
  /** What `search` would give, had it found these. */
  matchesOf(articles: Pick<Match, "row" | "arrival" | "time" | "signature">[]): {
    matches: Match[];
    cursor: string;
  };
  load(matches: Pick<Match, "row" | "fresh">[], characters: number): Promise<Map<number, Article>>;
  /** Notes the ids, among the articles that were loaded, of those that the answer quotes. */
  noteQuoted(ids: unknown[]): Promise<unknown>;
}

type Loaded = Article & { row: number; wasQuoted: number };

/**
 * The articles in D1, as a reader who last looked at `since` sees them. Anyone may read these, so
 * of a fresh article it gives only the part that may be quoted.
 */
export function storedArchive(
  store: Store,
  request: Pick<BriefRequest, "since" | "tz" | "timeline">,
): StoredArchive {
  const { position, time } = parseSince(request, CURSOR_PREFIX);
  const sequence = Math.min(Number.parseInt(position || "0", 36), Number.MAX_SAFE_INTEGER);
  // A cursor divides articles by when they came; a date, by when they were published. The index is
  // divided by sequence either way: no article's is less than its time.
  const boundary = time ?? sequence + 1;
  const matchOf = ([row, arrival, published, signature, relevance]: number[]): Match => {
    const fresh = (time === undefined ? row : published) >= boundary;
    const familiar = arrival <= sequence;
    return { row, arrival, time: published, signature, relevance, fresh, familiar };
  };
  const toNote = new Map<unknown, number>();

  return {
    async search(lookup, way) {
      const most = request.timeline ? CANDIDATES.timeline : CANDIDATES.brief;
      const values = [
        matchExpression(lookup[way], lookup.without),
        boundary,
        JSON.stringify(store.feeds),
        most,
      ];
      type Row = { later: string; earlier: string; head: number };
      const [{ later, earlier, head }] = await store.query<Row>(SEARCH, ...values);
      const matches = [...JSON.parse(later), ...JSON.parse(earlier)].map(matchOf);
      return { matches, cursor: CURSOR_PREFIX + head.toString(36) };
    },

    matchesOf(articles) {
      const matches = articles.map((one) =>
        matchOf([one.row, one.arrival, one.time, one.signature, 1]),
      );
      const head = Math.max(sequence, ...articles.map(({ row }) => row));
      return { matches, cursor: CURSOR_PREFIX + head.toString(36) };
    },

    async load(matches, characters) {
      const fresh = new Set(matches.filter(({ fresh }) => fresh).map(({ row }) => row));
      // Which half of an article may be quoted depends on all of it.
      const wanted = matches.map(({ row }) => [row, fresh.has(row) ? null : characters + 1]);
      const values = [JSON.stringify(wanted), sequence, Date.now() - NOTE_AFTER];
      const articles = await store.query<Loaded>(LOAD, ...values);
      for (const article of articles.filter(({ row }) => fresh.has(row))) {
        article.text = (article.known === null ? quotablePart : quotableUpdate)(article.text);
        if (!article.wasQuoted) toNote.set(articleId(article.feed, article.key), article.row);
      }
      return new Map(articles.map((article) => [article.row, article]));
    },

    noteQuoted: (ids) => store.noteQuoted([...new Set(ids)].flatMap((id) => toNote.get(id) ?? [])),
  };
}

const side = (comparison: ">=" | "<", limit: number | string) => `
  SELECT json_group_array(json(found)) FROM (
    SELECT json_array(sequence, arrival, time, signature, -bm25(search, ${TITLE_WEIGHT}, 1)) AS found
    FROM search CROSS JOIN articles ON sequence = search.rowid
    WHERE search MATCH ?1 AND search.rowid ${comparison} CAST(?2 AS INTEGER)
      AND instr(?3, json_quote(feed))
    ORDER BY search.rowid DESC LIMIT ${limit}
  )`;

/** One statement sees one state of the database, so nothing can arrive between it and its cursor. */
const SEARCH = `SELECT (${side(">=", "?4")}) AS later, (${side("<", CANDIDATES.earlier)}) AS earlier,
  (SELECT coalesce(max(sequence), 0) FROM articles) AS head`;

/** Articles by [sequence, characters] (?1), each with the text it had at the cursor (?2) if that differs. */
const LOAD = `
  SELECT sequence AS row, feed, articles.key, feeds.title AS source, articles.title, articles.url,
    time, earliest, quoted_at > ?3 AS wasQuoted,
    coalesce(substr(text, 1, value->>1), text) AS text,
    (SELECT earlier.text FROM earlier_texts AS earlier
      WHERE earlier.arrival = articles.arrival AND earlier.sequence <= ?2 AND articles.sequence > ?2
      ORDER BY earlier.sequence DESC LIMIT 1) AS known
  FROM json_each(?1) CROSS JOIN articles ON sequence = value->>0 LEFT JOIN feeds ON feeds.url = feed`;

/** An FTS5 query. Terms are letters and digits, in quotes, so no query is ever taken for syntax. */
function matchExpression(groups: TermGroups, without: string[]): string {
  const wanted = groups.map((group) => `"${group.join('" AND "')}"`).join(" OR ") || '""';
  return without.length > 0 ? `(${wanted}) NOT ("${without.join('" OR "')}")` : wanted;
}
