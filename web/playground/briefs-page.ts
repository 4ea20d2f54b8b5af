import type { Brief } from "../../core/brief/result.ts";
import { briefList } from "../brief-list.ts";
import { readerTimeZone } from "../dates.ts";
import { type Content, fill, html } from "../dom.ts";
import type { Api } from "./api.ts";
import { curlGet, embedCode, snippet } from "./snippets.ts";
import { button, byId, counted, live, note, timeTaken } from "./widgets.ts";

/** What samples/feed.xml is about. Only local development serves it. */
const SAMPLE_TOPICS = ["ferry strike", "flood barrier", "comet", "图书馆"];

const CURSOR = /^\s*s\d+\./;

const NOTES = {
  "no-topic": "Name a topic to get a brief from this Worker’s feeds.",
  "nothing-new": "Nothing new on this topic. Clear “Since” to see the whole story.",
  "no-match": "No article in this Worker’s feeds is about this topic.",
};

const [topic, since, words, timeline] = ["topic", "since", "brief-words", "timeline"].map(
  byId<HTMLInputElement>,
);

/** Sets up the Briefs tab, and returns the function that brings it up to date. */
export function startBriefs(api: Api) {
  const refresh = live(byId("brief-request"), byId("brief-results"), update, show);

  async function update(signal: AbortSignal) {
    words.ariaValueText = `${words.value} words${timeline.checked ? " a day" : ""}`;
    fill(byId("brief-words-value"), words.ariaValueText);
    if (!topic.value.trim()) return show(note(NOTES["no-topic"]));
    const path = requestPath();
    const answer = await api.get<Brief>(path, signal);
    const brief = answer.result;
    const facts = [html("span", {}, articlesRead(brief)), timeTaken(answer)];
    const content =
      brief.status === "ok" ? [briefList(brief), markAsRead(brief)] : note(NOTES[brief.status]);
    show(content, facts, snippetsFor(path, brief));
  }

  function ask(name: string) {
    topic.value = name;
    forgetCursor();
    refresh();
  }

  function markAsRead({ cursor }: Brief): HTMLElement {
    const advance = () => {
      since.value = cursor;
      since.focus();
      refresh();
    };
    const advice = "Puts this brief’s cursor in “Since”, so only later news returns.";
    return html("footer", {}, button("Mark as read", advance), html("small", {}, advice));
  }

  topic.addEventListener("input", forgetCursor);
  if (api.access === "open") {
    const chips = SAMPLE_TOPICS.map((name) => button(name, () => ask(name)));
    fill(byId("topics"), chips);
    byId("sample-topics").hidden = false;
    topic.value = SAMPLE_TOPICS[0];
  }
  return refresh;
}

/** A cursor says how far one topic was read, whereas a date holds for any. */
function forgetCursor() {
  if (CURSOR.test(since.value)) since.value = "";
}

function requestPath(): string {
  const parameters = new URLSearchParams({ q: topic.value.trim(), words: words.value });
  if (since.value.trim()) parameters.set("since", since.value.trim());
  if (timeline.checked) parameters.set("timeline", "true");
  parameters.set("tz", readerTimeZone());
  return `/v1/brief?${parameters}`;
}

function snippetsFor(path: string, { query }: Brief): Content {
  const from = !CURSOR.test(since.value) && since.value.trim();
  const attributes = { topic: query, since: from, words: words.value, timeline: timeline.checked };
  const effect = from ? "Every reader gets the same." : "It remembers where each reader left off.";
  const advice = `For a site in SITE_HOSTS. ${effect}`;
  return [
    snippet("curl", "No key needed.", curlGet(path)),
    snippet("Embed", advice, embedCode("gistwire-brief", attributes)),
  ];
}

function show(content: Content, facts?: Content, code?: Content) {
  fill(byId("brief"), content);
  fill(byId("brief-facts"), facts);
  fill(byId("brief-code"), code).hidden = !code;
}

function articlesRead({ documents, omitted }: Brief): string {
  return counted(documents.length, "new article") + (omitted ? `, ${omitted} more not read` : "");
}
