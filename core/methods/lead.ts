import { float32s } from "../scratch.ts";
import { countsSentences } from "../select/budget.ts";
import type { Ranking } from "../select/compose.ts";
import type { Context } from "../select/context.ts";
import { cutToFit } from "../select/shorten.ts";

/** Each document's first sentence, then each second one, until the next does not fit. */
export function lead(context: Context): Ranking {
  const { evidence } = context;
  const scores = float32s(evidence.sentences.length);
  for (const { index } of evidence.story) scores[index] = 1 / (1 + evidence.positions[index]);
  return {
    scores,
    choices: 2,
    partsOf: ({ index }) => ({ position: evidence.positions[index] }),
    select(pool, draft) {
      for (const passage of pool) {
        if (draft.has(passage.anchor) || draft.fits(passage)) draft.offer(passage);
        else if (!countsSentences(draft.budget)) {
          const { anchor, pieces } = passage;
          // The lead is never skipped: it is cut to fit or, failing that, overruns the length.
          const later = context.eligibility.successorOf(anchor)?.sentence;
          const isAmended = pieces.some(
            ({ sentence }) => sentence === later || sentence.document !== anchor.document,
          );
          if (isAmended) continue;
          const mayPart = pieces.length > 1 && !context.eligibility.isDisowned(anchor);
          const lone = mayPart ? context.eligibility.bare(anchor) : passage;
          if (draft.passages.length === 0) draft.add(cutToFit(context, lone, draft) ?? lone);
          draft.closed = true;
          return;
        }
      }
    },
  };
}
