export { groupStories } from "./compare/stories/group.ts";
export { decodeModel } from "./model/artifact.ts";
export type { Model } from "./model/model.ts";
export { type ErrorCode, GistwireError } from "./request/errors.ts";
export { LIMITS } from "./request/limits.ts";
export type { DocumentInput, Length, MethodName, SummaryRequest } from "./request/request.ts";
export type {
  Candidate,
  DocumentFailure,
  Edited,
  Exclusion,
  Summary,
  SummaryDocument,
  SummarySentence,
} from "./request/result.ts";
export { summarize } from "./summarize.ts";
export { splitSentences } from "./text/sentences.ts";
