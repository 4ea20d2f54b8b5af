// Gives stored articles their stories, a few at a time. Each is compared only with the articles that
// the search index finds for it, so the cost does not grow with the archive.

import { keyTermsOf } from "../../core/brief/digest/key-terms.ts";
import { leadKeyOf } from "../../core/brief/digest/rank.ts";
import { type ModelFor, modelsFor } from "../../core/brief/find.ts";
import { DIGEST_LENIENCY, groupByLanguage } from "../../core/compare/stories/group.ts";
import { languagesOf } from "../../core/compare/stories/languages.ts";
import { DAY } from "../../core/time.ts";

/** What fits the Free plan's 10 ms of CPU: new articles, and how much of each text is read. */
const BATCH = { articles: 12, characters: 1200 };
/** Among the latest matches of an article's key terms, the best name the stories that it may join. */
const NEIGHBOURS = { ranked: 40, stories: 2 };
/** The articles that stand for each of those stories, and the most for all of them. */
const SAMPLE = { first: 3, latest: 1, most: 28 };
/** An article that waited long is compared with those of its own time. */
const LOOK_AHEAD = 2 * DAY;

interface Row {
  arrival: number;
  sequence: number;
  story: number | null;
  title: string | null;
  text: string;
  time: number;
}

const COLUMNS = `arrival, sequence, story, title, time,
  iif(text = title, '', substr(text, 1, ${BATCH.characters})) AS text`;

/** The latest first, so that today's digest does not wait for an old archive. */
const WAITING = `SELECT ${COLUMNS}, (SELECT max(sequence) FROM articles) - sequence AS behind
  FROM articles WHERE story IS NULL
  ORDER BY sequence DESC LIMIT ${BATCH.articles + 1}`;

/**
 * For each [search, last sequence] (?1), the stories of the articles that match best. Each is given
 * by its first and latest articles: judged by those that match best, any story would seem to fit.
 */
const NEAR = `WITH near AS MATERIALIZED (
  SELECT found.value AS story FROM json_each(?1) AS wanted, json_each((
    SELECT json_group_array(story) FROM (
      SELECT story FROM (
        SELECT story, bm25(search) AS distance FROM search CROSS JOIN articles ON sequence = search.rowid
        WHERE search MATCH wanted.value->>0 AND search.rowid <= wanted.value->>1 AND story IS NOT NULL
        ORDER BY search.rowid DESC LIMIT ${NEIGHBOURS.ranked}
      ) GROUP BY story ORDER BY min(distance) LIMIT ${NEIGHBOURS.stories}
    )
  )) AS found GROUP BY found.value ORDER BY min(found.key)
)
SELECT ${COLUMNS} FROM articles WHERE sequence IN (
  SELECT sample.value FROM near, json_each((
    SELECT json_group_array(sequence) FROM (
      SELECT * FROM (SELECT sequence FROM articles WHERE story = near.story ORDER BY sequence LIMIT ${SAMPLE.first})
      UNION
      SELECT * FROM (SELECT sequence FROM articles WHERE story = near.story ORDER BY sequence DESC LIMIT ${SAMPLE.latest})
    )
  )) AS sample LIMIT ${SAMPLE.most})`;

/** By [sequence, story, lead key] (?1). Another consumer may have grouped the article, or merged the story. */
const ASSIGN = `UPDATE articles SET lead_key = value->>2,
    story = coalesce((SELECT story FROM merged_stories WHERE merged_stories.id = value->>1), value->>1)
  FROM json_each(?1) WHERE sequence = value->>0 AND +story IS NULL`;

/** Story ?1 becomes part of story ?2. */
const MERGE = [
  "UPDATE articles SET story = ?2 WHERE story = ?1",
  "UPDATE merged_stories SET story = ?2 WHERE story = ?1",
  "INSERT OR REPLACE INTO merged_stories VALUES (?1, ?2)",
];

/** Groups one batch. If more articles wait, says how long before the latest article the next came. */
export async function assignStories(database: D1Database, modelFor: ModelFor) {
  const { results: waiting } = await database.prepare(WAITING).all<Row & { behind: number }>();
  const next = waiting.splice(BATCH.articles).at(0);
  if (waiting.length === 0) return;

  const statements: D1PreparedStatement[] = [];
  const assignments: number[][] = [];
  for (const group of await groupWithNeighbours(database, waiting, modelFor)) {
    const newcomers = group.filter(({ story }) => story === null);
    if (newcomers.length === 0) continue;
    // The oldest story keeps its id, also when a new article shows that two stories are one.
    const [story = Math.min(...newcomers.map(({ arrival }) => arrival)), ...younger] = [
      ...new Set(group.flatMap((row) => row.story ?? [])),
    ].sort((a, b) => a - b);
    for (const { sequence, text, title } of newcomers) {
      assignments.push([sequence, story, leadKeyOf(text || (title ?? ""))]);
    }
    statements.push(
      ...younger.flatMap((id) => MERGE.map((sql) => database.prepare(sql).bind(id, story))),
    );
  }
  await database.batch([
    database.prepare(ASSIGN).bind(JSON.stringify(assignments)),
    ...statements,
    database.prepare("UPDATE counters SET groupings = groupings + 1"),
  ]);
  return next?.behind;
}

async function groupWithNeighbours(database: D1Database, waiting: Row[], modelFor: ModelFor) {
  const languages = languagesOf(waiting);
  const models = await modelsFor(languages, modelFor);
  const searches = waiting.map((row, index) => [
    anyTwoOf(keyTermsOf(row, languages[index], models.get(languages[index]))),
    row.sequence + LOOK_AHEAD,
  ]);
  const { results: near } = await database.prepare(NEAR).bind(JSON.stringify(searches)).all<Row>();
  const rows = [...waiting, ...near];
  const grouping = {
    storyOf: rows.map(({ story }) => story ?? undefined),
    leniency: DIGEST_LENIENCY,
  };
  return groupByLanguage(rows, languagesOf(rows), (code) => models.get(code), grouping).map(
    (group) => group.map((index) => rows[index]),
  );
}

/** An FTS5 query. Terms are letters and digits, so none is ever taken for syntax. */
function anyTwoOf(terms: string[]): string {
  const anyOf = (some: string[]) => `("${some.join('" OR "')}")`;
  const pairs = terms
    .slice(0, -1)
    .map((term, place) => `"${term}" AND ${anyOf(terms.slice(place + 1))}`);
  return pairs.join(" OR ") || anyOf(terms);
}

/** Forgets the other ids of stories whose articles have all expired. */
export function expireMerged(database: D1Database) {
  const sql = `DELETE FROM merged_stories
    WHERE NOT EXISTS (SELECT 1 FROM articles WHERE articles.story = merged_stories.story)`;
  return database.prepare(sql).run();
}
