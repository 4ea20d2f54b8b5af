-- Remote D1 splits this file itself: keep each trigger on one line.

-- Failures in a row, and when the cron trigger may try again after them.
ALTER TABLE feeds ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
ALTER TABLE feeds ADD COLUMN due_at INTEGER NOT NULL DEFAULT 0;
-- What the publisher said: 410 Gone, or Retry-After.
ALTER TABLE feeds ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE feeds ADD COLUMN retry_at INTEGER NOT NULL DEFAULT 0;

-- Set when its feed gave a date too far ahead to believe: `time` is then when it was first seen,
-- and this is the look before, or 0. Between the two, a real date counts as the later one.
ALTER TABLE articles ADD COLUMN earliest INTEGER;
-- When a brief last quoted it, to within hours, and when its text was last asked for.
ALTER TABLE articles ADD COLUMN quoted_at INTEGER;
ALTER TABLE articles ADD COLUMN checked_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE articles ADD COLUMN page_etag TEXT;
ALTER TABLE articles ADD COLUMN page_last_modified TEXT;
CREATE INDEX articles_by_quotation ON articles (quoted_at) WHERE quoted_at IS NOT NULL;

-- What a look at a feed found beyond one invocation's share: a row of JSON for each later one.
CREATE TABLE backlog (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  feed TEXT NOT NULL,
  share TEXT NOT NULL
);
CREATE INDEX backlog_by_feed ON backlog (feed);

-- What the sites of articles' pages ask of us. A row is deleted a day after it was made.
CREATE TABLE sites (
  origin TEXT PRIMARY KEY,
  made_at INTEGER NOT NULL,
  robots TEXT,
  retry_at INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- Articles that the operator removed, by address and by id, so that no feed brings them back.
CREATE TABLE removed (name TEXT PRIMARY KEY) WITHOUT ROWID;

-- One row. `deletions` outdates cached briefs; allowance.ts explains `spent_until`.
CREATE TABLE counters (deletions INTEGER NOT NULL, spent_until INTEGER NOT NULL);
INSERT INTO counters VALUES (0, 0);
CREATE TRIGGER deletion_counted AFTER DELETE ON articles BEGIN UPDATE counters SET deletions = deletions + 1; END;

-- `arrival` is the time at which an article was first stored.
UPDATE articles SET earliest = iif(time > arrival + 86400000, 0, NULL), time = arrival WHERE time > arrival;
-- A link such as "#s1" was resolved against the feed's address, which may hold a secret.
UPDATE articles SET url = NULL, page_tries = 0 WHERE instr(url || '#', feed || '#') = 1;
-- Every feed is read in full once more, for its tombstones and its links.
UPDATE feeds SET etag = NULL, last_modified = NULL;
