import type { Evidence } from "../../core/score/evidence.ts";
import type { Sentence } from "../../core/text/analysis.ts";
import { bagOf, sizeOf } from "../../core/text/bags.ts";
import { Scanner } from "../../core/text/scanner.ts";
import { TRAIT } from "../../core/text/traits.ts";

/** How many of a task's references hold a term or a pair of terms, as a share from 0 to 1. */
export interface Labels {
  ofTerm(term: number): number;
  /** Of the pair that starts at a token. */
  ofPair(token: number): number;
}

/** An oracle summary has at most this many sentences. */
const LONGEST_ORACLE = 10;
/** The content terms of an ordinary sentence. */
const TYPICAL_TERMS = 15;

/** Reads the references with the analyzer that read the sources, so their terms can be compared. */
export function labelsOf(evidence: Evidence, references: string[]): Labels {
  const shares = new Map<string, number>();
  for (const reference of references) {
    const scanner = new Scanner(evidence.language, reference.length, evidence.model);
    scanner.scan(reference, 0, reference.length);
    const { tokens, terms } = scanner;
    const keys = Array.from(tokens.terms.subarray(0, tokens.count), (term) => terms.keys[term]);
    const grams = keys.flatMap((key, token) => [`${key}`, `${key} ${keys[token + 1]}`]);
    for (const gram of new Set(grams)) {
      shares.set(gram, (shares.get(gram) ?? 0) + 1 / references.length);
    }
  }
  const keyAt = (token: number) => evidence.terms.keys[evidence.tokens.terms[token]];
  return {
    ofTerm: (term) => shares.get(`${evidence.terms.keys[term]}`) ?? 0,
    ofPair: (token) => shares.get(`${keyAt(token)} ${keyAt(token + 1)}`) ?? 0,
  };
}

/** The tokens of a sentence that begin a pair with a content word. */
function pairsOf({ tokens, terms }: Evidence, { firstToken, endToken }: Sentence): number[] {
  const isStop = (token: number) => terms.traits[tokens.terms[token]] & TRAIT.stop;
  const starts = Array.from(
    { length: endToken - firstToken - 1 },
    (_, offset) => firstToken + offset,
  );
  return starts.filter((token) => !(isStop(token) && isStop(token + 1)));
}

/** The share of a sentence's pairs that the references hold. */
export function precisionOf(evidence: Evidence, labels: Labels, sentence: Sentence): number {
  const hits = pairsOf(evidence, sentence).reduce((sum, token) => sum + labels.ofPair(token), 0);
  return hits / Math.max(1, sentence.endToken - sentence.firstToken - 1);
}

/** How many of a sentence's content terms the references hold, damped for its length. */
export function likenessOf({ bags }: Evidence, labels: Labels, sentence: Sentence): number {
  const held = bagOf(bags, sentence).reduce((sum, term) => sum + labels.ofTerm(term), 0);
  return held / (sizeOf(sentence) + TYPICAL_TERMS);
}

/** The sentences that a greedy search adds while the F1 of their pairs against the references rises. */
export function oracleOf(
  evidence: Evidence,
  labels: Labels,
  sentences: Sentence[],
  referenceWords: number,
) {
  const { terms } = evidence.tokens;
  const nameOf = (token: number) => terms[token] * evidence.terms.count + terms[token + 1];
  const hitsOf = sentences.map((sentence) => {
    const pairs = pairsOf(evidence, sentence).map(
      (token) => [nameOf(token), labels.ofPair(token)] as const,
    );
    return new Map(pairs.filter(([, share]) => share > 0));
  });
  const chosen = new Set<Sentence>();
  let hits = 0;
  let words = referenceWords;
  while (chosen.size < LONGEST_ORACLE) {
    const gains = hitsOf.map((pairs) => [...pairs.values()].reduce((sum, share) => sum + share, 0));
    const scores = gains.map((gain, index) => (hits + gain) / (words + sentences[index].words));
    const best = scores.indexOf(scores.reduce((a, b) => Math.max(a, b), 0));
    if (best < 0 || scores[best] <= hits / words) break;
    chosen.add(sentences[best]);
    hits += gains[best];
    words += sentences[best].words;
    for (const pair of [...hitsOf[best].keys()]) for (const pairs of hitsOf) pairs.delete(pair);
  }
  return chosen;
}
