export { type ErrorCode, GistwireError } from "./errors.ts";
export { LIMITS } from "./limits.ts";
export { decodeModel } from "./model/artifact.ts";
export type { Model } from "./model/model.ts";
export type { DocumentInput, Length, MethodName, SummaryRequest } from "./request.ts";
export type { Candidate, Exclusion, Summary, SummaryDocument, SummarySentence } from "./result.ts";
export { summarize } from "./summarize.ts";
export { splitSentences } from "./text/sentences.ts";
