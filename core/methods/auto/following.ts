import type { Draft } from "../../select/draft.ts";
import { anchorForm, type Passage } from "../../select/passage.ts";
import { leastLoss, shortenings } from "../../select/shorten.ts";
import { type Account, contributionOf } from "./contribution.ts";
import type { Option } from "./reader.ts";
import { FOLLOWING } from "./worth.ts";

/** A poor sentence is refused only when the room holds fewer ordinary ones than this. */
const LAST_SENTENCES = 2;
/** A sentence that would have to lose more than half is not worth cutting. */
const LEAST_KEPT = 1 / 2;

/** Adds, one at a time, the passage that is worth most after what the draft already has. */
export function goOn(pool: Passage[], account: Account): void {
  const { context, reader } = account;
  const { draft } = reader;
  const open = new Set(pool);
  const considerNext = ({ anchor }: Passage) => {
    const next = context.evidence.sentences.at(anchor.index + 1);
    const passage = next && account.accepts(next) && context.eligibility.admit(next);
    if (passage) open.add(passage);
  };
  draft.passages.slice(-LAST_SENTENCES).forEach(considerNext);
  while (draft.room > 0) {
    const best = bestOf(open, account);
    if (!best) return;
    draft.closed = best.worth < leastWorth(draft, context.evidence.sources.length > 1);
    if (draft.closed) return;
    open.delete(best.admitted);
    if (draft.repeats(best.passage)) continue;
    reader.add(best.passage);
    if (draft.room > 0) considerNext(best.passage);
  }
}

/** What a passage must be worth for the room not to be better left empty. */
function leastWorth({ budget, room }: Draft, ofSeveral: boolean): number {
  const last = LAST_SENTENCES * budget.typicalShare;
  if (!budget.mayFallShort) return -Infinity;
  if (last >= 1) return FOLLOWING.leastInTeaser;
  if (room >= Math.min(1 / 2, last)) return -Infinity;
  return ofSeveral ? FOLLOWING.leastOfSeveral : FOLLOWING.least;
}

/** Reading and cutting only take away, so they stop at the first passage that cannot win. */
function bestOf(open: Set<Passage>, account: Account) {
  const { draft } = account.reader;
  const offers: Option[] = [];
  for (const passage of open) {
    // The room only shrinks.
    if (draft.has(passage.anchor) || draft.shareOf(passage) * LEAST_KEPT > draft.room)
      open.delete(passage);
    else offers.push({ passage, worth: contributionOf(passage.anchor, account) });
  }
  let best: (Option & { admitted: Passage }) | undefined;
  for (const { passage: admitted, worth: most } of offers.sort((a, b) => b.worth - a.worth)) {
    if (best && most <= best.worth) break;
    const read = account.reader.read(admitted);
    const passage =
      !best || most + read.worth > best.worth ? fitted(read.passage, account) : undefined;
    if (!passage) continue;
    const worth = most + read.worth + FOLLOWING.loss * anchorForm(passage).loss;
    if (!best || worth > best.worth) best = { admitted, passage, worth };
  }
  return best;
}

function fitted(passage: Passage, { context, reader: { draft } }: Account): Passage | undefined {
  if (draft.fits(passage)) return passage;
  return leastLoss(shortenings(context, passage).filter((shorter) => draft.fits(shorter)));
}
