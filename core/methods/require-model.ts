import type { Model } from "../model/model.ts";
import { GistwireError } from "../request/errors.ts";
import type { Context } from "../select/context.ts";

export function requireModel({ evidence: { model }, job }: Context): Model {
  if (model) return model;
  const message = `method: ${job.method} needs an LSA model for the language "${job.language}"; auto works without one`;
  throw new GistwireError("model-required", message, { field: "method" });
}
