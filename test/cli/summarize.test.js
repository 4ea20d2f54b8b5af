import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { gistwire } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { HEADLINE, newsPage, PARAGRAPHS } from "../support/news-page.js";

const text = PARAGRAPHS.join("\n\n");
const cwd = folderWith({
  "wall.txt": text,
  "wall.html": newsPage(),
  "empty.txt": "\n",
  "menu.html": newsPage({ body: "" }),
  "feed.xml": '<?xml version="1.0"?><rss><channel><title>The Courier</title></channel></rss>',
  "feed.json": '{"version": "https://jsonfeed.org/version/1.1", "items": []}',
  "dated.jsonl": `{"text":"One."}\n{"text":"Two.","date":"01/02/2027"}`,
  "request.json": JSON.stringify({ text, method: "lead", length: { sentences: 2 } }),
});
const summarize = (flags, input) =>
  gistwire(["summarize", ...flags.split(" ").filter(Boolean)], { cwd, input });
const resultOf = async (flags, input) =>
  JSON.parse((await summarize(`${flags} --json`, input)).stdout);

test("summarizes a file, or standard input in any format", async () => {
  const flags = "--method lead --sentences 1";
  const expected = { status: 0, stdout: `${PARAGRAPHS[0]}\n`, stderr: "" };
  expect(await summarize(`wall.txt ${flags}`)).toEqual(expected);
  for (const input of [
    text,
    newsPage(),
    `# Wall\n${text}`,
    `${JSON.stringify({ text })}\n`.repeat(2),
  ]) {
    expect(await summarize(flags, input)).toEqual(expected);
  }
});

test("prints the whole result, from the shipped model", async () => {
  const { documents, sentences, model } = await resultOf("wall.html");
  expect(documents).toMatchObject([{ id: "wall.html", title: HEADLINE, text }]);
  expect(sentences).toHaveLength(3);
  expect(model).toMatch(/^en-/);
});

test("takes a request file's options, unless flags override them", async () => {
  expect(await resultOf("request.json")).toMatchObject({
    method: "lead",
    sentences: { length: 2 },
  });
  expect((await resultOf("request.json --sentences 4")).sentences).toHaveLength(4);
});

test("holds to several lengths at once", async () => {
  expect((await resultOf("wall.txt --sentences 1 --characters 900")).sentences).toHaveLength(1);
  const { summary } = await resultOf("wall.txt --characters 200 --sentences 5");
  expect(summary.length).toBeLessThanOrEqual(200);
});

test("--no-edit gives whole sentences, and overrides a request file", async () => {
  const flags = "--sentences 1 --characters 80";
  expect((await resultOf(`wall.txt ${flags}`)).sentences[0].edited).toBeDefined();
  const request = JSON.stringify({ text, edit: true });
  const { summary, sentences } = await resultOf(`--no-edit --format json ${flags}`, request);
  expect(sentences[0].edited).toBeUndefined();
  expect(summary).toBe(sentences[0].text);
  const verbatim = JSON.stringify({ text, edit: false });
  expect((await resultOf(`--format json ${flags}`, verbatim)).summary).toBe(summary);
});

test("colour codes leave nothing behind", async () => {
  const { stdout } = await summarize("", "The wall is \u001b[1;32mrebuilt\u001b[0m now.");
  expect(stdout).toBe("The wall is rebuilt now.\n");
});

test("a page's control characters do not reach the terminal", async () => {
  const page = `<p>The wall &#27;[2Jwill be \u009b31mrebuilt&#7; in the spring.</p>`;
  for (const flags of ["", "--explain", "--json"]) {
    const { stdout } = await summarize(flags, page);
    expect(stdout).toContain("spring");
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  }
  expect((await summarize("\u001b[2J.txt")).stderr).toMatch(/^gistwire: \[2J.txt: no such file/);
});

test("says only what is new, after an article or an earlier result", async () => {
  const repeat = await summarize("wall.txt --already-read wall.html");
  expect(repeat).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("nothing is new"),
  });
  const earlier = await resultOf("wall.txt");
  const later = await resultOf("wall.txt --already-read -", JSON.stringify(earlier));
  expect(later.status).toBe("ok");
  for (const sentence of later.sentences) expect(earlier.summary).not.toContain(sentence.text);
});

test("explains each sentence", async () => {
  const { stdout } = await summarize("wall.txt --explain");
  expect(stdout.match(/^\* /gm)).toHaveLength(3);
});

test("fetches URLs, and reports one that fails beside the rest", async () => {
  const server = createServer(({ url }, response) => {
    response
      .writeHead(url === "/wall" ? 200 : 404, { "content-type": "text/html" })
      .end(newsPage());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const { documents, errors } = await resultOf(`${origin}/wall ${origin}/gone`);
  expect(documents[0]).toMatchObject({ title: HEADLINE, url: `${origin}/wall` });
  expect(errors).toMatchObject([{ document: 1, code: "fetch-status" }]);
});

test("reports a file with no article beside the summary of the rest", async () => {
  const { status, stdout, stderr } = await summarize("menu.html wall.txt");
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("wall") });
  expect(stderr).toMatch(/^gistwire: skipped menu.html: no article/);
});

test.each([
  ["feed.xml", "feed.xml: this is a feed, not an article; a feed goes to `gistwire brief"],
  ["feed.json", "feed.json: this is a feed, not an article; a feed goes to `gistwire brief"],
  ["missing.txt", "missing.txt: no such file"],
  ["empty.txt", "empty.txt: there is no text"],
  ["menu.html", "menu.html: no article"],
  ["dated.jsonl", 'dated.jsonl, line 2: date: "01/02/2027" could be'],
  ["wall.txt --sentences 0", "--sentences: "],
  ["wall.txt --words many", "Give a number"],
  ["wall.txt wall.html --title Wall", "--title: belongs to a single document"],
  ["wall.txt --encoding klingon", "klingon is not supported"],
  ["wall.txt --model wall.txt", "model-corrupt"],
])("refuses %s in one line", async (flags, message) => {
  const { status, stdout, stderr } = await summarize(flags);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(message)]);
});
