import { Hono } from "hono";

/** The floor under any request: it reads the body, and does nothing with it. */
export default new Hono().post("/v1/summarize", async (context) => {
  await context.req.json();
  return context.json({});
});
