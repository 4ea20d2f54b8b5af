import { logCount } from "../../model/frequency.ts";
import { neighbourOf, type Sentence } from "../../text/analysis.ts";
import { sizeOf, termsMissingFrom } from "../../text/bags.ts";
import { TRAIT, type TraitName } from "../../text/traits.ts";
import type { Evidence } from "../evidence.ts";
import { headlineShare } from "../headline.ts";
import type { Note } from "./note.ts";
import { isLeftOut, REACH } from "./setting.ts";

const AWAITED: TraitName[] = ["name", "reporting", "speaker", "weekday"];

/**
 * How a sentence stands out from the opening of its report. The point of a feature is longer than
 * the scene, and comes while no day or source has been named and the headline is still untold.
 */
export function noteContrast(evidence: Evidence, sentence: Sentence, group: string, note: Note) {
  note("longer", group, Math.log(sentence.words / usualLength(evidence, sentence)));
  const before = toldBefore(evidence, sentence);
  const lead = before.at(-1);
  if (!lead) return;
  const shared = sizeOf(sentence) - termsMissingFrom(evidence.bags, lead, sentence).length;
  note("scene", "shared", shared / (sizeOf(sentence) + 1));
  note("scene", "length", logCount(lead.words));
  note("scene", "headline", Math.max(...before.map((told) => headlineShare(evidence, told))));
  const traits = before.reduce((all, told) => all | told.traits, 0);
  for (const name of AWAITED) if (!(traits & TRAIT[name])) note("awaited", name);
}

/** The story's sentences within reach before it, nearest first. */
function toldBefore(evidence: Evidence, sentence: Sentence): Sentence[] {
  const told: Sentence[] = [];
  for (let distance = 1; distance <= REACH; distance++) {
    const other = neighbourOf(evidence, sentence, -distance);
    if (!other) break;
    if (!isLeftOut(evidence, other)) told.push(other);
  }
  return told;
}

/** In words. */
function usualLength(evidence: Evidence, sentence: Sentence): number {
  let words = 0;
  let count = 0;
  for (let distance = -REACH; distance <= REACH; distance++) {
    const other = neighbourOf(evidence, sentence, distance);
    words += other?.words ?? 0;
    count += Number(other !== undefined);
  }
  return words / count;
}
