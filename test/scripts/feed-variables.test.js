import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { namedFeeds } from "../../functions/env.ts";
import { feedVariables } from "../../scripts/feed-variables.js";

test("a long OPML file reaches the Worker whole, in variables of 5 KB", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gistwire-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const feeds = Array.from({ length: 400 }, (_, site) => `https://site-${site}.example/a,b.xml`);
  const outlines = feeds.map((url) => `<outline xmlUrl="${url}"/>`).join("");
  writeFileSync(join(folder, "list.opml"), `<opml><body>${outlines}</body></opml>`);
  const variables = await feedVariables(["https://news.example/", join(folder, "list.opml")]);
  expect(namedFeeds(variables)).toEqual(["https://news.example/", ...feeds]);
  for (const value of Object.values(variables)) {
    expect(JSON.stringify(value).length).toBeLessThanOrEqual(5000);
  }
});

test.each([
  ["news.example/feed.xml", "FEEDS takes URLs and OPML files; news.example/feed.xml"],
  ["samples/subscriptions.opml", "can follow only URLs"],
])("%s is refused", (entry, message) => expect(feedVariables(entry)).rejects.toThrow(message));
