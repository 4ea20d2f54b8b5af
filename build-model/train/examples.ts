import type { Context } from "../../core/context.ts";
import { scoreConcept } from "../../core/score/concept-scorer.ts";
import { estimateImportance } from "../../core/score/importance.ts";
import { scoreSentences } from "../../core/score/sentence-scorer.ts";
import { scoreBySvm } from "../../core/score/svm-scorer.ts";
import { scoreTerms } from "../../core/score/term-scorer.ts";
import { DEFAULT_WEIGHTS, kindOf, type Scorer } from "../../core/score/weights.ts";
import { labelsOf, oracleOf, precisionOf } from "./labels.ts";
import { probe } from "./rows.ts";

/** What one task teaches one scorer. */
export interface Examples {
  features: Float32Array[];
  labels: number[];
  importance: number[];
}

/** Only the concepts of this many of the best sentences are learned from, as only they are ever scored. */
const SHORTLIST = { article: 14, cluster: 60 };
/** Of the terms and concepts that no reference holds, one in this many is kept, and counts for the rest. */
const NEGATIVE_STRIDE = 3;

export const EXAMPLES: Record<Scorer, (context: Context, references: string[]) => Examples> = {
  term(context, references) {
    const labels = labelsOf(context, references);
    const used = [...context.statistics.counts.keys()].filter(
      (term) => context.statistics.counts[term] > 0,
    );
    const { items, ...rest } = thinOut(used, labels.ofTerm);
    const features = probe(DEFAULT_WEIGHTS["article.term"], (weights) => {
      const logits = scoreTerms(context, weights);
      return items.map((term) => logits[term]);
    });
    return { features, ...rest };
  },

  sentence(context, references) {
    const labels = labelsOf(context, references);
    const { termChances } = estimateImportance(context);
    const sentences = openSentences(context);
    const features = probe(DEFAULT_WEIGHTS["article.sentence"], (weights) => {
      const logits = scoreSentences(context, termChances, weights);
      return sentences.map(({ index }) => logits[index]);
    });
    const precisions = sentences.map((sentence) => precisionOf(context, labels, sentence));
    return { features, labels: precisions, importance: sentences.map(({ words }) => words) };
  },

  concept(context, references) {
    const labels = labelsOf(context, references);
    const importance = estimateImportance(context);
    const { sentenceLogits, concepts } = importance;
    const shortlisted = openSentences(context)
      .sort((a, b) => sentenceLogits[b.index] - sentenceLogits[a.index])
      .slice(0, SHORTLIST[kindOf(context)])
      .flatMap(({ firstToken, endToken }) =>
        Array.from(concepts.at.subarray(firstToken, endToken - 1)),
      );
    const { items, ...rest } = thinOut([...new Set(shortlisted)], labels.ofPair);
    const features = probe(DEFAULT_WEIGHTS["article.concept"], (weights) =>
      items.map((concept) => scoreConcept(context, importance, concept, weights)),
    );
    return { features, ...rest };
  },

  svm(context, references) {
    const { sentenceLogits, concepts } = estimateImportance(context);
    const sentences = openSentences(context);
    const referenceWords = references.join(" ").split(/\s+/).length / references.length;
    const oracle = oracleOf(context, labelsOf(context, references), sentences, referenceWords);
    const features = probe(DEFAULT_WEIGHTS["article.svm"], (weights) => {
      const margins = scoreBySvm(context, concepts, sentenceLogits, weights);
      return sentences.map(({ index }) => margins[index]);
    });
    const labels = sentences.map((sentence) => Number(oracle.has(sentence)));
    // Few sentences belong in a summary, so the two classes are given equal weight (Wei, section 3).
    const classSizes = [sentences.length - oracle.size, oracle.size];
    return { features, labels, importance: labels.map((label) => 1 / classSizes[label]) };
  },
};

function openSentences({ sentences }: Context) {
  return sentences.filter(({ ruledOut }) => !ruledOut);
}

function thinOut(candidates: number[], labelOf: (item: number) => number) {
  const items = candidates.filter(
    (item, place) => place % NEGATIVE_STRIDE === 0 || labelOf(item) > 0,
  );
  const labels = items.map(labelOf);
  return { items, labels, importance: labels.map((label) => (label > 0 ? 1 : NEGATIVE_STRIDE)) };
}
