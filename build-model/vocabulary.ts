import { KeyTable } from "../core/text/key-table.ts";

/** What a shard counted. Each array has an entry for each of the shard's terms. */
export interface TermCounts {
  keys: Int32Array;
  documents: Int32Array;
  frequency: Float64Array;
  /** The sum over documents of count x ln(count), from which the term's entropy follows. */
  countTimesLog: Float64Array;
  /** A word for each term, separated by spaces. */
  spellings: string;
  /** Pairs of (key of a word, its term). */
  forms: Int32Array;
}

export interface Term {
  key: number;
  spelling: string;
  documents: number;
  frequency: number;
  countTimesLog: number;
}

/** The terms of a model, most widespread first; a term's index is its row. */
export interface Vocabulary {
  terms: Term[];
  rowOfKey: Map<number, number>;
  forms: KeyTable;
  /** Content words in the corpus. */
  tokens: number;
}

/** A term of one document is related to nothing. */
const FEWEST_DOCUMENTS = 2;

export function chooseVocabulary(shards: TermCounts[], size: number): Vocabulary {
  const all = mergeCounts(shards);
  const terms = all
    .filter(({ documents }) => documents >= FEWEST_DOCUMENTS)
    .sort((a, b) => b.documents - a.documents || a.key - b.key)
    .slice(0, size);
  const rowOfKey = new Map(terms.map(({ key }, row) => [key, row]));
  const tokens = all.reduce((sum, { frequency }) => sum + frequency, 0);
  return { terms, rowOfKey, forms: formsTable(shards, rowOfKey), tokens };
}

/** The global weight of log-entropy weighting: 1 for a term of one document, 0 for an even spread. */
export function entropyWeight({ frequency, countTimesLog }: Term, documents: number): number {
  const entropy = Math.log(frequency) - countTimesLog / frequency;
  return Math.max(0, 1 - entropy / Math.log(documents + 1));
}

function mergeCounts(shards: TermCounts[]): Term[] {
  const byKey = new Map<number, Term>();
  for (const { keys, documents, frequency, countTimesLog, spellings } of shards) {
    spellings.split(" ").forEach((spelling, index) => {
      if (!documents[index]) return;
      const key = keys[index];
      const term = byKey.get(key) ?? {
        key,
        spelling,
        documents: 0,
        frequency: 0,
        countTimesLog: 0,
      };
      term.documents += documents[index];
      term.frequency += frequency[index];
      term.countTimesLog += countTimesLog[index];
      byKey.set(key, term);
    });
  }
  return [...byKey.values()];
}

/** Every stem, and every word that was seen for one. A word wins over a stem spelled the same. */
function formsTable(shards: TermCounts[], rowOfKey: Map<number, number>): KeyTable {
  const rowOfForm = new Map(rowOfKey);
  for (const { forms, keys } of shards) {
    for (let pair = 0; pair < forms.length; pair += 2) {
      const row = rowOfKey.get(keys[forms[pair + 1]]);
      if (row !== undefined) rowOfForm.set(forms[pair], row);
    }
  }
  // Common words go in first, so that they are found at the first probe.
  return KeyTable.from(new Map([...rowOfForm].sort((a, b) => a[1] - b[1] || a[0] - b[0])));
}
