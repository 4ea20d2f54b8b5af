import { earliness } from "../../model/frequency.ts";
import { sigmoid } from "../../model/sigmoid.ts";
import { scaledScores } from "../../score/scale.ts";
import type { Ranking } from "../../select/compose.ts";
import type { Context } from "../../select/context.ts";
import type { Sentence } from "../../text/analysis.ts";
import type { Account } from "./contribution.ts";
import { goOn } from "./following.ts";
import { offStoryDocuments } from "./off-story.ts";
import { leadsAmong, openersAmong } from "./openers.ts";
import { open } from "./opening.ts";
import { Reader } from "./reader.ts";

/** In an update, the best by their scores may all turn out to reword what was read. */
const CHOICES = { plain: 3, update: 4 };

/**
 * A summary for readers. It opens with the sentence that tells what happened, and goes on with
 * those that add most and can be understood after what stands before them.
 */
export function auto(context: Context): Ranking {
  const { evidence, relevance } = context;
  const estimate = context.judge.importance;
  const importance = scaledScores(
    evidence,
    ({ index }) =>
      sigmoid(estimate.sentenceLogits[index]) * Math.sqrt(earliness(evidence.positions[index])),
  );
  const scores = relevance
    ? importance.map((value, index) => value + relevance.pulls[index])
    : importance;
  // With a query, it is the query that says what the story is.
  const offStory = relevance ? undefined : offStoryDocuments(evidence);
  const accepts = ({ document }: Sentence) => !offStory?.has(document);
  let account: Account;
  return {
    scores,
    choices: context.eligibility.reading ? CHOICES.update : CHOICES.plain,
    partsOf: ({ index }) => ({
      importance: importance[index],
      ...(relevance && { query: relevance.pulls[index] }),
    }),
    accepts,
    open(draft) {
      const reader = new Reader(context, draft);
      const openers = openersAmong(evidence.story.filter(accepts), context);
      const backbone = open(openers, context, reader);
      const leads = leadsAmong(openers, evidence);
      account = {
        context,
        reader,
        scores,
        backbone,
        leads,
        accepts,
      };
    },
    select: (pool) => goOn(pool, account),
  };
}
