import { type Archive, type Article, type Match, TITLE_WEIGHT } from "../../core/brief/archive.ts";
import { type BriefRequest, parseSince } from "../../core/brief/request.ts";
import type { TermGroups } from "../../core/brief/topic.ts";

const CURSOR_PREFIX = "s1.";

/** The latest arrivals that are ranked on each side of `since`, so that cost stops growing. */
const CANDIDATES = { brief: 200, timeline: 1000, read: 200 };

const LATEST_SEQUENCE = "SELECT coalesce(max(sequence), 0) AS sequence FROM articles";

/** Changes whenever an article comes or is edited. */
export function latestSequence(database: D1Database): Promise<number | null> {
  return database.prepare(LATEST_SEQUENCE).first<number>("sequence");
}

/** The articles in D1 from these feeds, as a reader who last looked at `since` sees them. */
export function storedArchive(
  database: D1Database,
  feeds: string[],
  request: BriefRequest,
): Archive {
  const { position, time } = parseSince(request.since, CURSOR_PREFIX);
  const sequence = Math.min(Number.parseInt(position || "0", 36), Number.MAX_SAFE_INTEGER);
  // A cursor divides articles by when they came; a date, by when they were published.
  const [column, boundary] = time === undefined ? ["search.rowid", sequence + 1] : ["time", time];

  const side = (comparison: ">=" | "<", limit: number) => `
    SELECT json_array(sequence, arrival, time, signature, -bm25(search, ${TITLE_WEIGHT}, 1)) AS found
    FROM search CROSS JOIN articles ON sequence = search.rowid
    WHERE search MATCH ?1 AND ${column} ${comparison} CAST(?2 AS INTEGER)
      AND feed IN (SELECT value FROM json_each(?3))
    ORDER BY search.rowid DESC LIMIT ${limit}`;
  // One statement sees one state of the database, so nothing can arrive between it and its cursor.
  const search = `SELECT
    (SELECT json_group_array(json(found))
      FROM (${side(">=", request.timeline ? CANDIDATES.timeline : CANDIDATES.brief)})) AS fresh,
    (SELECT json_group_array(json(found)) FROM (${side("<", CANDIDATES.read)})) AS read,
    (${LATEST_SEQUENCE}) AS head`;

  return {
    async search(topic, way) {
      const { results } = await database
        .prepare(search)
        .bind(matchExpression(topic[way]), boundary, JSON.stringify(feeds))
        .all<{ fresh: string; read: string; head: number }>();
      const [{ fresh, read, head }] = results;
      const matches = [...matchesOf(fresh, true, sequence), ...matchesOf(read, false, sequence)];
      return { matches, cursor: CURSOR_PREFIX + head.toString(36) };
    },

    async load(matches, characters) {
      const { results } = await database
        .prepare(LOAD)
        .bind(JSON.stringify(matches.map(({ row }) => row)), sequence, characters)
        .all<Article & { row: number }>();
      return new Map(results.map((article) => [article.row, article]));
    },
  };
}

/** Articles by sequence (?1), each with the text that it had at the cursor (?2) if that differs. */
const LOAD = `
  SELECT sequence AS row, feed, key, feeds.title AS source, articles.title, articles.url, time,
    iif(arrival <= ?2 AND sequence > ?2, text, substr(text, 1, ?3 + 1)) AS text,
    (SELECT earlier.text FROM earlier_texts AS earlier
      WHERE earlier.arrival = articles.arrival AND earlier.sequence <= ?2 AND articles.sequence > ?2
      ORDER BY earlier.sequence DESC LIMIT 1) AS known
  FROM articles LEFT JOIN feeds ON feeds.url = feed
  WHERE sequence IN (SELECT value FROM json_each(?1))`;

/** An FTS5 query. Terms are letters and digits, in quotes, so no query is ever taken for syntax. */
function matchExpression(groups: TermGroups): string {
  return groups.map((group) => `"${group.join('" AND "')}"`).join(" OR ") || '""';
}

function matchesOf(rows: string, fresh: boolean, cursor: number): Match[] {
  return JSON.parse(rows).map(([row, arrival, time, signature, relevance]: number[]) => {
    return { row, arrival, time, signature, relevance, fresh, familiar: arrival <= cursor };
  });
}
