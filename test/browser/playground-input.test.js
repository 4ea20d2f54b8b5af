import { afterAll, beforeAll, expect, test } from "vitest";
import { CAUSE, CHESS, FIRE } from "../support/feeds.js";
import { HEADLINE, newsPage, PARAGRAPHS } from "../support/news-page.js";
import { startWorker } from "../worker/harness.js";
import { describeInBrowser } from "./harness.js";
import { openPlayground } from "./playground.js";

const MARKDOWN = `# ${HEADLINE}\n\n${PARAGRAPHS.join("\n\n")}`.replace("council", "[$&](/c)");

describeInBrowser("what is pasted into the playground", () => {
  let worker;
  const open = () => openPlayground(worker.origin);
  beforeAll(async () => {
    const outbound = () => new Response(newsPage(), { headers: { "content-type": "text/html" } });
    worker = await startWorker({ vars: { ALLOWED_HOSTS: "news.example" }, outbound });
  });
  afterAll(() => worker?.close());

  test.each([
    ["HTML", newsPage()],
    ["Markdown", MARKDOWN],
    ["a URL", " https://news.example/wall\n"],
  ])("%s gives the article's summary, marked in its text", async (_, content) => {
    const { fill, summary, text, texts } = await open();
    await fill("Article text", content);
    expect((await summary())[0]).toBe(PARAGRAPHS[0]);
    expect(await text("#source mark")).toBe(PARAGRAPHS[0]);
    expect((await texts("#source p")).slice(-PARAGRAPHS.length)).toEqual(PARAGRAPHS);
    expect(await text(".points cite")).toContain(HEADLINE);
  });

  test("a URL that cannot be fetched is named beside the summary of the rest", async () => {
    const { fill, press, summary, text } = await open();
    await press("+ Add an article");
    await fill("Article text", "https://unlisted.example/");
    expect(await text("[role=alert]")).toMatch(/^Article 2 was left out: .*ALLOWED_HOSTS/);
    expect(await summary()).toHaveLength(3);
  });

  test("outlasts samples, other pastes and a reload", async () => {
    const { page, field, fill, press, settle } = await open();
    const pasted = () => field("Article text").inputValue();
    await fill("Article text", FIRE.text);
    await press("Your own text");
    expect(await pasted()).toBe(FIRE.text);
    await press("One article");
    await fill("Article text", CHESS.text);
    await page.reload().then(settle);
    expect(await pasted()).toBe(CHESS.text);
    await press("Your own text");
    expect(await pasted()).toBe(FIRE.text);
  });

  test("can be marked as read, and each sentence names its source and date", async () => {
    const { field, fill, press, settle, texts } = await open();
    await fill("Article text", FIRE.text);
    await field("Mark as read").check().then(settle);
    await press("+ Add an article");
    await fill("Article text", `${FIRE.text}\n${CAUSE.text}`);
    await fill("Headline", CAUSE.title);
    await fill("Date", "2026-03-03");
    for (const chosen of await texts("#source mark")) expect(CAUSE.text).toContain(chosen);
    expect(await texts(".points cite")).toEqual(Array(3).fill(`${CAUSE.title} · Mar 3, 2026`));
  });

  test("shows what an edit cut, unless editing is off", async () => {
    const { field, fill, settle, summary, text, texts } = await open();
    await fill("Article text", PARAGRAPHS.join("\n\n"));
    await field("Unit of length").selectOption("characters");
    await fill("Length", "80");
    expect(await text(".edit")).toBe(`Edited from: ${PARAGRAPHS[0]}`);
    const cut = await text("#source mark del");
    expect((await summary())[0]).not.toContain(cut);
    await field("Shorten sentences").uncheck().then(settle);
    expect(await texts("del")).toEqual([]);
  });
});
