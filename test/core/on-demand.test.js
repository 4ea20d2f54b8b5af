import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as browser from "../../dist/browser.js";
import { summarize } from "../../dist/index.js";

const text = "The ferry stops on Monday for repairs. Buses will replace it for six weeks.";

test.each([
  ["English text", { text, title: null }],
  [
    "Chinese, which needs the word lists",
    { text: readFileSync("samples/sea-bridge.zh.txt", "utf8") },
  ],
  [
    "Markdown that was read",
    { text, alreadyRead: { markdown: "The *ferry* stops on Monday for repairs." } },
  ],
  ["a teaser, which needs the cutter", { text, length: { characters: 30 } }],
  ["HTML", { html: `<article><p>${text}</article>` }],
])("gistwire/browser summarizes as the library does: %s", async (_, request) => {
  expect(await browser.summarize(request)).toEqual(summarize(request));
});

test("gistwire/browser refuses a bad request with the error class that it exports", async () => {
  await expect(browser.summarize({ text: 1 })).rejects.toBeInstanceOf(browser.GistwireError);
  await expect(browser.summarize({ html: "<nav></nav>" })).rejects.toBeInstanceOf(
    browser.GistwireError,
  );
});
