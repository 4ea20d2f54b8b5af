// Every write to articles. Each can be run twice, or by two consumers at once, to the same end.
import { believedTime } from "../../core/brief/believed-time.ts";
import { articleId } from "../../core/brief/hash.ts";
import { indexArticle } from "../../core/brief/terms.ts";
import { ANALYZER_VERSION } from "../../core/text/terms.ts";

export interface NewArticle {
  key: string;
  fingerprint: number;
  title: string | null;
  url: string | null;
  time: number | null;
  text: string;
  teaser: boolean;
  /** When its feed was last read without it, or 0. */
  lookBefore: number;
}

/** A page that fails for a passing reason is tried at this many refreshes. */
const PAGE_TRIES = 3;

/**
 * The next sequence, plus a row's place in its batch. It is at least the time (?3), so that it
 * still grows, and readers' cursors still hold, after the database was emptied or replaced.
 */
const NEXT_SEQUENCE = `
  (SELECT max(CAST(?3 AS INTEGER), coalesce(max(sequence), 0) + 1) FROM articles) + item.key`;

/** An item without a date to believe keeps the time at which it was first seen. */
const ADD = `
  INSERT INTO articles (sequence, arrival, feed, key, fingerprint, time, earliest, checked_at,
    page_tries, analyzer, signature, url, title, title_terms, text, text_terms)
  SELECT ${NEXT_SEQUENCE}, ${NEXT_SEQUENCE}, ?1, value->>'key', value->>'fingerprint',
    coalesce(value->>'time', ?3),
    value->>'earliest',
    ?3, iif(value->>'teaser', ${PAGE_TRIES}, 0), ${ANALYZER_VERSION},
    value->>'signature', value->>'url', value->>'title', value->>'titleTerms', value->>'text',
    value->>'textTerms'
  FROM json_each(?2) AS item
  WHERE NOT EXISTS (SELECT 1 FROM removed WHERE name IN (value->>'id', value->>'url'))
  ON CONFLICT (feed, key) DO UPDATE SET
    fingerprint = excluded.fingerprint,
    earliest = iif(excluded.earliest IS NULL, NULL, coalesce(earliest, time)),
    time = iif(excluded.time = ?3, time, excluded.time), page_tries = excluded.page_tries,
    url = excluded.url, title = excluded.title, title_terms = excluded.title_terms, left_at = NULL,
    checked_at = ?3, page_etag = NULL, page_last_modified = NULL`;

/** Replaces texts that differ, except that a teaser never replaces the text of its page. */
const REVISE = `
  UPDATE articles SET sequence = ${NEXT_SEQUENCE}, text = value->>'text',
    text_terms = value->>'textTerms', signature = value->>'signature', from_page = ?4
  FROM json_each(?2) AS item
  WHERE sequence = (SELECT sequence FROM articles WHERE feed = ?1 AND key = value->>'key')
    AND text <> value->>'text' AND NOT (from_page AND value->>'teaser')`;

/** Statements that add a feed's new articles and update its edited ones. */
export function saveArticles(database: D1Database, feed: string, articles: NewArticle[]) {
  const now = Date.now();
  const rows = articles.map((article) => {
    const time = believedTime(article.time, now);
    const earliest = time === null && article.time !== null ? article.lookBefore : null;
    return { ...withTerms(article), id: articleId(feed, article.key), time, earliest };
  });
  const values = [feed, JSON.stringify(rows), now];
  return [database.prepare(ADD).bind(...values), database.prepare(REVISE).bind(...values, 0)];
}

export function savePage(database: D1Database, feed: string, key: string, text: string) {
  const page = withTerms({ key, title: null, text, teaser: false });
  return database.prepare(REVISE).bind(feed, JSON.stringify([page]), Date.now(), 1);
}

/** Articles that one invocation analyzes again, within its CPU limit. */
const REINDEX_BATCH = 10;

/** Brings a few articles of another analyzer version up to date, and says if there were any. */
export async function reindexSome(database: D1Database): Promise<boolean> {
  const { results } = await database
    .prepare(
      `SELECT sequence, title, text FROM articles INDEXED BY articles_by_analyzer
       WHERE analyzer < ?1 OR analyzer > ?1 LIMIT ${REINDEX_BATCH}`,
    )
    .bind(ANALYZER_VERSION)
    .all<{ sequence: number; title: string | null; text: string }>();
  if (results.length === 0) return false;
  await database
    .prepare(
      `UPDATE articles SET analyzer = ?1, signature = value->>'signature',
         title_terms = value->>'titleTerms', text_terms = value->>'textTerms'
       FROM json_each(?2) WHERE sequence = value->>'sequence'`,
    )
    .bind(ANALYZER_VERSION, JSON.stringify(results.map(withTerms)))
    .run();
  return true;
}

/** Deletes the articles that were last seen before `cutoff`. */
export async function expire(database: D1Database, cutoff: number): Promise<void> {
  const statements = [
    "DELETE FROM articles WHERE left_at < ?1",
    "DELETE FROM articles WHERE feed IN (SELECT url FROM feeds WHERE succeeded_at < ?1)",
    "DELETE FROM backlog WHERE feed IN (SELECT url FROM feeds WHERE succeeded_at < ?1)",
    // If such a feed comes back, it must be read in full and not answer "not modified".
    `UPDATE feeds SET etag = NULL, last_modified = NULL
     WHERE succeeded_at < ?1 AND coalesce(etag, last_modified) IS NOT NULL`,
  ];
  await database.batch(statements.map((sql) => database.prepare(sql).bind(cutoff)));
}

function withTerms<Text extends { title: string | null; text: string }>(article: Text) {
  const { titleTerms, textTerms, signature } = indexArticle(article.title, article.text);
  return {
    ...article,
    signature,
    titleTerms: titleTerms.join(" "),
    textTerms: textTerms.join(" "),
  };
}
