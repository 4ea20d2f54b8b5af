import { DIGEST_WORDS, storiesOf } from "../../core/brief/digest/layout.ts";
import type { Digest, Story } from "../../core/brief/digest/result.ts";
import type { Brief } from "../../core/brief/result.ts";
import { briefList } from "../brief-list.ts";
import { readerTimeZone } from "../dates.ts";
import { type Content, fill, html } from "../dom.ts";
import { storyList, TIMELINE_WORDS } from "../story-list.ts";
import type { Api } from "./api.ts";
import { curlGet, embedCode, snippet } from "./snippets.ts";
import { button, byId, counted, live, timeTaken } from "./widgets.ts";

/** Readers of the sample feeds, by when they last looked. Only local development serves those. */
const SAMPLE_READERS = { "First visit": "", "Last read on Wednesday": "2026-12-17T00:00Z" };

const WORDS = { ...DIGEST_WORDS, ...TIMELINE_WORDS };

const [count, topics, since] = ["digest-stories", "digest-topics", "digest-since"].map(
  byId<HTMLInputElement>,
);

/** Sets up the Digest tab, and returns the function that brings it up to date. */
export function startDigest(api: Api) {
  const refresh = live(byId("digest-request"), byId("digest-results"), update, show);

  async function update(signal: AbortSignal) {
    count.ariaValueText = count.value === "1" ? "1 story" : `${count.value} stories`;
    fill(byId("digest-stories-value"), count.ariaValueText);
    const path = requestPath();
    const answer = await api.get<Digest>(path, signal);
    const articles = storiesOf(answer.result).flatMap(({ documents }) => documents);
    const sources = new Set(articles.map(({ source }) => source));
    const size = `${counted(articles.length, "article")} from ${counted(sources.size, "feed")}`;
    const loadTimeline = async ({ id }: Story) => {
      const parameters = new URLSearchParams({ story: id, timeline: "true", tz: readerTimeZone() });
      return briefList((await api.get<Brief>(`/v1/brief?${parameters}`, signal)).result);
    };
    const list = storyList(answer.result, { words: WORDS, loadTimeline });
    show(list, [html("span", {}, size), timeTaken(answer)], snippetsFor(path));
  }

  if (api.access === "open") {
    const chips = Object.entries(SAMPLE_READERS).map(([name, date]) =>
      button(name, () => {
        since.value = date;
        refresh();
      }),
    );
    fill(byId("readers"), chips);
    byId("sample-readers").hidden = false;
  }
  return refresh;
}

function requestPath(): string {
  const parameters = new URLSearchParams({ stories: count.value });
  for (const topic of topics.value.split(",")) {
    if (topic.trim()) parameters.append("topic", topic.trim());
  }
  if (since.value.trim()) {
    parameters.set("since", since.value.trim());
    parameters.set("tz", readerTimeZone());
  }
  return `/v1/digest?${parameters}`;
}

function snippetsFor(path: string): Content {
  const attributes = {
    stories: count.value,
    topics: topics.value.trim(),
    since: since.value.trim(),
  };
  return [
    snippet("curl", "No key needed. Add format=html for an e-mail, or format=atom.", curlGet(path)),
    snippet("Embed", "For a site in SITE_HOSTS.", embedCode("gistwire-digest", attributes)),
  ];
}

function show(content: Content, facts?: Content, code?: Content) {
  fill(byId("stories"), content);
  fill(byId("digest-facts"), facts);
  fill(byId("digest-code"), code).hidden = !code;
}
