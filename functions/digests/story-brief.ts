import { type BriefOptions, briefOfMatches } from "../../core/brief/brief.ts";
import { chooseHeadline, headlineOf } from "../../core/brief/digest/headline.ts";
import type { StoredBriefRequest } from "../../core/brief/digest/request.ts";
import type { Brief } from "../../core/brief/result.ts";
import { GistwireError } from "../../core/request/errors.ts";
import type { Store } from "../briefs/stored-answer.ts";
import type { StoredArchive } from "../briefs/stored-archive.ts";
import { listingOf } from "./stored-desk.ts";
import { articlesOfStories, storiesOfIds } from "./story-store.ts";

/** The brief or timeline of a digest's story. Its `query` is one of the story's headlines. */
export async function storyBrief(
  { story = "", ...request }: StoredBriefRequest,
  store: Store,
  archive: StoredArchive,
  options: BriefOptions,
): Promise<Brief> {
  const articles = await articlesOfStories(store, await storiesOfIds(store, [story]));
  if (articles.length === 0) {
    throw new GistwireError("not-found", "story: none has this id, or its articles have expired", {
      field: "story",
    });
  }
  const newestFirst = articles
    .toSorted((a, b) => b.time - a.time)
    .map((article) => listingOf(article, true));
  const headline = chooseHeadline(newestFirst, "", "en", newestFirst[0]);
  const found = archive.matchesOf(articles);
  return briefOfMatches(
    { ...request, q: headline ? headlineOf(headline) : story },
    found,
    archive,
    options,
  );
}
