import type { Context } from "../context.ts";
import { float32s } from "../scratch.ts";
import type { Ranking } from "../select/compose.ts";

/** Each document's first sentence, then each second one, until the next does not fit. */
export function lead({ sentences }: Context): Ranking {
  const scores = float32s(sentences.length);
  for (const { index, position } of sentences) scores[index] = 1 / (1 + position);
  return {
    scores,
    choices: 2,
    partsOf: ({ position }) => ({ position }),
    select(pool, draft) {
      for (const passage of pool) {
        const isTooLong = !draft.has(passage.anchor) && !draft.fits(passage);
        if (isTooLong && draft.passages.length > 0 && !draft.budget.countsSentences) {
          return draft.close();
        }
        draft.offer(passage);
      }
    },
  };
}
