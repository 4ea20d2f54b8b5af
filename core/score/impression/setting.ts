import { neighbourOf, type Sentence } from "../../text/analysis.ts";
import { sizeOf } from "../../text/bags.ts";
import { MARK } from "../../text/tokens.ts";
import { TRAIT } from "../../text/traits.ts";
import type { Evidence } from "../evidence.ts";
import type { Note } from "./note.ts";

/** How many sentences of its report are read on each side. */
export const REACH = 10;
/** What a dateline ends with, as it stands before its sentence. */
const AFTER_DATELINE = /[-—–)] ?$/;

/**
 * How a sentence sits among its neighbours. A story goes on about its news, where a scene's words
 * come only once, and a caption says again what one sentence of the story says.
 * `uses` has a zero for each term, and is left so.
 */
export function noteSetting(
  evidence: Evidence,
  sentence: Sentence,
  group: string,
  uses: Int32Array,
  note: Note,
): void {
  const { positions } = evidence;
  const { index } = sentence;
  const previous = neighbourOf(evidence, sentence, -1);
  const next = neighbourOf(evidence, sentence, 1);
  note(group, "bias");
  if (previous && isLeftOut(evidence, previous)) note(group, "afterDebris");
  if (next && isLeftOut(evidence, next)) note(group, "beforeDebris");
  // Whether a lead has a dateline says more about its publisher than about the lead.
  if (positions[index] > 0 && hasDateline(sentence)) note(group, "datelined");
  if (next && hasDateline(next)) note(group, "beforeDateline");
  if (next && evidence.tokens.marks[next.firstToken] & MARK.quoted) note(group, "beforeQuotation");
  if (next && next.traits & TRAIT.weekday) note(group, "beforeDay");
  if (previous && repeatsFullName(evidence, previous, sentence)) note(group, "namesAgain");
  const before = echoes(evidence, sentence, -1, uses);
  const after = echoes(evidence, sentence, 1, uses);
  note(group, "saidBefore", before.share);
  note(group, "restatesOne", before.most);
  note(group, "saidAfter", after.share);
  note(group, "restatedByOne", after.most);
  note(group, "takenUp", Math.log1p(after.total));
}

/** A sentence that is no part of the story does not advance the position. */
export function isLeftOut({ positions }: Evidence, { index }: Sentence): boolean {
  return positions[index] === positions[index + 1];
}

function hasDateline({ source, start }: Sentence): boolean {
  return AFTER_DATELINE.test(source.slice(Math.max(0, start - 2), start));
}

/** A story gives a name in full once. */
function repeatsFullName({ tokens, terms }: Evidence, first: Sentence, second: Sentence): boolean {
  const isName = (token: number) => terms.traits[tokens.terms[token]] & TRAIT.name;
  const end = Math.min(second.endToken - 1, second.firstToken + REACH);
  for (let token = second.firstToken; token < end; token++) {
    if (!isName(token) || !isName(token + 1)) continue;
    for (let other = first.firstToken; other < first.endToken - 1; other++) {
      const isSame = tokens.terms[other] === tokens.terms[token];
      if (isSame && tokens.terms[other + 1] === tokens.terms[token + 1]) return true;
    }
  }
  return false;
}

/** As shares of its terms: those that the sentences on one side use, that one of them uses, and their uses. */
function echoes(evidence: Evidence, sentence: Sentence, step: number, uses: Int32Array) {
  const { terms } = evidence.bags;
  const { firstEntry, endEntry } = sentence;
  let used = 0;
  let most = 0;
  let total = 0;
  for (let entry = firstEntry; entry < endEntry; entry++) uses[terms[entry]] = 1;
  for (let distance = 1; distance <= REACH; distance++) {
    const other = neighbourOf(evidence, sentence, step * distance);
    if (!other) break;
    let shared = 0;
    for (let entry = other.firstEntry; entry < other.endEntry; entry++) {
      if (uses[terms[entry]] === 0) continue;
      used += Number(uses[terms[entry]]++ === 1);
      shared++;
    }
    most = Math.max(most, shared);
    total += shared;
  }
  for (let entry = firstEntry; entry < endEntry; entry++) uses[terms[entry]] = 0;
  const size = sizeOf(sentence) + 1;
  return { share: used / size, most: most / size, total: total / size };
}
