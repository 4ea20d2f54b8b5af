// One account's story, in order: the real wrangler against a mock of Cloudflare's API.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { namedFeeds } from "../../functions/env.ts";
import { readConfig } from "../../scripts/config.js";
import { startMockCloudflare } from "./mock-cloudflare.js";
import { temporaryProject } from "./project.js";

const MIGRATIONS = readdirSync("functions/briefs/migrations").filter((name) => /\.sql$/.test(name));

let cloudflare, account, project;
beforeAll(async () => {
  cloudflare = await startMockCloudflare();
  account = cloudflare.account;
  project = await temporaryProject(cloudflare.variables);
});
afterEach(() => expect(account.unknownCalls).toEqual([]));
afterAll(async () => {
  await cloudflare.close();
  project.remove();
});

async function succeed(...args) {
  const { status, output } = await project.run(...args);
  expect(status, output).toBe(0);
  return output;
}
const deploy = (...args) => succeed("scripts/deploy.js", ...args);
const publishOwn = (...args) =>
  succeed("dist/cli.js", "model", "publish", "own.msgpack", "--remote", ...args);
const bindings = () => Object.fromEntries(account.worker.bindings.map((it) => [it.name, it]));
const writes = () => account.calls.filter((call) => !call.startsWith("GET"));
const column = async (sql) => (await cloudflare.database.prepare(sql).raw()).flat();
const migrations = () => column("SELECT name FROM d1_migrations");
async function refusal() {
  const { status, output } = await project.run("scripts/deploy.js");
  expect(status, output).toBe(1);
  return output;
}
const active = () => JSON.parse(account.values.get("active/en")).active;

test("a dry run and a mistyped option call nothing", async () => {
  expect(await deploy("--dry-run")).toContain("Upload the Worker");
  expect((await project.run("scripts/deploy.js", "--plan", "gold")).status).toBe(1);
  expect(account.calls).toEqual([]);
});

test("a new account and the Workers token template are told all that they lack", async () => {
  account.token = { d1: "none", queues: "none" };
  const output = await refusal();
  expect(output).toContain("for: D1, Queues.");
  expect(output).toContain("https://dash.cloudflare.com/mock/workers/onboarding");
  expect(writes()).toEqual([]);
});

test("a token that may only read is told what to add", async () => {
  Object.assign(account, { subdomain: "mock", token: { kv: "read" } });
  expect(await refusal()).toContain("for: Workers KV Storage.");
  expect(account.namespaces).toEqual([]);
});

test("a token without R2 gets a whole service, and its key once", async () => {
  Object.assign(account, { hasR2: true, token: { r2: "none" } });
  const output = await deploy();
  expect(bindings()).toMatchObject({
    PLAN: { text: "free" },
    MODELS: { namespace_id: "kv-id" },
    ARTICLES: { id: "d1-id" },
    INGEST: { queue_name: account.queues[0].queue_name },
    RATE_LIMITER: { type: "ratelimit" },
  });
  for (const name of ["MODEL_BUCKET", "LOCAL_DEVELOPMENT", "FEEDS"]) {
    expect(bindings()).not.toHaveProperty(name);
  }
  expect([...account.values.keys()]).toEqual([`models/${active()}.msgpack`, "active/en"]);
  expect(await migrations()).toEqual(MIGRATIONS);
  expect(await column("SELECT name FROM sqlite_schema")).toContain("article_changed");
  expect(account.previews).toBe(false);
  expect(account.schedules).toHaveLength(1);
  expect(account.secrets).toMatchObject([
    { name: "API_KEYS", text: expect.stringMatching(/^gw_.{43}$/) },
  ]);
  expect(output.split(account.secrets[0].text)).toHaveLength(2);
});

test("an account without R2 takes a model into KV, even without the deployment's ids", async () => {
  Object.assign(account, { hasR2: false, token: {} });
  expect(await publishOwn("--config", "wrangler.toml")).toContain(active());
  expect(account.values.has(`models/${active()}.msgpack`)).toBe(true);
});

test("deploying again adds what is new, and keeps the resources, the model and the key", async () => {
  const { namespaces, databases, queues, secrets, values } = account;
  const kept = { namespaces, databases, queues, secrets, values };
  const before = JSON.stringify([kept, active()]);
  account.hasR2 = true;
  expect(await deploy("--plan", "paid")).not.toContain("gw_");
  expect(JSON.stringify([kept, active()])).toBe(before);
  expect(bindings()).toMatchObject({
    PLAN: { text: "paid" },
    MODEL_BUCKET: { bucket_name: account.buckets[0].name },
  });
  expect(await migrations()).toEqual(MIGRATIONS);
  expect(await deploy("--dry-run")).toContain("the paid plan");
});

test("the feeds of an OPML file reach the Worker, and leave it with the file", async () => {
  const feeds = Array.from({ length: 300 }, (_, site) => `https://site-${site}.example/feed.xml`);
  const outlines = feeds.map((url) => `<outline xmlUrl="${url}"/>`).join("");
  const list = `<opml><body><outline text="News">${outlines}</outline></body></opml>`;
  writeFileSync(join(project.folder, "mine.opml"), list);
  const deployedFeeds = async (FEEDS) => {
    const config = stringify({ ...readConfig(), vars: { FEEDS } });
    writeFileSync(join(project.folder, "wrangler.toml"), config);
    await deploy();
    const variables = account.worker.bindings.map(({ name, json }) => [name, json]);
    return namedFeeds(Object.fromEntries(variables));
  };
  expect(await deployedFeeds(["mine.opml"])).toEqual(feeds);
  expect(bindings()).toHaveProperty("FEEDS_3");
  expect(await deployedFeeds([feeds[0]])).toEqual([feeds[0]]);
});

test("with a bucket, artifacts go there", async () => {
  await publishOwn();
  expect([...account.objects.keys()]).toEqual([`models/${active()}.msgpack`]);
});

test("a Worker that has models in a bucket is not cut off from them", async () => {
  account.token = { r2: "none" };
  const before = writes();
  expect(await refusal()).toContain("for: Workers R2 Storage.");
  expect(writes()).toEqual(before);
});
