// What every rendering of a digest shows, whatever its markup.
import { dayOf } from "../days.ts";
import type { BriefDocument } from "../result.ts";
import type { Digest, Story } from "./result.ts";

export const DIGEST_TITLE = "News digest";

export const DIGEST_WORDS = {
  continuing: "Continuing",
  nothingNew: "Nothing new.",
  above: "See above",
  more: "{count} more",
};

const MOST_CREDITS = 6;

export interface Section {
  /** The biggest stories have none. */
  heading?: string;
  stories: Story[];
  /** For a topic: where its other stories are, or that it has none. */
  note?: string;
}

export function sectionsOfDigest(digest: Digest, words = DIGEST_WORDS): Section[] {
  if (digest.status !== "ok") return [{ stories: [], note: words.nothingNew }];
  const titles = new Map(storiesOf(digest).map(({ id, title }) => [id, title]));
  const topics = (digest.topics ?? []).map(({ topic, stories, above }) => {
    const pointer = `${words.above}: ${above.map((id) => titles.get(id)).join("; ")}`;
    const emptiness = stories.length === 0 ? words.nothingNew : undefined;
    return { heading: topic, stories, note: above.length > 0 ? pointer : emptiness };
  });
  return [{ stories: digest.stories }, ...topics];
}

export function storiesOf({ stories, topics = [] }: Digest): Story[] {
  return [...stories, ...topics.flatMap((section) => section.stories)];
}

/** The articles to link to: all that are quoted, and then one of each other source while there is room. */
export function creditsOf({ documents, sentences }: Story, words = DIGEST_WORDS) {
  const credits = new Set([documents[0], ...sentences.map(({ document }) => documents[document])]);
  for (const document of documents) {
    if (credits.size >= MOST_CREDITS) break;
    if (![...credits].some(({ source }) => source === document.source)) credits.add(document);
  }
  const links = [...credits].map(({ source, url }) => ({ name: source ?? "Source", url }));
  const others = documents.length - links.length;
  return {
    links,
    more: others > 0 ? words.more.replace("{count}", `${others}`) : "",
  };
}

/** When the latest of these was published, or 0. */
export function latestTime(documents: BriefDocument[]): number {
  return documents.reduce((latest, { date }) => Math.max(latest, date ? Date.parse(date) : 0), 0);
}

/** Such as "News digest, 2027-01-31", by the latest article, so that the same news gives the same page. */
export function titleOf(digest: Digest, zone?: string): string {
  const time = latestTime(storiesOf(digest).flatMap(({ documents }) => documents));
  return time > 0 ? `${DIGEST_TITLE}, ${dayOf(time, zone)}` : DIGEST_TITLE;
}
