import type { MiddlewareHandler } from "hono";
import type { AppEnv } from "../env.ts";
import { describeError } from "./problem.ts";

/** Gives each request an id and one JSON line in the log: no query string, body or key. */
export const logRequest: MiddlewareHandler<AppEnv> = async (context, next) => {
  const requestId = crypto.randomUUID();
  context.set("requestId", requestId);
  await next();
  const { req, res, error } = context;
  res.headers.set("x-request-id", requestId);
  const path = res.status === 404 ? undefined : req.path;
  const entry = { event: "request", requestId, method: req.method, path, status: res.status };
  const line = JSON.stringify(error ? { ...entry, ...describeError(error) } : entry);
  if (res.status >= 500) console.error(line);
  else console.log(line);
};
