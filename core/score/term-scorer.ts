import { earliness, logCount } from "../model/frequency.ts";
import { TYPICAL_IDF } from "../model/rarity.ts";
import { float32s } from "../scratch.ts";
import { has, TRAIT } from "../text/traits.ts";
import type { Evidence } from "./evidence.ts";
import type { Weights } from "./weights.ts";

/** The length of an ordinary article, in tokens. */
const TYPICAL_TOKENS = 500;

/** Per term that the sources use: the log-odds that a human summary uses it too. */
export function scoreTerms(evidence: Evidence, weights: Weights<"term">): Float32Array {
  const { terms, idf, statistics, sources, titles, readDocuments } = evidence;
  const logits = float32s(terms.count);
  const perSource = 1 / sources.length;
  const perTitle = 1 / Math.max(1, titles.length);
  const perRead = 1 / Math.max(1, readDocuments.length);
  const untitled = titles.length === 0 ? 1 : 0;
  const isUpdate = readDocuments.length > 0;
  const size = Math.log(statistics.tokens / TYPICAL_TOKENS);
  const base = weights.bias + weights.inputSize * size;
  for (let term = 0; term < terms.count; term++) {
    const count = statistics.counts[term];
    if (count === 0) continue;
    const traits = terms.traits[term];
    const frequency = logCount(count - 1);
    const quoted = statistics.quoted[term] / count;
    if (traits & TRAIT.stop) {
      logits[term] =
        base +
        weights.stop +
        weights.stopFrequency * frequency +
        weights.stopQuoted * quoted +
        weights.basicStop * has(traits, TRAIT.basic) +
        weights.speaker * has(traits, TRAIT.speaker);
      continue;
    }
    const position = statistics.positions[term];
    const rarity = idf[term] / TYPICAL_IDF - 1;
    const sourceShare = (statistics.sources[term] - 1) * perSource;
    const leadShare = statistics.leads[term] * perSource;
    const readShare = statistics.read[term] * perRead;
    logits[term] =
      base +
      weights.frequency * frequency +
      weights.frequencyBySize * frequency * size +
      weights.sourceShare * sourceShare +
      weights.titleShare * statistics.titles[term] * perTitle +
      weights.leadShare * leadShare +
      weights.leadShareWithoutTitles * leadShare * untitled +
      weights.firstEarliness * earliness(position) +
      weights.firstPosition * logCount(position) +
      weights.quoted * quoted +
      weights.rarity * rarity +
      weights.rarityByFrequency * rarity * frequency +
      weights.name * has(traits, TRAIT.name) +
      weights.number * has(traits, TRAIT.number) +
      weights.weekday * has(traits, TRAIT.weekday) +
      weights.reporting * has(traits, TRAIT.reporting) +
      weights.casualty * has(traits, TRAIT.deaths | TRAIT.injuries) +
      weights.person * has(traits, TRAIT.person) +
      weights.unread * (isUpdate && readShare === 0 ? 1 : 0) +
      weights.readShare * readShare +
      weights.readShareBySourceShare * readShare * sourceShare;
  }
  return logits;
}
