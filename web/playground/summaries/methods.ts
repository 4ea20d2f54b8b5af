import type { MethodName } from "../../../core/request/request.ts";

export const METHOD_NOTES: Record<MethodName, string> = {
  auto: "The main news first, for a reader.",
  coverage: "Most key facts, each counted once.",
  "svm-mmr": "A classifier, with a penalty for repeats.",
  mmr: "Shared words, with a penalty for repeats.",
  "gvsm-mmr": "Related words, with a penalty for repeats.",
  "lsa-kmeans": "One sentence from each cluster of meaning.",
  lead: "The opening sentences: the baseline.",
};

export const METHODS = Object.keys(METHOD_NOTES) as MethodName[];
