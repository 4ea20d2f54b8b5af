import { Hono } from "hono";
import { artifactKey, pointerKey } from "../../io/models/layout.ts";

interface Storage {
  MODELS: { get(key: string, type: "json"): Promise<{ active: string }> };
  MODEL_BUCKET: { get(key: string): Promise<{ body: ReadableStream }> };
}

/** The floor under a first request: the empty route, after it has asked KV and R2 for the model. */
export default new Hono<{ Bindings: Storage }>().post("/v1/summarize", async (context) => {
  await context.req.json();
  const { active } = await context.env.MODELS.get(pointerKey("en"), "json");
  const { body } = await context.env.MODEL_BUCKET.get(artifactKey(active));
  await body.cancel();
  return context.json({});
});
