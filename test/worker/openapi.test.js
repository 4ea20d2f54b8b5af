import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { app } from "../../functions/app.ts";
import { OPERATIONS } from "../../functions/openapi/operations.ts";
import { curlCommand } from "../../functions/openapi/reference.ts";
import { BUNDLE_PATH } from "../../scripts/local/bundle.js";
import { refreshFeeds, serveSampleFeed } from "../../scripts/sample-feed.js";
import { ARTICLE, expectOk, PAGE } from "./fixtures.js";
import { startWorker } from "./harness.js";

let worker, feed, api;
beforeAll(async () => {
  feed = await serveSampleFeed();
  worker = await startWorker({
    vars: { FEEDS: feed.url, ALLOWED_HOSTS: feed.url },
    database: true,
  });
  await refreshFeeds(worker.origin);
  api = await expectOk(worker.fetch("/openapi.json"));
});
afterAll(() => Promise.all([worker.close(), feed.close()]));

/** A checker built from the served document alone, in which a field that it lacks is an error. */
function checkerOf(schema) {
  const closed = (_, value) =>
    value?.type === "object" && value.properties
      ? { ...value, additionalProperties: false }
      : value;
  const json = JSON.stringify({ ...schema, $defs: api.components.schemas }, closed);
  return z.fromJSONSchema(JSON.parse(json.replaceAll("#/components/schemas/", "#/$defs/")));
}

const documentedRoutes = () =>
  Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );

test("the document lists exactly the routes that exist", () => {
  const routes = app.routes.filter(({ method }) => method !== "ALL");
  expect(api.openapi).toBe("3.1.0");
  expect(new Set(documentedRoutes())).toEqual(
    new Set(routes.map((it) => `${it.method} ${it.path}`)),
  );
});

test.each([
  [
    "post",
    "/v1/summarize",
    () => ({ html: PAGE, query: "ferry", explain: true, length: { words: 1 } }),
  ],
  ["post", "/v1/summarize", () => ({ documents: [{ text: ARTICLE, id: 1 }, { url: feed.url }] })],
  ["post", "/v1/summarize/batch", () => ({ requests: [{ text: ARTICLE }, { text: "" }] })],
  ["get", "/v1/summarize?url=nowhere"],
  ["get", "/v1/brief?q=ferry&timeline=true"],
  ["post", "/v1/brief", () => ({ q: "ferry", feeds: [feed.url, "http://unlisted.invalid/"] })],
  ["get", "/v1/feeds"],
  ["post", "/v1/feeds/refresh"],
  ["get", "/health"],
])("%s %s takes and answers what the document says", async (method, path, makeBody) => {
  const { requestBody, responses } = api.paths[path.split("?")[0]][method];
  const body = makeBody?.();
  if (body) checkerOf(requestBody.content["application/json"].schema).parse(body);
  const response = await (body ? worker.post(path, body) : worker.fetch(path, { method }));
  expect(response.ok).toBe(!path.includes("nowhere"));
  const [{ schema }] = Object.values((responses[response.status] ?? responses.default).content);
  expect(checkerOf(schema).safeParse(await response.json()).error).toBeUndefined();
});

test("the reference page covers every route and error, and loads nothing", async () => {
  const page = await (await worker.fetch("/reference")).text();
  for (const text of [...documentedRoutes(), "length.words", "companion", "edited.ranges"]) {
    expect(page).toContain(text);
  }
  expect(page).not.toMatch(/<script|<link|(src|href)="https?:|undefined|\[object/);
});

test.each(OPERATIONS)(
  "the reference's example for $route is a valid request",
  async (operation) => {
    const env = { ...process.env, GISTWIRE: worker.origin };
    const { stdout } = await promisify(execFile)("sh", ["-c", curlCommand(operation)], { env });
    // The examples name a host that this Worker does not list, so nothing is fetched.
    expect([undefined, "host-not-allowed"]).toContain(JSON.parse(stdout).code);
  },
);

test("a problem's type leads to its meaning", async () => {
  const { type } = await (await worker.post("/v1/summarize", {})).json();
  expect(type).toBe(`${worker.origin}/reference#invalid-request`);
  expect(await (await fetch(type)).text()).toMatch(/id="invalid-request".*A field is missing/);
});

test("the package's app serves its reference wherever it is mounted", async () => {
  const contents = `import { Hono } from "hono"; import { app } from "./dist/worker.js";
    export default new Hono().route("/news", app);`;
  const options = { bundle: true, format: "esm", write: false };
  const { outputFiles } = await build({ stdin: { contents, resolveDir: "." }, ...options });
  const modules = [{ type: "ESModule", path: "worker.js", contents: outputFiles[0].text }];
  const mounted = await startWorker({ modules, serviceBindings: undefined });
  onTestFinished(mounted.close);
  const base = `${mounted.origin}/news`;
  expect(await expectOk(mounted.fetch("/news/openapi.json"))).toEqual({
    ...api,
    servers: [{ url: base }],
  });
  const { type } = await (await mounted.post("/news/v1/summarize", {})).json();
  expect(type).toBe(`${base}/reference#invalid-request`);
  expect(await (await fetch(type)).text()).toContain("POST /v1/summarize");
});

test.each(["dist/index.js", BUNDLE_PATH])("%s holds no schema of a result", (path) => {
  const { description } = api.components.schemas.Summary.properties.status;
  expect(readFileSync(path, "utf8")).not.toContain(description);
});
