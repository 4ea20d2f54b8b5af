import { Hono } from "hono";
import { expect, onTestFinished, test, vi } from "vitest";
import { cached } from "../../functions/http/cache.ts";

// Local workerd has no zone, so a stand-in answers as the cache of one does.
test("a cache hit keeps our max-age, not the zone's Browser Cache TTL", async () => {
  const match = async () => new Response("kept", { headers: { "cache-control": "max-age=14400" } });
  vi.stubGlobal("caches", { open: async () => ({ match }) });
  onTestFinished(vi.unstubAllGlobals);
  const app = new Hono().get("/", (context) => cached(context, { seconds: 60 }));
  const response = await app.request("/");
  expect(await response.text()).toBe("kept");
  expect(response.headers.get("cache-control")).toBe("public, max-age=60");
});
