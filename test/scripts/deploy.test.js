// One account's story, in order: the real wrangler against a mock of Cloudflare's API.
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { startMockCloudflare } from "./mock-cloudflare.js";
import { temporaryProject } from "./project.js";

let cloudflare, account, project;
beforeAll(async () => {
  cloudflare = await startMockCloudflare();
  account = cloudflare.account;
  project = await temporaryProject(cloudflare.variables);
});
afterEach(() => expect(account.unknownCalls).toEqual([]));
afterAll(() => {
  cloudflare.close();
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
const active = () => JSON.parse(account.values.get("active/en")).active;

test("a dry run and a mistyped option call nothing", async () => {
  expect(await deploy("--dry-run")).toContain("Upload the Worker");
  expect((await project.run("scripts/deploy.js", "--plan", "gold")).status).toBe(1);
  expect(account.calls).toEqual([]);
});

test("an account without R2 gets a whole service, and its key once", async () => {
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
  expect(account.migrations.length).toBeGreaterThan(0);
  expect(account.schedules).toHaveLength(1);
  expect(account.secrets).toMatchObject([
    { name: "API_KEYS", text: expect.stringMatching(/^gw_.{43}$/) },
  ]);
  expect(output.split(account.secrets[0].text)).toHaveLength(2);
});

test("a model is published to the deployed Worker's KV, even without the deployment's ids", async () => {
  expect(await publishOwn("--config", "wrangler.toml")).toContain(active());
  expect(account.values.has(`models/${active()}.msgpack`)).toBe(true);
});

test("deploying again adds what is new, and keeps the resources, the model and the key", async () => {
  const { namespaces, databases, queues, migrations, secrets, values } = account;
  const kept = { namespaces, databases, queues, migrations, secrets, values };
  const before = JSON.stringify([kept, active()]);
  account.hasR2 = true;
  expect(await deploy("--plan", "paid")).not.toContain("gw_");
  expect(JSON.stringify([kept, active()])).toBe(before);
  expect(bindings()).toMatchObject({
    PLAN: { text: "paid" },
    MODEL_BUCKET: { bucket_name: account.buckets[0].name },
  });
  expect(await deploy("--dry-run")).toContain("the paid plan");
});

test("with a bucket, artifacts go there", async () => {
  await publishOwn();
  expect([...account.objects.keys()]).toEqual([`models/${active()}.msgpack`]);
});
