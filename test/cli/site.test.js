import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, watch } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gistwire } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { HEADLINE, newsPage, PARAGRAPHS } from "../support/news-page.js";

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

test("--no-edit keeps the points as they were written", async () => {
  const pointWith = async (...flags) => {
    const folder = folderWith(PAGES);
    await site(folder, "--json", "p.json", "--sentences", "1", "--characters", "80", ...flags);
    return JSON.stringify(JSON.parse(readFileSync(join(folder, "p.json"))).pages["/wall/"].points);
  };
  const sentences = PARAGRAPHS.flatMap((paragraph) => paragraph.split(/(?<=\.) /));
  const isWhole = (point) => sentences.some((sentence) => point.includes(`"${sentence}"`));
  expect([isWhole(await pointWith()), isWhole(await pointWith("--no-edit"))]).toEqual([
    false,
    true,
  ]);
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
    "fixed.html": newsPage(),
  });
  chmodSync(join(folder, "fixed.html"), 0o444);
  const { status, stderr } = await site(folder);
  expect(status).toBe(1);
  expect(stderr).toMatch(/: deep.html: .*too-deeply-nested.*\ngistwire: fixed.html: is read-only/);
  expect(readFileSync(join(folder, "fixed.html"), "utf8")).toBe(newsPage());
  expect(readFileSync(article(folder), "utf8")).toContain("Key points");
});

test("writes through no link, and does not wait on a pipe", async () => {
  const outside = join(folderWith({ "mine.html": newsPage() }), "mine.html");
  const folder = folderWith(PAGES);
  symlinkSync(outside, join(folder, "linked.html"));
  symlinkSync(outside, join(folder, "wall/.index.html.gistwire"));
  execFileSync("mkfifo", [join(folder, "pipe.html")]);
  expect((await site(folder)).stdout).toMatch(/Changed 1 of 3.*1 skipped, symbolic link/s);
  expect(readFileSync(outside, "utf8")).toBe(newsPage());
});

test("does not write the summaries over a page", async () => {
  const folder = folderWith(PAGES);
  expect((await site(folder, "--json", "wall/index.html")).stderr).toContain("is also an input");
  expect(readFileSync(article(folder), "utf8")).toBe(newsPage());
});

test("says when it leaves a site-wide description, and replaces it when asked", async () => {
  const head = '<meta name="description" content="News of the coast">';
  const other = (name, head) => newsPage({ head }).replaceAll(HEADLINE, name);
  const own = other("Own", '<meta name="description" content="Mine">');
  const folder = folderWith({
    "wall/index.html": newsPage({ head }),
    "ferry.html": other("Ferry", head),
    "own.html": own,
  });
  const { stdout } = await site(folder, "--description", "--no-box");
  expect(stdout).toMatch(/Changed 0.*on 2 of the pages: "News of the coast".*--replace-site/s);
  expect((await site(folder, "--replace-site-description", "--no-box")).stdout).not.toContain(
    "Left",
  );
  expect(readFileSync(article(folder), "utf8")).toMatch(/content="[^"]*wall[^"]*" data-gistwire>/);
  expect(readFileSync(join(folder, "own.html"), "utf8")).toBe(own);
});

test("a site large enough for threads gets the same boxes as a small one", async () => {
  const small = folderWith(PAGES);
  const names = Array.from({ length: 600 }, (_, index) => `${index}.html`);
  const large = folderWith(Object.fromEntries(names.map((name) => [name, newsPage()])));
  await Promise.all([site(small), site(large)]);
  const pages = new Set(names.map((name) => readFileSync(join(large, name), "utf8")));
  expect([...pages]).toEqual([readFileSync(article(small), "utf8")]);
});

test("an interrupted run leaves every page whole, and no draft", async () => {
  const names = Array.from({ length: 600 }, (_, index) => `${index}.html`);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, newsPage()])));
  const child = spawn(process.execPath, ["dist/cli.js", "site", folder], { stdio: "ignore" });
  const watcher = watch(folder).once("change", () => child.kill("SIGINT"));
  const [status] = await once(child, "exit").finally(() => watcher.close());
  expect([130, 0]).toContain(status); // It may have finished first.
  expect(readdirSync(folder)).toEqual(names.toSorted());
  for (const name of names) {
    const html = readFileSync(join(folder, name), "utf8");
    expect(html.replace(/<aside.*<\/aside>/, "")).toBe(newsPage());
  }
});

test("refuses a folder with no pages", async () => {
  const { status, stderr } = await site(folderWith({ "post.md": "# Not built" }));
  expect(status).toBe(1);
  expect(stderr).toContain("holds no HTML page");
});
