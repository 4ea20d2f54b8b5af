import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeInBrowser, newPage, PATIENTLY } from "../browser/harness.js";
import { gistwire } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { newsPage, PARAGRAPHS, paragraphsHtml } from "../support/news-page.js";

const LONG = `The wall, ${"which guards the old quay and ".repeat(11)}the harbour, will be rebuilt.`;
const CHINESE = ["周二，议会投票决定重建海堤。", "工程将耗时两年。", "一半资金来自国家防洪基金。"];
const NOTED = [
  'The work will cost £620,000<sup><a href="#note">2</a></sup> and take two years.',
  "The harbour will close for <del>nineteen</del> nine weeks in the spring.",
];
const SCREENFULS = '<div data-gistwire-placeholder></div><hr style="margin-bottom: 300vh">';

describeInBrowser("the site command's links", () => {
  test.each([
    [
      "English",
      [PARAGRAPHS[0].replace("Port Ansel", "<em>Port\nAnsel</em>"), LONG, "It re-opens."],
    ],
    ["Chinese", CHINESE],
    ["a page with footnotes", PARAGRAPHS.slice(0, 1).concat(NOTED)],
  ])("lead to their sentences in %s, with scripts off", async (_, sentences) => {
    const { page, links } = await open(sentences, "--method lead");
    expect(links).toHaveLength(3);
    for (const [index, link] of links.entries()) await expectToReach(page, link, sentences[index]);
  });

  test("lead from an edited sentence to the whole one", async () => {
    const { page, links } = await open([LONG, ...PARAGRAPHS], "--method lead --characters 120");
    expect((await links[0].textContent()).length).toBeLessThan(125);
    await expectToReach(page, links[0], LONG);
  });
});

async function open(sentences, flags) {
  const cwd = folderWith({
    "wall.html": newsPage({ body: SCREENFULS + paragraphsHtml(sentences) }),
  });
  await gistwire(["site", ".", ...flags.split(" ")], { cwd });
  const body = readFileSync(join(cwd, "wall.html"));
  const page = await newPage({ javaScriptEnabled: false });
  await page.route("**/*", (route) =>
    route.fulfill({ body, contentType: "text/html; charset=utf-8" }),
  );
  await page.goto("http://localhost/wall.html");

  return { page, links: await page.locator(".gistwire a").all() };
}

async function expectToReach(page, link, paragraph) {
  await link.press("Enter");
  const target = () => page.evaluate(() => document.querySelector("p:target")?.innerHTML);
  await expect.poll(target, PATIENTLY).toBe(paragraph);
  await expect.poll(() => page.evaluate(() => scrollY / innerHeight), PATIENTLY).toBeGreaterThan(2);
}
