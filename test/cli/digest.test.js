import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { gistwire } from "../support/cli.js";
import { CAUSE, CHESS, FIRE, rss } from "../support/feeds.js";

const SAMPLES = "samples/subscriptions.opml";
let cwd;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "gistwire-"));
  return () => rmSync(cwd, { recursive: true });
});
const write = (name, content) => writeFileSync(join(cwd, name), content);
const read = (name) => readFileSync(join(cwd, name), "utf8");
const run = (line) => gistwire(line.split(" "), { cwd });
const opml = (...addresses) =>
  `<opml version="1.0"><body><outline text="A"><outline text="B">${addresses
    .map((address) => `<outline xmlUrl="${address}"/>`)
    .join("")}</outline></outline></body></opml>`;

test("the samples give a digest, the biggest story first", async () => {
  const { stdout, stderr } = await gistwire(["digest", "--feed", SAMPLES, "--stories", "2"]);
  expect(stdout).toMatch(/^News digest, 2026-12-18\n\n1\. .*ferr.*\n\n2\. [^\n]*Storm Greta/is);
  expect(stdout).toContain("- The Eldwick Ledger (fiction): https://ledger.example/");
  expect(stdout).not.toContain("\n3. ");
  expect(stderr).toBe("");
});

test("one state file serves a digest and a brief, morning after morning", async () => {
  const morning = async () => [
    (await run("digest --feed feed.xml --state new/state.json")).stdout,
    (await run("brief granary --feed feed.xml --state new/state.json")).stdout,
  ];
  write("feed.xml", rss([FIRE]));
  for (const output of await morning()) expect(output).toContain("400 people");
  expect(await morning()).toEqual(["Nothing new.\n", "Nothing new on this topic.\n"]);
  write("feed.xml", rss([CAUSE, FIRE]));
  const outputs = await morning();
  expect(outputs[0]).toContain(`1. Continuing: ${CAUSE.title}`);
  for (const output of outputs) expect(output).toMatch(/^(?!.*400 people).*grain dryer/s);
});

test("a feed that fails is reported, and its news comes when it is back", async () => {
  write("list.opml", opml("a.xml", "b.xml"));
  write("a.xml", rss([FIRE]));
  const first = await run("digest --feed list.opml --state state.json");
  expect(first).toMatchObject({ status: 0, stderr: expect.stringContaining("skipped b.xml") });
  write("b.xml", rss([CHESS]));
  const { stdout } = await run("digest --feed list.opml --state state.json --json");
  expect(JSON.parse(stdout).stories).toMatchObject([{ title: CHESS.title }]);
});

test.each([
  ["cut short", (state) => state.slice(0, 90), "is damaged"],
  ["that is empty", () => "", "is damaged"],
  ["with a letter changed", (state) => state.replace("d1.e", "d1.f"), "is damaged"],
  ["of something else", () => '{"version": 1}', "is no gistwire state file"],
  ["of a later version", (state) => state.replace('"version": 1', '"version": 2'), "upgrade"],
])("a state file %s is refused and left as it is", async (_, damage, message) => {
  write("feed.xml", rss([FIRE]));
  await run("digest --feed feed.xml --state state.json");
  const damaged = damage(read("state.json"));
  write("state.json", damaged);
  const outcome = await run("digest --feed feed.xml --state state.json");
  expect(outcome).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
  expect(read("state.json")).toBe(damaged);
});

test.runIf(existsSync("/dev/full"))("no state is written when the output cannot be", () => {
  const state = join(cwd, "state.json");
  const args = ["dist/cli.js", "digest", "--feed", SAMPLES, "--state", state];
  const stdio = ["ignore", openSync("/dev/full", "w"), "ignore"];
  expect(spawnSync(process.execPath, args, { stdio }).status).toBe(1);
  expect(existsSync(state)).toBe(false);
});

test("a list on the web leads to its own site's feeds, but to no file and no other local server", async () => {
  const serve = async (answer) => {
    const server = createServer((request, response) => response.end(answer(request.url)));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    return `http://127.0.0.1:${server.address().port}`;
  };
  const other = await serve(() => rss([CHESS]));
  write("chess.xml", rss([CHESS]));
  const list = opml("fire.xml", `${other}/chess.xml`, `file://${cwd}/chess.xml`);
  const site = await serve((path) => (path === "/list" ? list : rss([FIRE])));
  const { stories, errors } = JSON.parse((await run(`digest --feed ${site}/list --json`)).stdout);
  expect(stories).toMatchObject([{ title: FIRE.title }]);
  expect(errors).toMatchObject([{ code: "host-not-allowed" }]);
});

test.each([
  ["in UTF-16", Buffer.from(`\ufeff${opml("feed.xml")}`, "utf16le"), 0, ""],
  ["with no feeds", opml(), 1, "lists no feeds"],
  ["that was cut short", opml("feed.xml").slice(0, -9), 1, "closing tag"],
  ["that names itself", opml("list.opml"), 1, "may name only feeds"],
])("a list %s", async (_, content, status, message) => {
  write("feed.xml", rss([FIRE]));
  write("list.opml", content);
  const stderr = expect.stringContaining(message);
  expect(await run("brief granary --feed list.opml")).toMatchObject({ status, stderr });
});
