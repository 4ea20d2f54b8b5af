import type { Context } from "../context.ts";
import type { Job } from "../read/job.ts";
import type { Summary } from "../request/result.ts";
import type { Ranking } from "../select/compose.ts";
import { coverage } from "./coverage.ts";
import { gvsmMmr } from "./gvsm-mmr.ts";
import { lead } from "./lead.ts";
import { lsaKmeans } from "./lsa-kmeans.ts";
import { mmr } from "./mmr.ts";
import { svmMmr } from "./svm-mmr.ts";

export const METHODS: Record<Summary["method"], (context: Context) => Ranking> = {
  auto: coverage,
  coverage,
  "svm-mmr": svmMmr,
  mmr,
  "gvsm-mmr": gvsmMmr,
  "lsa-kmeans": lsaKmeans,
  lead,
};

/** `coverage` measures best on every kind of request. One that sets λ asks for the best MMR. */
export function chooseMethod({ method = "auto", lambda }: Job): Summary["method"] {
  if (method !== "auto") return method;
  return lambda === undefined ? "coverage" : "svm-mmr";
}
