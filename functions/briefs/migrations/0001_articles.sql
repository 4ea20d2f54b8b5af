-- Times are milliseconds since 1970.
-- Remote D1 splits this file itself: keep BEGIN and END in capitals, and line ends as LF.

CREATE TABLE feeds (
  url TEXT PRIMARY KEY,
  title TEXT,
  -- Validators for conditional requests, saved once every item of that response is stored.
  etag TEXT,
  last_modified TEXT,
  succeeded_at INTEGER,
  failed_at INTEGER,
  error TEXT,
  page_error TEXT
) WITHOUT ROWID;

CREATE TABLE articles (
  -- What a cursor counts: it grows with each arrival and each edit of a text.
  sequence INTEGER PRIMARY KEY,
  -- The first sequence that the article had.
  arrival INTEGER NOT NULL,
  feed TEXT NOT NULL,
  key TEXT NOT NULL,
  -- A hash of the item as the feed last gave it.
  fingerprint INTEGER NOT NULL,
  time INTEGER NOT NULL,
  -- When it was last seen in its feed, or NULL while it is still there.
  left_at INTEGER,
  -- How many more times its page may be tried, and whether its text came from there.
  page_tries INTEGER NOT NULL,
  from_page INTEGER NOT NULL DEFAULT 0,
  -- The version of the analyzer that made the signature and the terms.
  analyzer INTEGER NOT NULL,
  signature INTEGER NOT NULL,
  url TEXT,
  title TEXT,
  title_terms TEXT NOT NULL,
  text TEXT NOT NULL,
  text_terms TEXT NOT NULL,
  UNIQUE (feed, key)
);
CREATE INDEX articles_by_departure ON articles (left_at, feed);
CREATE INDEX articles_by_analyzer ON articles (analyzer);

-- What an article said before each edit, so that a reader is told only what the edit added.
-- The first text and the last ten are kept: an older one can make a brief repeat, but never skip.
CREATE TABLE earlier_texts (
  arrival INTEGER NOT NULL,
  sequence INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (arrival, sequence)
) WITHOUT ROWID;

-- Terms come from our own analyzer, since no tokenizer in SQLite can segment Chinese.
CREATE VIRTUAL TABLE search USING fts5 (
  title_terms, text_terms, content = 'articles', content_rowid = 'sequence', tokenize = 'ascii'
);

CREATE TRIGGER article_added AFTER INSERT ON articles
BEGIN
  INSERT INTO search (rowid, title_terms, text_terms)
  VALUES (new.sequence, new.title_terms, new.text_terms);
END;

CREATE TRIGGER article_changed AFTER UPDATE ON articles
WHEN (old.sequence, old.title_terms, old.text_terms) <> (new.sequence, new.title_terms, new.text_terms)
BEGIN
  INSERT INTO search (search, rowid, title_terms, text_terms)
  VALUES ('delete', old.sequence, old.title_terms, old.text_terms);
  INSERT INTO search (rowid, title_terms, text_terms)
  VALUES (new.sequence, new.title_terms, new.text_terms);
  INSERT INTO earlier_texts SELECT old.arrival, old.sequence, old.text
  WHERE old.sequence <> new.sequence;
  DELETE FROM earlier_texts WHERE arrival = old.arrival AND sequence > arrival AND sequence < (
    SELECT sequence FROM earlier_texts WHERE arrival = old.arrival ORDER BY sequence DESC LIMIT 1 OFFSET 9
  );
END;

CREATE TRIGGER article_removed AFTER DELETE ON articles
BEGIN
  INSERT INTO search (search, rowid, title_terms, text_terms)
  VALUES ('delete', old.sequence, old.title_terms, old.text_terms);
  DELETE FROM earlier_texts WHERE arrival = old.arrival;
END;
