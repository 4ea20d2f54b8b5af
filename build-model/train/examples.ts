import { scoreConcept } from "../../core/score/concept-scorer.ts";
import { findConcepts } from "../../core/score/concepts.ts";
import type { Evidence } from "../../core/score/evidence.ts";
import { estimateImportance } from "../../core/score/importance.ts";
import { OPENING_REACH, scoreOpening } from "../../core/score/opening-scorer.ts";
import { scoreSentences } from "../../core/score/sentence-scorer.ts";
import { scoreBySvm } from "../../core/score/svm-scorer.ts";
import { scoreTerms } from "../../core/score/term-scorer.ts";
import { DEFAULT_WEIGHTS, kindOf, type Scorer } from "../../core/score/weights.ts";
import { splitSentences } from "../../core/text/sentences.ts";
import { labelsOf, likenessOf, oracleOf, precisionOf } from "./labels.ts";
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
const OPENING_SHARPNESS = 4;

export const EXAMPLES: Record<Scorer, (evidence: Evidence, references: string[]) => Examples> = {
  term(evidence, references) {
    const labels = labelsOf(evidence, references);
    const used = [...evidence.statistics.counts.keys()].filter(
      (term) => evidence.statistics.counts[term] > 0,
    );
    const { items, ...rest } = thinOut(used, labels.ofTerm);
    const features = probe(DEFAULT_WEIGHTS["article.term"], (weights) => {
      const logits = scoreTerms(evidence, weights);
      return items.map((term) => logits[term]);
    });
    return { features, ...rest };
  },

  sentence(evidence, references) {
    const labels = labelsOf(evidence, references);
    const { termChances } = estimateImportance(evidence);
    const sentences = evidence.story;
    const features = probe(DEFAULT_WEIGHTS["article.sentence"], (weights) => {
      const logits = scoreSentences(evidence, termChances, weights);
      return sentences.map(({ index }) => logits[index]);
    });
    const precisions = sentences.map((sentence) => precisionOf(evidence, labels, sentence));
    return { features, labels: precisions, importance: sentences.map(({ words }) => words) };
  },

  concept(evidence, references) {
    const labels = labelsOf(evidence, references);
    const { termLogits, sentenceLogits } = estimateImportance(evidence);
    const concepts = findConcepts(evidence, sentenceLogits);
    const shortlisted = evidence.story
      .toSorted((a, b) => sentenceLogits[b.index] - sentenceLogits[a.index])
      .slice(0, SHORTLIST[kindOf(evidence)])
      .flatMap(({ firstToken, endToken }) =>
        Array.from(concepts.at.subarray(firstToken, endToken - 1)),
      );
    const { items, ...rest } = thinOut([...new Set(shortlisted)], labels.ofPair);
    const features = probe(DEFAULT_WEIGHTS["article.concept"], (weights) =>
      items.map((concept) => scoreConcept(evidence, termLogits, concepts, concept, weights)),
    );
    return { features, ...rest };
  },

  svm(evidence, references) {
    const { sentenceLogits } = estimateImportance(evidence);
    const concepts = findConcepts(evidence, sentenceLogits);
    const sentences = evidence.story;
    const referenceWords = references.join(" ").split(/\s+/).length / references.length;
    const oracle = oracleOf(evidence, labelsOf(evidence, references), sentences, referenceWords);
    const features = probe(DEFAULT_WEIGHTS["article.svm"], (weights) => {
      const margins = scoreBySvm(evidence, concepts, sentenceLogits, weights);
      return sentences.map(({ index }) => margins[index]);
    });
    const labels = sentences.map((sentence) => Number(oracle.has(sentence)));
    // Few sentences belong in a summary, so the two classes are given equal weight (Wei, section 3).
    const classSizes = [sentences.length - oracle.size, oracle.size];
    return { features, labels, importance: labels.map((label) => 1 / classSizes[label]) };
  },

  opening(evidence, references) {
    const openings = references.map((text) => text.slice(0, splitSentences(text, "en").at(0)?.end));
    const labels = labelsOf(evidence, openings);
    const estimate = estimateImportance(evidence);
    const sentences = evidence.story.filter(
      ({ index }) => evidence.positions[index] < OPENING_REACH,
    );
    const features = probe(DEFAULT_WEIGHTS["article.opening"], (weights) =>
      sentences.map((sentence) => scoreOpening(evidence, estimate, sentence, weights)),
    );
    const likenesses = sentences.map((sentence) => likenessOf(evidence, labels, sentence));
    const best = Math.max(...likenesses) || 1;
    // Only the sentences nearest the best count as openings, and most where the best is a good match.
    const nearness = likenesses.map((likeness) => (likeness / best) ** OPENING_SHARPNESS);
    return { features, labels: nearness, importance: sentences.map(() => best) };
  },
};

function thinOut(candidates: number[], labelOf: (item: number) => number) {
  const items = candidates.filter(
    (item, place) => place % NEGATIVE_STRIDE === 0 || labelOf(item) > 0,
  );
  const labels = items.map(labelOf);
  return { items, labels, importance: labels.map((label) => (label > 0 ? 1 : NEGATIVE_STRIDE)) };
}
