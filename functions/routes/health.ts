import { Hono } from "hono";
import manifest from "../../package.json" with { type: "json" };
import type { AppEnv } from "../env.ts";
import { accessOf } from "../http/access.ts";
import { limitsOf, planOf } from "../plan.ts";

/** Needs no key, so it touches no storage. */
export const healthRoutes = new Hono<AppEnv>().get("/health", (context) => {
  const { env } = context;
  const settings = { access: accessOf(env), plan: planOf(env), limits: limitsOf(env) };
  return context.json({ status: "ok", version: manifest.version, ...settings }, 200);
});
