// `gistwire/worker`. A Worker's own entry point may export handlers only, hence this second one.
import { Hono } from "hono";
import { app as api, refuseRoute } from "./app.ts";
import type { AppEnv } from "./env.ts";
import worker from "./index.ts";
import { referenceRoutes } from "./routes/reference.ts";

export type { Env } from "./env.ts";

/**
 * The API with its reference. Its middleware covers its own paths only, so it can be mounted anywhere.
 *
 * @example
 * import { app as gistwire } from "gistwire/worker";
 * export default new Hono().route("/news", gistwire);
 */
export const app = new Hono<AppEnv>()
  .route("/", api)
  .route("/", referenceRoutes)
  .notFound(refuseRoute);

export default { ...worker, fetch: app.fetch };
