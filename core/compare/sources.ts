import { type Analysis, byDocument, type Sentence } from "../text/analysis.ts";
import { ABSENT, EMPTY_HASH, extendHash, KeyTable, keyOfHash } from "../text/key-table.ts";

/** A document is a copy when more than this share of its sentences echo one earlier source. */
const COPIED_SHARE = 0.6;
/** A sentence echoes another that starts or ends with the same run of this many content terms. */
const ECHO_TERMS = 5;

/**
 * The sentences that count as evidence, with a list for each independent source. A wire copy joins
 * its original's list, and brings only the sentences that the original lacks.
 */
export function groupSources(
  analysis: Analysis,
  inPlay: Sentence[],
): { sources: Sentence[][]; echoes: Sentence[] } {
  const documents = byDocument(inPlay);
  if (documents.length < 2) return { sources: documents, echoes: [] };
  const echoes: Sentence[] = [];
  const sources: Sentence[][] = [];
  const sourceOfEnd = KeyTable.withRoomFor(analysis.sentences.length * 2);
  for (const sentences of documents) {
    const ends = sentences.map((sentence) => endsOf(analysis, sentence));
    const echoed = ends.map(([head, tail]) =>
      Math.max(sourceOfEnd.get(head), sourceOfEnd.get(tail)),
    );
    const original = commonest(echoed, sentences.length * COPIED_SHARE);
    const source = original === ABSENT ? sources.push([]) - 1 : original;
    for (const [index, sentence] of sentences.entries()) {
      const isEcho = original !== ABSENT && echoed[index] === original;
      (isEcho ? echoes : sources[source]).push(sentence);
      if (!isEcho) for (const key of ends[index]) sourceOfEnd.getOrSet(key, source);
    }
  }
  return { sources, echoes };
}

function endsOf({ bags }: Analysis, { firstEntry, endEntry }: Sentence): [number, number] {
  return [
    keyOfTerms(bags.terms, firstEntry, Math.min(endEntry, firstEntry + ECHO_TERMS)),
    keyOfTerms(bags.terms, Math.max(firstEntry, endEntry - ECHO_TERMS), endEntry),
  ];
}

function keyOfTerms(terms: Int32Array, start: number, end: number): number {
  let hash = EMPTY_HASH;
  for (let index = start; index < end; index++) hash = extendHash(hash, terms[index]);
  return keyOfHash(hash);
}

/** The source that is named more than `least` times, or `ABSENT`. */
function commonest(sources: number[], least: number): number {
  const votes = new Map<number, number>();
  for (const source of sources) {
    if (source === ABSENT) continue;
    const count = (votes.get(source) ?? 0) + 1;
    if (count > least) return source;
    votes.set(source, count);
  }
  return ABSENT;
}
