import type { Sentence } from "../text/analysis.ts";
import { bestFirst } from "./best-first.ts";
import { budgetOf } from "./budget.ts";
import type { Context } from "./context.ts";
import { Draft } from "./draft.ts";
import { fillOwed } from "./last-resort.ts";
import type { Passage } from "./passage.ts";

/** What a method makes of a request: a score for each sentence, and a way to choose among the best. */
export interface Ranking {
  scores: Float32Array;
  /** What a sentence's score was made from, for `explain`. */
  partsOf(sentence: Sentence): Record<string, number>;
  /** Adds what the method wants before all else. */
  open?(draft: Draft): void;
  /** Adds passages of the pool, which is sorted best first, to the draft. */
  select(pool: Passage[], draft: Draft): void;
  /** How many passages `select` wants to see for each that will fit. */
  choices: number;
  /** The sentences that the method would ever give. Default: all. */
  accepts?(sentence: Sentence): boolean;
}

/** A long summary is chosen in rounds of this many, so that its cost grows only linearly. */
const LARGEST_POOL = 80;

/** Fills the budget with what the method chooses, and then with what the request is still owed. */
export function compose(context: Context, ranking: Ranking): Draft {
  const { sentences } = context.evidence;
  const draft = new Draft(context.evidence, budgetOf(context.job, context.evidence));
  if (isQueryExhausted(context)) return draft;
  const { scores, accepts = () => true } = ranking;
  const accepted = sentences.filter(accepts);
  const passedOver: Passage[] = [];
  ranking.open?.(draft);
  for (const pool of poolsOf(bestFirst(accepted, scores), ranking, context, draft)) {
    // A full pool that fits whole leaves the method nothing to choose.
    const fitsWhole =
      pool.length === LARGEST_POOL &&
      pool.reduce((sum, passage) => sum + draft.shareOf(passage), 0) <= draft.room;
    if (fitsWhole) for (const passage of pool) draft.offer(passage);
    else ranking.select(pool, draft);
    passedOver.push(...pool.filter(({ anchor }) => !draft.has(anchor)));
    if (!draft.hasRoom) return draft;
  }
  if (draft.hasRoom) fillOwed(context, [...bestFirst(accepted, scores)], passedOver, draft);
  return draft;
}

/** When all that is about the query was read, its context alone is no news. */
function isQueryExhausted({ relevance, evidence, eligibility }: Context): boolean {
  if (!relevance || !eligibility.reading) return false;
  const direct = evidence.story.filter(({ index }) => relevance.direct[index]);
  return direct.length > 0 && direct.every((sentence) => eligibility.wasRead(sentence));
}

function* poolsOf(
  ranked: Iterator<Sentence>,
  { choices }: Ranking,
  { eligibility }: Context,
  draft: Draft,
) {
  const pooled = new Set<Sentence>();
  let next = ranked.next();
  while (!next.done && !draft.closed && draft.room > 0) {
    const wanted = Math.ceil(draft.room / draft.budget.typicalShare) * choices;
    const size = Math.min(Math.max(wanted, choices), LARGEST_POOL);
    const pool: Passage[] = [];
    for (; !next.done && pool.length < size; next = ranked.next()) {
      const sentence = next.value;
      // The later report takes the place that the earlier one earned.
      for (const passage of [eligibility.standInFor(sentence), eligibility.admit(sentence)]) {
        if (!passage || pooled.has(passage.anchor) || pool.length === LARGEST_POOL) continue;
        pooled.add(passage.anchor);
        pool.push(passage);
      }
    }
    if (pool.length > 0) yield pool;
  }
}
