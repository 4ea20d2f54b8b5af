import { float32s, int32s, uint16s } from "../scratch.ts";
import type { Sentence } from "../text/analysis.ts";
import { ABSENT, extendHash, KeyTable, keyOfHash } from "../text/key-table.ts";
import type { Evidence } from "./evidence.ts";

/**
 * A concept is a pair of adjacent terms. Each is numbered by the token that first began it, so
 * every array here has an entry per token.
 */
export interface Concepts {
  /** The concept that the token begins. `ABSENT` for a sentence's last, and outside the story. */
  at: Int32Array;
  /** Uses, and sources, beyond the first. */
  repeats: Int32Array;
  moreSources: Uint16Array;
  /** The highest score of a sentence that holds it. */
  bestSentence: Float32Array;
}

/** A table for more pairs than this grows as it fills, which takes less memory than guessing. */
const MOST_EXPECTED = 40_000;
/**
 * Concepts take about 30 bytes a token, so a request with more is judged by its terms alone and
 * stays within a Worker's memory. Only scripts without spaces get there, and their terms are mostly
 * pairs already.
 */
const MOST_TOKENS = 800_000;

export function findConcepts(evidence: Evidence, sentenceLogits: Float32Array): Concepts {
  const { sentences, sources, echoes, tokens } = evidence;
  const allTokens = sentences.at(-1)?.endToken ?? 0;
  const count = allTokens > MOST_TOKENS ? 0 : allTokens;
  const at = int32s(count).fill(ABSENT);
  const repeats = int32s(count);
  const moreSources = uint16s(count);
  const bestSentence = float32s(count);
  const latestSources = uint16s(count);
  const byPair = KeyTable.withRoomFor(Math.min(count / 2, MOST_EXPECTED));
  const { counts } = evidence.statistics;
  // Many pairs hold a term that is used once, and so need no entry. Echoes are not in the counts.
  const fewestUses = echoes.length > 0 ? 0 : 2;

  const add = ({ index, firstToken, endToken }: Sentence, source: number) => {
    const logit = sentenceLogits[index];
    for (let token = firstToken; token < Math.min(endToken, count) - 1; token++) {
      const first = tokens.terms[token];
      const second = tokens.terms[token + 1];
      const mayRepeat = Math.min(counts[first], counts[second]) >= fewestUses;
      const concept = mayRepeat ? byPair.getOrSet(keyOfPair(first, second), token) : token;
      at[token] = concept;
      if (concept === token) {
        bestSentence[token] = logit;
        latestSources[token] = source;
      } else if (source !== ABSENT) {
        repeats[concept]++;
        moreSources[concept] += Number(latestSources[concept] !== source);
        bestSentence[concept] = Math.max(bestSentence[concept], logit);
        latestSources[concept] = source;
      }
    }
  };
  sources.forEach((list, source) => {
    for (const sentence of list) add(sentence, source);
  });
  for (const sentence of echoes) add(sentence, ABSENT);
  return { at, repeats, moreSources, bestSentence };
}

function keyOfPair(first: number, second: number): number {
  return keyOfHash(extendHash(Math.imul(first, 0x2545f491), second));
}
