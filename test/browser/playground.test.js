import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { METHOD_NAMES } from "../../core/request/request.ts";
import { refreshFeeds, serveSampleFeed } from "../../scripts/sample-feed.js";
import { CHESS, FIRE } from "../support/feeds.js";
import { startWorker } from "../worker/harness.js";
import { describeInBrowser, MARKUP, PHONE, scrollsSideways } from "./harness.js";
import { openPlayground } from "./playground.js";

const SAMPLE = readFileSync("samples/flood-wall.txt", "utf8");
const FRENCH = `Le conseil municipal a voté mardi la construction d'une digue le long de la rivière.
Les travaux vont durer deux ans et coûter dix-huit millions d'euros à la ville.`;

const textsOf = ({ sentences }) => sentences.map((it) => (it.edited ?? it).text);

async function runInShell(command) {
  return JSON.parse((await promisify(execFile)("sh", ["-c", command])).stdout);
}

describeInBrowser("the playground", () => {
  let worker;
  let feed;
  const open = (options, hash = "") => openPlayground(`${worker.origin}/${hash}`, options);

  beforeAll(async () => {
    feed = await serveSampleFeed();
    worker = await startWorker({ vars: { FEEDS: feed.url }, database: true });
    await refreshFeeds(worker.origin);
  });
  afterAll(() => Promise.all([feed?.close(), worker?.close()]));

  test("opens with a sample summarized, marked, explained, mapped and timed", async () => {
    const { page, summary, text, texts } = await open();
    expect(await summary()).toHaveLength(3);
    expect(await texts("#source mark")).toHaveLength(3);
    expect((await texts("#source p")).join("\n\n")).toBe(SAMPLE.trim());
    expect(await text(".why")).toContain("most likely to be in a person’s summary");
    const sentences = await texts("#source [data-sentence]");
    expect((await texts("#map .dot title")).sort()).toEqual(sentences.sort());
    expect(await page.locator("#map .spokes").count()).toBeGreaterThan(1);
    expect(await text("#facts")).toMatch(/\d ms round trip/);
    expect(page.problems).toEqual([]);
  });

  test("every sample gives a summary, and every method gives its reasons in words", async () => {
    const { field, press, settle, summary, text } = await open();
    for (const sample of ["中文", "Three reports", "With a query", "Only what’s new"]) {
      await press(sample);
      expect((await summary()).length).toBeGreaterThan(1);
    }
    for (const method of METHOD_NAMES) {
      await field("Method").selectOption(method).then(settle);
      // A part of the score that has no phrase would be shown as "name: value".
      expect(await text(".why")).toMatch(/^[^:]+$/);
    }
  });

  test("follows the length, the query and what was already read", async () => {
    const { page, fill, summary, text, texts } = await open();
    await fill("Length", "1");
    expect(await summary()).toHaveLength(1);
    await fill("Query", "library archive");
    expect(await text("#summary")).toMatch(/The public library.*best match for the query/);
    expect(await texts("#map .query")).toEqual(["query"]);
    await fill("Query", "volcano eruption");
    expect(await text("#summary")).toBe("No sentence is about this query.");
    await fill("Query", "");
    await fill("Already read", SAMPLE);
    expect(await text("#summary")).toMatch(/^Nothing new/);
    await page.locator("#source .ruled-out").nth(1).click();
    expect(await text("#inspector h3")).toBe("Sentence 2: ruled out");
    expect(await texts("#inspector li")).toEqual(["Says what you have already read"]);
  });

  test("says when a sentence is there for its neighbour's sake", async () => {
    const { field, fill, texts } = await open();
    const quotation = `The mayor said: "The granary is lost to us. We will build it again."`;
    await field("Method").selectOption("lead");
    await fill("Article text", `${quotation}\n\n${FIRE.text}`);
    expect((await texts(".why"))[1]).toContain("cannot be read without it");
  });

  test("takes several pasted articles, and lets one be removed", async () => {
    const { fill, press, text, texts } = await open();
    await press("Your own text");
    expect(await text("#summary")).toBe("Paste an article to see its summary.");
    await fill("Article text", FIRE.text);
    await press("+ Add an article");
    await fill("Article text", CHESS.text);
    expect(await texts("#source article")).toHaveLength(2);
    await press("Remove");
    expect((await texts("#source p")).join("\n")).toBe(FIRE.text);
  });

  test("compares the methods, with a refusal in its own column", async () => {
    const { page, fill, press } = await open();
    const column = (name) => page.getByRole("region", { name, exact: true });
    await press("Compare methods", "tab");
    for (const method of METHOD_NAMES) {
      const answer = await worker.post("/v1/summarize", { text: SAMPLE, method });
      const shown = await column(method).locator("li p").allTextContents();
      expect(shown).toEqual(textsOf(await answer.json()));
    }
    await fill("Article text", FRENCH);
    expect(await column("lsa-kmeans").textContent()).toContain("needs an LSA model");
    expect(await column("lead").locator("li").count()).toBe(2);
  });

  test("keeps markup as text, in the page and in a curl command that gives the same", async () => {
    const { page, fill, press, summary, texts } = await open();
    const lead = `The granary's sign read ${MARKUP} and $(echo changed) \`echo too\` on Monday.`;
    await fill("Article text", `${lead}\n\nJSON\n\n${FIRE.text}`);
    await fill("Headline", MARKUP);
    await fill("Query", `granary sign "><b>`);
    await press("Compare methods", "tab");
    expect(await summary()).toContain(lead);
    expect(await page.locator("main img, main b:not(.time b)").count()).toBe(0);
    const [curl, embed] = await texts("#code pre");
    expect(textsOf(await runInShell(curl))).toEqual(await summary());
    expect(embed).toContain('sentences="3" query="granary sign &quot;&gt;&lt;b&gt;">');
    expect(page.problems).toEqual([]);
  });

  test("copies a snippet", async () => {
    const { page, press, text } = await open({
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await press("Code", "tab");
    await page.getByRole("region", { name: "curl" }).getByRole("button").click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await text("#code pre"));
  });

  test("works by keyboard", async () => {
    const { page, field, settle, summary, text, texts } = await open();
    await field("Length").press("ArrowRight").then(settle);
    expect(await summary()).toHaveLength(4);
    await page.locator(".points button").last().press("Enter");
    expect(await text("#source .current")).toBe((await summary()).at(-1));
    await page.getByRole("button", { name: "Next sentence" }).press("Enter");
    expect(await text("#inspector blockquote")).not.toBe((await summary()).at(-1));
    expect(await text("#map .current title")).toBe(await text("#inspector blockquote"));
    await page.getByRole("tab", { name: "Summarize" }).press("ArrowRight");
    expect(await texts("[role=tab][aria-selected=true]:focus")).toEqual(["Briefs"]);
  });

  test("shows a timeline, a brief, and nothing new once it is marked as read", async () => {
    const { field, fill, press, settle, text, texts } = await open({}, "#briefs");
    expect(await texts("#brief time")).toEqual(["Dec 14, 2026", "Dec 16, 2026", "Dec 18, 2026"]);
    await field("Show as a timeline").uncheck().then(settle);
    await fill("Since", "2026-12-17");
    await fill("Topic", "ferry's strike");
    expect(await texts("#brief cite")).toEqual([
      expect.stringMatching(/ · The Marrow Bay Courier \(fiction\) · Dec 18, 2026$/),
    ]);
    const { summary } = await runInShell(await text("#brief-code pre"));
    expect(await text("#brief li")).toContain(summary);
    await press("Mark as read");
    expect(await text("#brief")).toMatch(/^Nothing new/);
    await fill("Topic", "comet");
    expect(await text("#brief li")).toContain("comet");
  });

  test("says that a timeline's length is for each day, and keeps Since in the embed", async () => {
    const { fill, text, texts } = await open({}, "#briefs");
    await fill("Length", "50");
    await fill("Since", "2026-12-16");
    expect(await text("#brief-words-value")).toBe("50 words a day");
    expect((await texts("#brief-code pre"))[1]).toContain('since="2026-12-16" words="50" timeline');
  });

  test("a click on any dot of the map picks its own sentence", async () => {
    const { page, press, text } = await open();
    await press("Three reports");
    const dots = await page.locator("#map .dot").all();
    expect(dots.length).toBeGreaterThan(20);
    for (const dot of dots) {
      await dot.click({ timeout: 5000 });
      expect(await text("#inspector blockquote")).toBe(await dot.locator("title").textContent());
    }
  });

  test("never says that the chosen score higher than a sentence that outscores one", async () => {
    const { page, field, press, settle, text } = await open();
    await press("Three reports");
    await field("Method").selectOption("svm-mmr").then(settle);
    const verdicts = [];
    for (const sentence of await page.locator("#source [data-sentence]:not(.ruled-out)").all()) {
      await sentence.dispatchEvent("click");
      const said = await text("#inspector");
      verdicts.push({ said, score: Number(/Score (\S+)$/.exec(said)[1]) });
    }
    const scoresOf = (pattern) =>
      verdicts.filter((it) => pattern.test(it.said)).map((it) => it.score);
    const lowestChosen = Math.min(...scoresOf(/\d: chosen(?!.*without it)/s));
    expect(Math.max(...scoresOf(/chosen sentences score higher/))).toBeLessThanOrEqual(
      lowestChosen,
    );
    expect(Math.min(...scoresOf(/Scores higher than a chosen/))).toBeGreaterThanOrEqual(
      lowestChosen,
    );
  });

  test("says that it is waiting for a Worker that hangs, and then gives up", async () => {
    const { page, field, settle, summary, texts } = await open();
    await page.clock.install();
    await page.route("**/v1/**", () => {});
    const sent = page.waitForRequest("**/v1/**");
    await field("Length").fill("1");
    await sent;
    await page.clock.runFor(3000);
    expect(await texts(".waiting")).toEqual(["Still waiting for an answer…"]);
    await page.clock.runFor(15_000).then(settle);
    expect(await texts("[role=alert]")).toEqual(["The Worker gave no answer in 15 seconds."]);
    expect(await summary()).toEqual([]);
  });

  test("says so when the Worker cannot be reached, and recovers", async () => {
    const { page, fill, summary, texts } = await open();
    await page.route("**/v1/**", (route) => route.abort(), { times: 1 });
    await fill("Length", "1");
    expect(await texts("[role=alert]")).toEqual(["The Worker cannot be reached."]);
    await fill("Length", "2");
    expect(await summary()).toHaveLength(2);
  });

  test("fits a phone in every view, and follows the dark theme", async () => {
    const { page, press } = await open({ ...PHONE, colorScheme: "dark" });
    for (const tab of ["Source and map", "Compare methods", "Code", "Briefs"]) {
      await press(tab, "tab");
      expect(await scrollsSideways(page), tab).toBe(false);
    }
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(Math.max(...background.match(/\d+/g).map(Number))).toBeLessThan(50);
  });
});
