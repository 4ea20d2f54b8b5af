import { creditsOf, type DIGEST_WORDS, sectionsOfDigest } from "../core/brief/digest/layout.ts";
import type { Digest, Story } from "../core/brief/digest/result.ts";
import { link } from "./brief-list.ts";
import { type Content, fill, html } from "./dom.ts";

export const TIMELINE_WORDS = { timeline: "Timeline", failed: "That did not load. Try again." };

interface StoryListOptions {
  words: typeof DIGEST_WORDS & typeof TIMELINE_WORDS;
  loadTimeline(story: Story): Promise<Content>;
}

/** A digest's sections and stories, each story with its sources and a timeline that opens in place. */
export function storyList(digest: Digest, options: StoryListOptions): Content {
  return sectionsOfDigest(digest, options.words).map(({ heading, stories, note }) => [
    heading && html("h3", { part: "topic", dir: "auto" }, heading),
    stories.length > 0 &&
      html(
        "ol",
        { part: "stories" },
        stories.map((story) => storyItem(story, heading ? "h4" : "h3", options)),
      ),
    note && html("p", { part: "note", dir: "auto" }, note),
  ]);
}

function storyItem(story: Story, tag: "h3" | "h4", options: StoryListOptions): HTMLElement {
  const { words } = options;
  const { links, more } = creditsOf(story, words);
  const credits = [...links.map(({ name, url }) => link(name, url)), more].filter(Boolean);
  const inItsLanguage = { lang: story.language, dir: "auto" };
  return html(
    "li",
    { part: "story" },
    story.continuing && html("small", { part: "continuing" }, words.continuing),
    html(tag, { part: "headline", ...inItsLanguage }, link(story.title, story.documents[0].url)),
    html("p", { part: "point summary", ...inItsLanguage }, story.summary),
    html(
      "cite",
      { part: "source" },
      credits.map((credit, index) => [index > 0 && " · ", credit]),
    ),
    story.documents.length > 1 && timelineOf(story, options),
  );
}

/** It loads when it is opened, and again at the next opening if that failed. */
function timelineOf(story: Story, { words, loadTimeline }: StoryListOptions): HTMLElement {
  const content = html("div", { "aria-live": "polite" });
  let isLoaded = false;
  async function ontoggle() {
    if (isLoaded || !details.open) return;
    const timeline = await loadTimeline(story).catch(() => null);
    isLoaded = timeline !== null;
    fill(content, timeline ?? html("p", { part: "note" }, words.failed));
  }
  const details = html(
    "details",
    { part: "more", ontoggle },
    html("summary", {}, words.timeline),
    content,
  );
  return details;
}
