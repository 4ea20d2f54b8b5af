// A request to each route that takes anything, by the route's id. The story is fiction.
import type { Summary } from "../../core/request/result.ts";

interface Example {
  query?: string;
  body?: object;
  answer?: object;
}

const LEAD = "The ferry strike ended on Friday after crews voted for a new pay deal.";
const text = `${LEAD} Boats will run again from Monday. The strike had lasted nine days.`;

const summary: Summary = {
  status: "ok",
  summary: LEAD,
  sentences: [{ text: LEAD, document: 0, start: 0, end: LEAD.length, score: 0.83, rank: 1 }],
  documents: [{ id: null, title: null, date: null, url: null }],
  keywords: ["ferry strike"],
  language: "en",
  method: "auto",
  model: null,
};

export const EXAMPLES: Record<string, Example | undefined> = {
  removeArticle: { query: "url=https://news.example/retracted" },
  summarize: { body: { text, length: { sentences: 1 } }, answer: summary },
  summarizeBatch: { body: { requests: [{ text }, { html: `<p>${LEAD}</p>` }] } },
  summarizeSitePage: { query: "url=https://news.example/ferry&sentences=2" },
  brief: { query: "q=ferry+strike&since=3d" },
  digest: { query: "stories=5&topic=ferry" },
  digestOfSources: { body: { feeds: ["https://news.example/subscriptions.opml"], stories: 5 } },
  briefFromFeeds: { body: { q: "ferry strike", feeds: ["https://news.example/feed.xml"] } },
};
