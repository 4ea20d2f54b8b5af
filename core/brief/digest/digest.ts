import type { BriefOptions } from "../brief.ts";
import type { Coverage, Desk } from "./desk.ts";
import { rankStories } from "./rank.ts";
import { DEFAULT_STORIES, type DigestRequest } from "./request.ts";
import type { Digest, Story, TopicSection } from "./result.ts";
import { planReading, tellStory } from "./tell.ts";

/**
 * The biggest stories that have news for the reader, and then those on each standing topic: the one
 * way that a digest is made, for the Worker and the CLI.
 *
 * @example
 * const digest = await composeDigest({ stories: 5 }, await feedDesk(sources, {}, modelFor), { modelFor });
 */
export async function composeDigest(
  { stories: count = DEFAULT_STORIES, topics = [] }: DigestRequest,
  desk: Desk,
  options: BriefOptions,
): Promise<Digest> {
  /** By id. A story that turned out to have nothing new is there as `undefined`. */
  const told = new Map<string, Story | undefined>();

  async function tellBiggest(candidates: Coverage[]): Promise<Story[]> {
    const waiting = rankStories(candidates.filter(({ id }) => !told.has(id)));
    const stories: Story[] = [];
    while (stories.length < count && waiting.length > 0) {
      const readings = waiting
        .splice(0, count - stories.length)
        .map((coverage) => planReading(coverage, desk.depth));
      const texts = await desk.load(readings);
      for (const reading of readings) {
        const story = await tellStory(reading, texts, desk.depth.characters, options);
        told.set(reading.coverage.id, story);
        if (story) stories.push(story);
      }
    }
    return stories;
  }

  const stories = await tellBiggest(desk.stories);
  const sections: TopicSection[] = [];
  for (const topic of new Set(topics)) {
    const candidates = await desk.storiesAbout(topic);
    const above = candidates.flatMap(({ id }) => (told.get(id) ? [id] : []));
    sections.push({ topic, stories: await tellBiggest(candidates), above });
  }
  const shown = [...stories, ...sections.flatMap((section) => section.stories)];
  return {
    status: shown.length > 0 ? "ok" : "nothing-new",
    cursor: desk.cursorAfter(shown),
    stories,
    ...(sections.length > 0 && { topics: sections }),
  };
}
