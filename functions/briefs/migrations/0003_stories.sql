-- An article's story is named by the `arrival` of its first article. It is NULL until the article
-- has been grouped, so the articles that are already stored wait their turn like new ones.
ALTER TABLE articles ADD COLUMN story INTEGER;
-- A hash of its first sentence, which copies of a wire story share.
ALTER TABLE articles ADD COLUMN lead_key INTEGER;
CREATE INDEX articles_by_story ON articles (story);
-- Most stories have one article. A digest finds the big ones among the articles that joined another.
CREATE INDEX articles_that_joined ON articles (sequence, story, feed, time) WHERE story <> arrival;

-- Stories that turned out to be part of an earlier one, so that their ids still lead there.
CREATE TABLE merged_stories (id INTEGER PRIMARY KEY, story INTEGER NOT NULL);

-- Outdates cached answers when articles are grouped.
ALTER TABLE counters ADD COLUMN groupings INTEGER NOT NULL DEFAULT 0;

-- The feeds, as a JSON array, that each OPML list in FEEDS named when it was last read.
CREATE TABLE feed_lists (url TEXT PRIMARY KEY, feeds TEXT NOT NULL) WITHOUT ROWID;
