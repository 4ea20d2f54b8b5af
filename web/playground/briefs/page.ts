import type { Brief } from "../../../core/brief/result.ts";
import { briefList } from "../../brief-list.ts";
import { type Content, fill, html } from "../../dom.ts";
import type { Api } from "../api.ts";
import { curlGet, embedCode, snippet } from "../snippets.ts";
import { button, byId, counted, live, note, timeTaken } from "../widgets.ts";

/** What samples/feed.xml is about. Only local development serves it. */
const SAMPLE_TOPICS = ["ferry strike", "flood barrier", "comet", "图书馆"];

const STATUS_NOTES = {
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
    fill(byId("brief-words-value"), `${words.value} words`);
    if (!topic.value.trim())
      return show(note("Name a topic to get a brief from this Worker’s feeds."));
    const options = { since: since.value.trim(), words: words.value, timeline: timeline.checked };
    const given = Object.entries({ q: topic.value.trim(), ...options }).filter(
      ([, value]) => value,
    );
    const path = `/v1/brief?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
    const answer = await api.brief(path, signal);
    const brief = answer.result;
    const embed = embedCode("gistwire-brief", { topic: brief.query, ...options, since: null });
    show(
      brief.status === "ok"
        ? [briefList(brief), markAsRead(brief)]
        : note(STATUS_NOTES[brief.status]),
      [html("span", {}, articlesRead(brief)), timeTaken(answer)],
      [
        snippet("curl", "No key needed.", curlGet(path)),
        snippet(
          "Embed",
          "For a site in SITE_HOSTS. It remembers where each reader left off.",
          embed,
        ),
      ],
    );
  }

  function markAsRead({ cursor }: Brief): HTMLElement {
    const advance = () => {
      since.value = cursor;
      since.focus();
      refresh();
    };
    const advice = html(
      "small",
      {},
      "Puts this brief’s cursor in “Since”, so only later news returns.",
    );
    return html("footer", {}, button("Mark as read", advance), advice);
  }

  function chooseTopic(name: string) {
    [topic.value, since.value] = [name, ""];
    refresh();
  }

  if (api.access === "open") {
    fill(
      byId("topics"),
      SAMPLE_TOPICS.map((name) => button(name, () => chooseTopic(name))),
    );
    byId("sample-topics").hidden = false;
    topic.value = SAMPLE_TOPICS[0];
  }
  return refresh;
}

function show(content: Content, facts?: Content, code?: Content) {
  fill(byId("brief"), content);
  fill(byId("brief-facts"), facts);
  fill(byId("brief-code"), code).hidden = !code;
}

function articlesRead({ documents, omitted }: Brief): string {
  return counted(documents.length, "new article") + (omitted ? `, ${omitted} more not read` : "");
}
