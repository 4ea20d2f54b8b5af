import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { composeBrief } from "../../../core/brief/brief.ts";
import { feedArchive } from "../../../core/brief/feed-archive.ts";
import { summarize } from "../../../core/index.ts";
import { readDocument } from "../../../core/read/document.ts";
import { readFeed } from "../../../core/read/feed.ts";
import { loadModel } from "../../../node/load-model.ts";

// One small fictional page, feed or text for each kind of fault reported against other tools.
const CASES = readFileSync(new URL("../../cases/input.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const english = await loadModel("en");
const modelFor = async (language) => (language === "en" ? english : undefined);

function briefOf({ feed, q, since }) {
  const request = { q, since };
  const feeds = new Map([["feed", readFeed(feed)]]);
  const archive = feedArchive({ feeds, readPage: async () => {} }, request);
  return composeBrief(request, archive, { modelFor });
}

test.each(CASES)("$id: $why", async (entry) => {
  const { request, expect: wanted } = entry;
  const result = request ? summarize(request, request.html && english) : await briefOf(entry);
  const summary = result.summary.replace(/\s+/g, " ");
  expect(result.status).toBe(wanted.status ?? "ok");
  for (const part of wanted.mustContain ?? []) expect(summary).toContain(part);
  for (const part of wanted.mustNotContain ?? []) expect(summary).not.toContain(part);
  for (const part of wanted.textMustNotContain ?? []) {
    expect(readDocument(request).text).not.toContain(part);
  }
  if (wanted.url) expect(result.sentences[0].url).toBe(wanted.url);
});
