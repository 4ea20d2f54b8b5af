import type { Sentence } from "../text/analysis.ts";

/** How a request's sentences bear on its query. Each array has an entry per sentence. */
export interface Relevance {
  /** The request's query or, if that names no topic, its narrative. */
  query: Sentence;
  /** 1 when it may be chosen, since its story is about the query. */
  onTopic: Uint8Array;
  /** 1 when it is itself about the query, and not mere context. */
  direct: Uint8Array;
  /** What the query adds to a score that runs from 0 to 1. */
  pulls: Float32Array;
}

export { focusOnTopic as matchQuery } from "../screen/topic.ts";
