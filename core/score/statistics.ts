import { earliness } from "../model/frequency.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { MARK } from "../text/tokens.ts";
import { has } from "../text/traits.ts";

/** How the request uses each term. Every array has an entry per term. */
export interface Statistics {
  /** Tokens in all the sources. */
  tokens: number;
  counts: Int32Array;
  /** How many of its uses are within quotations. */
  quoted: Int32Array;
  /** How many sources use it; and use it in their first two sentences. */
  sources: Int32Array;
  leads: Int32Array;
  /** The lowest position of a sentence that has it. */
  positions: Int32Array;
  /** The sum of `earliness` over its uses. */
  earlyCounts: Float32Array;
  /** How many titles, and how many documents that were already read, use it. */
  titles: Int32Array;
  read: Int32Array;
}

const LEAD_SENTENCES = 2;

export function countTerms(
  analysis: Analysis,
  sources: Sentence[][],
  positions: Int32Array,
): Statistics {
  const { count } = analysis.terms;
  const statistics: Statistics = {
    tokens: 0,
    counts: int32s(count),
    quoted: int32s(count),
    sources: int32s(count),
    leads: int32s(count),
    positions: int32s(count).fill(analysis.sentences.length),
    earlyCounts: float32s(count),
    titles: countDocuments(analysis, analysis.titles),
    read: countDocuments(analysis, analysis.alreadyRead),
  };
  /** Per term: one more than the latest source that used it. */
  const latestSources = int32s(count);
  sources.forEach((sentences, source) => {
    for (const sentence of sentences) {
      addSentence(
        statistics,
        analysis,
        sentence,
        positions[sentence.index],
        source + 1,
        latestSources,
      );
    }
  });
  return statistics;
}

function addSentence(
  statistics: Statistics,
  { tokens: { terms, marks } }: Analysis,
  { firstToken, endToken }: Sentence,
  position: number,
  source: number,
  latestSources: Int32Array,
): void {
  const { counts, quoted, sources, leads, positions, earlyCounts } = statistics;
  const isLead = Number(position < LEAD_SENTENCES);
  const early = earliness(position);
  statistics.tokens += endToken - firstToken;
  for (let token = firstToken; token < endToken; token++) {
    const term = terms[token];
    // Arithmetic in the place of branches, which would be mispredicted at every other word.
    const isFirstInSource = Number(latestSources[term] !== source);
    latestSources[term] = source;
    sources[term] += isFirstInSource;
    leads[term] += isFirstInSource & isLead;
    positions[term] += (position - positions[term]) & -Number(position < positions[term]);
    counts[term]++;
    quoted[term] += has(marks[token], MARK.quoted);
    earlyCounts[term] += early;
  }
}

function countDocuments({ bags, terms }: Analysis, sentences: Sentence[]): Int32Array {
  const documents = int32s(terms.count);
  const latest = sentences.length > 0 ? int32s(terms.count) : documents;
  for (const { document, firstEntry, endEntry } of sentences) {
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const term = bags.terms[entry];
      if (latest[term] !== document + 1) documents[term]++;
      latest[term] = document + 1;
    }
  }
  return documents;
}
