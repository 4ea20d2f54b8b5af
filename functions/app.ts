import { Hono } from "hono";
import { GistwireError } from "../core/request/errors.ts";
import { briefRoutes } from "./briefs/index.ts";
import { digestRoutes } from "./digests/routes.ts";
import type { AppContext, AppEnv } from "./env.ts";
import { allowListedOrigins } from "./http/cors.ts";
import { logRequest } from "./http/log.ts";
import { problemResponse } from "./http/problem.ts";
import { batchRoutes } from "./routes/batch.ts";
import { healthRoutes } from "./routes/health.ts";
import { siteSummaryRoutes } from "./routes/site-summary.ts";
import { summarizeRoutes } from "./routes/summarize.ts";

/** The whole API. */
export const app = new Hono<AppEnv>()
  .use("/v1/*", logRequest, allowListedOrigins)
  .use("/health", allowListedOrigins)
  .route("/", summarizeRoutes)
  .route("/", batchRoutes)
  .route("/", siteSummaryRoutes)
  .route("/", briefRoutes)
  .route("/", digestRoutes)
  .route("/", healthRoutes);

app.onError(problemResponse);
app.notFound(refuseRoute);

export function refuseRoute(context: AppContext): Response {
  return problemResponse(noRoute(context), context);
}

function noRoute(context: AppContext): GistwireError {
  const { path, method } = context.req;
  const methods = app.routes.filter((route) => route.path === path).map((route) => route.method);
  const allowed = [...new Set(methods)].filter((name) => name !== "ALL").join(", ");
  if (!allowed) return new GistwireError("not-found", "no such route; /reference lists them all");
  context.header("allow", allowed);
  return new GistwireError("method-not-allowed", `${path} takes ${allowed}, not ${method}`);
}
