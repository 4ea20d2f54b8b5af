// For the package alone: a deployment serves these two as static assets, which cost it nothing.
import { Hono } from "hono";
import type { AppEnv } from "../env.ts";

const load = () => import("../openapi/index.ts");

export const referenceRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/reference", async (context) => context.html((await load()).referencePage()))
  .get("/openapi.json", async (context) => {
    const server = new URL(".", context.req.url).href.slice(0, -1);
    return context.json((await load()).openApiDocument(server));
  });
