import { Hono } from "hono";
import * as z from "zod/mini";
import { parseRequest } from "../../core/read/prepare.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { type SummaryRequest, validate, type WithNulls } from "../../core/request/request.ts";
import type { Summary } from "../../core/request/result.ts";
import { answer, noUsage } from "../answer.ts";
import type { AppEnv } from "../env.ts";
import { keyed, type Taking } from "../http/access.ts";
import { readJson } from "../http/body.ts";
import { problemOf } from "../http/problem.ts";
import type { Problem } from "../openapi/results.ts";
import { checkLimit } from "../plan.ts";

export type BatchResult = Summary | { status: "error"; error: Problem };

/** Each request is checked when its turn comes, so that a bad one fails alone. */
const envelopeSchema = z.strictObject({ requests: z.array(z.unknown()).check(z.minLength(1)) });

export const batchRoutes = new Hono<AppEnv>().post(
  "/v1/summarize/batch",
  keyed as Taking<{ json: { requests: WithNulls<SummaryRequest>[] } }>,
  async (context) => {
    const { requests } = validate(envelopeSchema, await readJson(context));
    checkLimit(context.env, "requests", requests.length, "requests");
    const usage = noUsage();
    const results: BatchResult[] = [];
    for (const request of requests) {
      try {
        results.push(await answer(context, parseRequest(request), usage));
      } catch (error) {
        if (!(error instanceof GistwireError)) throw error;
        results.push({ status: "error", error: problemOf(error, context) });
      }
    }
    return context.json({ results }, 200);
  },
);
