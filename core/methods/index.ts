import type { Job } from "../request/job.ts";
import type { Summary } from "../request/result.ts";
import type { Ranking } from "../select/compose.ts";
import type { Context } from "../select/context.ts";
import { auto } from "./auto/index.ts";
import { coverage } from "./coverage.ts";
import { gvsmMmr } from "./gvsm-mmr.ts";
import { lead } from "./lead.ts";
import { lsaKmeans } from "./lsa-kmeans.ts";
import { mmr } from "./mmr.ts";
import { svmMmr } from "./svm-mmr.ts";

export const METHODS: Record<Summary["method"], (context: Context) => Ranking> = {
  auto,
  coverage,
  "svm-mmr": svmMmr,
  mmr,
  "gvsm-mmr": gvsmMmr,
  "lsa-kmeans": lsaKmeans,
  lead,
};

/** A request that sets λ and no method asks for the best MMR. */
export function chooseMethod({ method = "auto", lambda }: Job): Summary["method"] {
  return method === "auto" && lambda !== undefined ? "svm-mmr" : method;
}
