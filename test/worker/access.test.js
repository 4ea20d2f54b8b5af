import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { OPERATIONS } from "../../functions/openapi/operations.ts";
import { ARTICLE, expectOk, expectProblem, PAGE } from "./fixtures.js";
import { startWorker } from "./harness.js";

const DEPLOYED = { LOCAL_DEVELOPMENT: undefined };
const bearer = (key) => ({ authorization: `Bearer ${key}` });
const routes = (keyed) =>
  OPERATIONS.filter((it) => it.keyed === keyed).map((it) => it.route.split(" "));

describe("a deployment with no key", () => {
  let worker;
  beforeAll(async () => {
    worker = await startWorker({ vars: { ...DEPLOYED, API_KEYS: " , " } });
  });
  afterAll(() => worker.close());

  test.each(routes(true))(
    "refuses %s %s and says why, however local it looks",
    async (method, path) => {
      const headers = { "x-forwarded-for": "127.0.0.1", local_development: "true", ...bearer("") };
      const { detail } = await expectProblem(
        worker.fetch(path, { method, headers }),
        503,
        "not-configured",
      );
      expect(detail).toContain("API_KEYS");
    },
  );

  test("fetches from no host", async () => {
    await expectProblem(
      worker.fetch(`/v1/summarize?url=${worker.origin}/`),
      403,
      "host-not-allowed",
    );
  });
});

describe("a deployment with keys", () => {
  let worker;
  const page = "/v1/summarize?url=https://own.example/story";
  beforeAll(async () => {
    worker = await startWorker({
      vars: {
        ...DEPLOYED,
        API_KEYS: "old-key, new-key-2",
        SITE_HOSTS: "own.example",
        CORS_ORIGINS: "https://app.example",
      },
      outbound: () =>
        new Response(PAGE, { headers: { "content-type": "text/html; charset=utf-8" } }),
      ratelimits: { RATE_LIMITER: { simple: { limit: 5, period: 60 } } },
    });
  });
  afterAll(() => worker.close());

  const post = (headers, request = { text: ARTICLE }) =>
    worker.post("/v1/summarize", request, headers);

  test.each(routes(true))("asks for a key on %s %s", async (method, path) => {
    const response = await worker.fetch(path, { method });
    await expectProblem(response, 401, "unauthorized");
    expect(response.headers.get("www-authenticate")).toBe("Bearer");
  });

  test("takes each listed key, so that keys can be rotated, and nothing like one", async () => {
    for (const key of ["old-key", "new-key-2"]) await expectOk(post(bearer(key)));
    for (const key of ["old-kez", "old-ke", "old-key2", "old-key,", ""]) {
      await expectProblem(post(bearer(key)), 401, "unauthorized");
    }
  });

  test.each([page, "/v1/brief?q=ferry"])("limits the rate of %s for each address", async (path) => {
    // Locally, nothing overwrites this header as Cloudflare does.
    const from = (address, more) =>
      worker.fetch(path, { headers: { "cf-connecting-ip": address, ...more } });
    const responses = [];
    // Enough to pass the limit even if the limiter's minute turns meanwhile.
    for (let count = 0; count < 11; count++) responses.push(await from(path));
    const refused = responses.find(({ status }) => status === 429);
    await expectProblem(refused, 429, "rate-limited");
    expect(refused.headers.get("retry-after")).toBe("60");
    expect((await from(`other ${path}`)).status).toBe(responses[0].status);
    expect((await from(path, bearer("old-key"))).status).toBe(responses[0].status);
  });

  test.each([
    ["https://own.example", true],
    ["https://app.example", true],
    ["http://app.example", false],
    ["https://else.example", false],
    ["null", false],
  ])("lets pages on %s read answers: %s", async (origin, allowed) => {
    const headers = { origin, ...bearer("old-key") };
    const preflight = {
      method: "OPTIONS",
      headers: { origin, "access-control-request-method": "POST" },
    };
    const responses = [
      await worker.fetch("/v1/summarize", preflight),
      await worker.fetch(page, { headers }),
      await post(headers),
      await post({ origin }),
    ];
    expect(responses.map(({ status }) => status)).toEqual([204, 200, 200, 401]);
    expect(responses[0].headers.get("access-control-allow-headers")).toContain("if-none-match");
    for (const response of responses) {
      expect(response.headers.get("access-control-allow-origin")).toBe(allowed ? origin : null);
      expect(response.headers.get("vary")).toContain("Origin");
    }
  });

  test("logs each request by its id, without text, options or keys", async () => {
    const good = await post(bearer("old-key"));
    const bad = await worker.post("/v1/summarize?query=Marlow", { Marlow: 1 }, bearer("old-key"));
    const { requestId } = await expectProblem(bad, 400, "invalid-request");
    const entry = (id) => JSON.parse(worker.logs.find((line) => line.includes(id)));
    await vi.waitFor(() =>
      expect(entry(requestId)).toMatchObject({ status: 400, code: "invalid-request" }),
    );
    expect(entry(good.headers.get("x-request-id"))).toMatchObject({
      path: "/v1/summarize",
      status: 200,
    });
    expect(worker.logs.join("\n")).not.toMatch(/Marlow|ferry|-key/);
  });
});
