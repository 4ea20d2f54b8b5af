import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeInBrowser, newPage, PATIENTLY } from "../browser/harness.js";
import { gistwire } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { newsPage, PARAGRAPHS, paragraphsHtml } from "../support/news-page.js";

const LONG = `The wall, ${"which guards the old quay and ".repeat(11)}the harbour, will be rebuilt.`;
const CHINESE = ["周二，议会投票决定重建海堤。", "工程将耗时两年。", "一半资金来自国家防洪基金。"];
const SCREENFULS = '<div data-gistwire-placeholder></div><hr style="margin-bottom: 300vh">';

describeInBrowser("the site command's links", () => {
  test.each([
    [
      "English",
      [PARAGRAPHS[0].replace("Port Ansel", "<em>Port\nAnsel</em>"), LONG, "It re-opens."],
    ],
    ["Chinese", CHINESE],
  ])("lead to their sentences in %s, with scripts off", async (_, sentences) => {
    const cwd = folderWith({
      "wall.html": newsPage({ body: SCREENFULS + paragraphsHtml(sentences) }),
    });
    await gistwire(["site", ".", "--method", "lead"], { cwd });
    const body = readFileSync(join(cwd, "wall.html"));
    const page = await newPage({ javaScriptEnabled: false });
    await page.route("**/*", (route) =>
      route.fulfill({ body, contentType: "text/html; charset=utf-8" }),
    );
    await page.goto("http://localhost/wall.html");

    const links = await page.locator(".gistwire a").all();
    expect(links).toHaveLength(3);
    const target = () => page.evaluate(() => document.querySelector("p:target")?.innerHTML);
    for (const [index, link] of links.entries()) {
      await link.press("Enter");
      await expect.poll(target, PATIENTLY).toBe(sentences[index]);
      await expect
        .poll(() => page.evaluate(() => scrollY / innerHeight), PATIENTLY)
        .toBeGreaterThan(2);
    }
  });
});
