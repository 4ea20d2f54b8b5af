import type { Context } from "../context.ts";
import type { Exclusion } from "../request/result.ts";
import type { Sentence } from "../text/analysis.ts";
import { budgetOf } from "./budget.ts";
import { Draft, type Passage } from "./draft.ts";
import type { Gate } from "./gate.ts";

/** What a method makes of a request: a score for each sentence, and a way to choose among the best. */
export interface Ranking {
  scores: Float32Array;
  /** What a sentence's score was made from, for `explain`. */
  partsOf(sentence: Sentence): Record<string, number>;
  /** Adds passages of the pool, which is sorted best first, to the draft. */
  select(pool: Passage[], draft: Draft): void;
  /** How many passages `select` wants to see for each that will fit. */
  choices: number;
}

/** A long summary is chosen in rounds of this many, so that its cost grows only linearly. */
const LARGEST_POOL = 80;

/** Fills the budget with what the method chooses, and then with what the request is still owed. */
export function compose(context: Context, ranking: Ranking, gate: Gate): Draft {
  const draft = new Draft(context, budgetOf(context));
  const { scores } = ranking;
  const ranked = context.sentences.toSorted((a, b) => scores[b.index] - scores[a.index]);
  const passedOver: Passage[] = [];
  for (const pool of poolsOf(ranked, ranking, gate, draft)) {
    // A full pool that fits whole leaves the method nothing to choose.
    const fitsWhole =
      pool.length === LARGEST_POOL &&
      pool.reduce((sum, passage) => sum + draft.costOf(passage), 0) <= draft.room;
    if (fitsWhole) for (const passage of pool) draft.offer(passage);
    else ranking.select(pool, draft);
    passedOver.push(...pool.filter(({ anchor }) => !draft.has(anchor)));
    if (!hasRoom(draft)) return draft;
  }
  draft.lenient = true;
  for (const passage of passedOver) if (hasRoom(draft)) draft.offer(passage);
  followOn(context, gate, draft);
  makeDo(context, ranked, gate, draft);
  return draft;
}

function hasRoom({ room, budget, passages }: Draft): boolean {
  return passages.length === 0 || room > budget.slack;
}

function* poolsOf(ranked: Sentence[], { choices }: Ranking, gate: Gate, draft: Draft) {
  const pooled = new Set<Sentence>();
  let next = 0;
  while (next < ranked.length) {
    const wanted = Math.ceil(draft.room / draft.budget.typicalCost) * choices;
    const pool: Passage[] = [];
    while (
      next < ranked.length &&
      pool.length < Math.min(Math.max(wanted, choices), LARGEST_POOL)
    ) {
      const sentence = ranked[next++];
      gate.check(sentence);
      // The later figure takes the place that the earlier one earned.
      const candidate = gate.successors.get(sentence) ?? sentence;
      const passage = pooled.has(candidate) ? undefined : gate.admit(candidate);
      if (!passage) continue;
      pooled.add(candidate);
      pool.push(passage);
    }
    if (pool.length > 0) yield pool;
  }
}

/** Adds sentences at the end of a long chain of references, now that the chain is in the summary. */
function followOn({ sentences }: Context, gate: Gate, draft: Draft): void {
  for (const sentence of sentences) {
    if (sentence.ruledOut !== "needs-context" || sentence.endsInQuote || !hasRoom(draft)) continue;
    const antecedent = gate.antecedentOf(sentence);
    if (antecedent && draft.has(antecedent)) draft.offer(alone(sentence));
  }
}

/** A count of sentences must be met and a summary cannot be empty, even at some cost in polish. */
function makeDo(context: Context, ranked: Sentence[], gate: Gate, draft: Draft): void {
  const isOwed = () => draft.passages.length === 0 || (draft.budget.slack === 0 && draft.room > 0);
  const having = (sentences: Sentence[], ...reasons: (Exclusion | undefined)[]) =>
    sentences.filter(({ ruledOut }) => reasons.includes(ruledOut));
  // In the document's order a sentence follows what it leans on; a lone one should be the best.
  const isLone = draft.passages.length === 0;
  const usable = having(isLone ? ranked : context.sentences, undefined, "needs-context");
  // Scraps are no news: beside sentences that were read, they must not hide that nothing is new.
  const repeatsReading = usable.length === 0 && having(ranked, "already-read").length > 0;
  const scraps = repeatsReading ? [] : having(ranked, "fragment");
  const spare = [...usable, ...scraps];
  if (spare.length === 0 && !repeatsReading) {
    spare.push(...having(ranked, "heading", "boilerplate").filter((line) => !gate.wasRead(line)));
  }
  for (const sentence of spare) if (isOwed()) draft.offer(alone(sentence));
  if (draft.passages.length === 0 && spare.length > 0) {
    draft.add(alone(spare.find((sentence) => !gate.antecedentOf(sentence)) ?? spare[0]));
  }
}

function alone(sentence: Sentence): Passage {
  return { anchor: sentence, sentences: [sentence] };
}
