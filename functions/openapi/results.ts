// What only the HTTP routes answer. As in core/request/result.ts, import from here with `import type`.
import * as z from "zod/mini";
import { about, field } from "../../core/request/request.ts";
import { errorCodeSchema as code, summarySchema } from "../../core/request/result.ts";

const text = z.string();

export const problemSchema = z.object({
  type: about(text, "The address of the code's entry in this reference"),
  title: text,
  status: z.int(),
  code: about(code, "Stable, so programs can rely on it"),
  detail: about(text, "What was wrong, and what is allowed"),
  field: field(text, "The request field at fault, such as documents.2.date"),
  requestId: field(text, "Finds the request in the Worker's log"),
});

export const batchResultSchema = z.object({
  results: about(
    z.array(
      z.union([summarySchema, z.object({ status: z.literal("error"), error: problemSchema })]),
    ),
    "For each request, in order: its Summary, or an error",
  ),
});

export const healthSchema = z.object({
  status: z.literal("ok"),
  version: text,
  access: about(z.enum(["key", "open", "closed"]), "What the keyed routes ask of a caller"),
  plan: z.enum(["free", "paid"]),
  limits: about(z.record(text, z.int()), "The most that one HTTP request may hold"),
});

/** RFC 9457 problem details. */
export interface Problem extends z.infer<typeof problemSchema> {}
