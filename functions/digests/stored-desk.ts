import type { Coverage, Desk, Listing, Reading, Text } from "../../core/brief/digest/desk.ts";
import { storiesOf } from "../../core/brief/digest/layout.ts";
import {
  DEFAULT_STORIES,
  type DigestRequest,
  damagedCursor,
  parseDigestSince,
} from "../../core/brief/digest/request.ts";
import type { Digest } from "../../core/brief/digest/result.ts";
import { findMatches, type ModelFor } from "../../core/brief/find.ts";
import { articleId } from "../../core/brief/hash.ts";
import type { Store } from "../briefs/stored-answer.ts";
import { CURSOR_PREFIX, storedArchive } from "../briefs/stored-archive.ts";
import {
  articlesOfStories,
  biggestStories,
  idOfStory,
  type StoryArticle,
  storiesOfArticles,
  storiesOfIds,
  TODAY,
} from "./story-store.ts";

/** The prefix, the last sequence that the reader was offered, and the ids of the stories that they were shown. */
const CURSOR = {
  prefix: "t1.",
  position: /^[0-9a-z]{1,10}(\.[0-9a-z]{1,10}){0,60}$/,
  stories: 60,
} as const;
/** What fits the Free plan's 10 ms of CPU for ten stories. */
const DEPTH = { articles: 3, characters: 1400 };
/** More stories are ranked than are shown, since some turn out to be copies or to hold nothing new. */
const RANKED_PER_SHOWN = 2;
const LEAST_RANKED = 12;

interface StoredDesk extends Desk {
  /** Has the pages that a digest quotes checked for corrections. */
  noteQuoted(digest: Digest): Promise<unknown>;
}

/** The stories in D1, as a reader who last looked at `since` sees them. `catchUp` groups the articles that have none. */
export async function storedDesk(
  store: Store,
  request: DigestRequest,
  modelFor: ModelFor,
  catchUp: () => Promise<unknown>,
): Promise<StoredDesk> {
  const { position, time } = parseDigestSince(request, CURSOR.prefix);
  if (position !== undefined && !CURSOR.position.test(position)) throw damagedCursor();
  const [last = "0", ...toldIds] = position?.split(".") ?? [];
  // No article's sequence is less than its time.
  const sequence = time ?? (position ? Number.parseInt(last, 36) + 1 : 0);
  const count = Math.max(LEAST_RANKED, RANKED_PER_SHOWN * (request.stories ?? DEFAULT_STORIES));
  const rank = () =>
    Promise.all([biggestStories(store, { sequence, time }, count), storiesOfIds(store, toldIds)]);
  let ranked = await rank();
  // Just after a refresh or an upgrade, the queue may not have come to the latest articles.
  if (ranked[0].waiting !== null) ranked = await catchUp().then(rank);
  const [{ stories, newest, head, waiting }, told] = ranked;
  const isFresh = (article: StoryArticle) =>
    position ? article.row >= sequence : article.time >= (time ?? newest - TODAY);

  async function coveragesOf(wanted: number[]): Promise<Coverage[]> {
    const byStory = new Map(wanted.map((story): [number, Listing[]] => [story, []]));
    for (const article of await articlesOfStories(store, wanted)) {
      byStory.get(article.story)?.push(listingOf(article, isFresh(article)));
    }
    return [...byStory].flatMap(([story, listings]) => {
      // A reader who gives a date is taken to know all that came before it.
      const continuing =
        time === undefined ? told.includes(story) : listings.some(({ fresh }) => !fresh);
      return listings.length > 0 ? [{ id: idOfStory(story), listings, continuing }] : [];
    });
  }

  // To a reader who does not know the story, an edited article is as new as any.
  const whole = storedArchive(store, {});
  const sinceLast = storedArchive(store, position ? { since: CURSOR_PREFIX + last } : request);

  async function load(readings: Reading[]): Promise<Map<number, Text>> {
    const loads = [whole, sinceLast].map(async (archive) => {
      const matches = readings
        .filter(({ coverage }) => coverage.continuing === (archive === sinceLast))
        .flatMap(({ quoted, background }) => [
          ...quoted.map(({ row }) => ({ row, fresh: true })),
          ...background.map(({ row }) => ({ row, fresh: false })),
        ]);
      return matches.length > 0 ? [...(await archive.load(matches, DEPTH.characters))] : [];
    });
    return new Map((await Promise.all(loads)).flat());
  }

  return {
    stories: await coveragesOf(stories),
    depth: DEPTH,
    load,
    async storiesAbout(topic) {
      const { matches } = await findMatches(topic, sinceLast, modelFor);
      const rows = matches.filter(({ fresh }) => fresh).map(({ row }) => row);
      return coveragesOf((await storiesOfArticles(store, rows)).slice(0, count));
    },
    cursorAfter(shown) {
      const ids = [...new Set([...shown.map(({ id }) => id), ...toldIds])].slice(0, CURSOR.stories);
      // It stays before an article that has no story yet, so that no reader misses that one.
      const offered = waiting === null ? head : waiting - 1;
      return CURSOR.prefix + [offered.toString(36), ...ids].join(".");
    },
    noteQuoted(digest) {
      const ids = storiesOf(digest).flatMap(({ sentences, documents }) =>
        sentences.map(({ document }) => documents[document].id),
      );
      return Promise.all([whole.noteQuoted(ids), sinceLast.noteQuoted(ids)]);
    },
  };
}

export function listingOf(article: StoryArticle, fresh: boolean): Listing {
  const { row, feed, key, source, title, url, time, earliest, signature, leadKey } = article;
  const about = { id: articleId(feed, key), source, title, url, time, earliest };
  return { row, feed, ...about, wording: [signature, leadKey], bare: article.bare === 1, fresh };
}
