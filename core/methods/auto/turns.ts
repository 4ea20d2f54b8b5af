import { daysBetween, TURN_DAYS } from "../../compare/chronology.ts";
import { headlineShare } from "../../score/headline.ts";
import type { Context } from "../../select/context.ts";
import type { Sentence } from "../../text/analysis.ts";
import { HEADLINE_TOLD } from "./worth.ts";

/**
 * Whether the sentence leads a report that came days after all that was read, and tells its
 * headline. That is news, however like the last turn it sounds: "will suspend", then "suspended".
 */
export function opensNewTurn({ evidence }: Context, sentence: Sentence): boolean {
  const { positions, documents, readDocuments } = evidence;
  const report = documents[sentence.document];
  return (
    positions[sentence.index] === 0 &&
    readDocuments.every((read) => daysBetween(read, report) >= TURN_DAYS) &&
    headlineShare(evidence, sentence) >= HEADLINE_TOLD
  );
}
