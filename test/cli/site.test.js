import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gistwire } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { HEADLINE, newsPage } from "../support/news-page.js";

const PAGES = { "wall/index.html": newsPage(), "404.html": newsPage({ body: "" }), "a.css": "" };
const site = (cwd, ...flags) => gistwire(["site", ".", ...flags], { cwd });
const article = (folder) => join(folder, "wall/index.html");

test("writes boxes and summaries, says so, and changes nothing the second time", async () => {
  const folder = folderWith(PAGES);
  chmodSync(article(folder), 0o640);
  const flags = ["--json", "data/points.json", "--heading", "en=In short", "--sentences", "2"];
  const { status, stdout } = await site(folder, ...flags);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Changed 1 of 2 pages.*1 skipped, no article.*1 summarized/s);
  expect(readFileSync(article(folder), "utf8")).toContain("<h2>In short</h2>");
  expect(JSON.parse(readFileSync(join(folder, "data/points.json")))).toEqual({
    version: 1,
    pages: {
      "/wall/": expect.objectContaining({
        title: HEADLINE,
        points: [expect.anything(), expect.anything()],
      }),
    },
  });
  const written = statSync(article(folder));
  expect(written.mode & 0o777).toBe(0o640);
  expect((await site(folder, ...flags)).stdout).toContain("Changed 0 of 2 pages");
  expect(statSync(article(folder)).mtimeMs).toBe(written.mtimeMs);
});

test("a dry run writes nothing", async () => {
  const folder = folderWith(PAGES);
  const { stdout } = await site(folder, "--dry-run", "--json", "points.json");
  expect(stdout).toMatch(/index.html: summarized\nDry run: would change 1 of 2/);
  expect(readFileSync(article(folder), "utf8")).toBe(newsPage());
  expect(readdirSync(folder)).not.toContain("points.json");
});

test("a page that cannot be read or written stays whole, and the rest are done", async () => {
  const folder = folderWith({
    ...PAGES,
    "deep.html": "<div>".repeat(600),
    "stuck.html": newsPage(),
  });
  mkdirSync(join(folder, ".stuck.html.gistwire"));
  const { status, stderr } = await site(folder);
  expect(status).toBe(1);
  expect(stderr).toMatch(/deep.html: .*too-deeply-nested.*\n.*stuck.html: /);
  expect(readFileSync(join(folder, "stuck.html"), "utf8")).toBe(newsPage());
  expect(readFileSync(article(folder), "utf8")).toContain("Key points");
});

test("uses up the draft that a killed run left", async () => {
  const folder = folderWith({ ...PAGES, "wall/.index.html.gistwire": "<!doct" });
  await site(folder);
  expect(readdirSync(join(folder, "wall"))).toEqual(["index.html"]);
});

test("refuses a folder with no pages", async () => {
  const { status, stderr } = await site(folderWith({ "post.md": "# Not built" }));
  expect(status).toBe(1);
  expect(stderr).toContain("holds no HTML page");
});
