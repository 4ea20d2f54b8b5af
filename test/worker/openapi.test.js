import { afterAll, beforeAll, expect, test } from "vitest";
import * as z from "zod";
import { app } from "../../functions/app.ts";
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

test("the reference page covers every route and loads nothing", async () => {
  const page = await (await worker.fetch("/reference")).text();
  for (const text of [...documentedRoutes(), "length.words"]) expect(page).toContain(text);
  expect(page).not.toMatch(/<script|<link|https?:|undefined|\[object/);
});
