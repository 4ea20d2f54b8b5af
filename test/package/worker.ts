// Run in workerd by scripts/check-package.js: a user's own Worker, with the installed package.
import { summarize } from "gistwire";
import { app } from "gistwire/worker";
import { Hono } from "hono";

export default new Hono()
  .post("/own", async (context) => context.json(summarize({ text: await context.req.text() })))
  .route("/news", app);
