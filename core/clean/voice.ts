import type { Analysis, Sentence } from "../text/analysis.ts";
import { MARK } from "../text/tokens.ts";

/** How much of a sentence is quotation, and the traits of the words that are the writer's own. */
export function voiceOf({ tokens, terms }: Analysis, { firstToken, endToken }: Sentence) {
  let quoted = 0;
  let narration = 0;
  for (let token = firstToken; token < endToken; token++) {
    if (tokens.marks[token] & MARK.quoted) quoted++;
    else narration |= terms.traits[tokens.terms[token]];
  }
  return { quotedShare: quoted / (endToken - firstToken), narration };
}
