import type { Dense } from "../core/model/combine-rows.ts";
import { type Model, STEP } from "../core/model/model.ts";
import { GistwireError } from "../core/request/errors.ts";
import { detectLanguage } from "../core/text/detect-language.ts";
import { KeyTable } from "../core/text/key-table.ts";
import { codeOfTag, languageOf } from "../core/text/language.ts";
import { learnDictionary } from "./dictionary.ts";
import { quantizeRows, quantizeTable } from "./quantize.ts";
import { specificities } from "./specificity.ts";
import { SVD_PASSES, truncatedSvd } from "./svd.ts";
import type { RemoteShard } from "./threads.ts";
import { chooseVocabulary, entropyWeight, type Term } from "./vocabulary.ts";
import { classifyWords } from "./word-classes.ts";

export const DEFAULT_DIMENSIONS = 128;

export interface BuildOptions {
  /** Detected when absent. */
  language?: string;
  /** Default: 128, or as many as a small corpus allows. */
  dimensions?: number;
  vocabulary: number;
  seed: number;
  sources: string[];
  licence: string;
  /** `total` is absent while the corpus is being read. */
  onProgress?: (stage: string, done: number, total?: number) => void;
}

/** In characters: what a shard is sent at a time, and what a dictionary is learned from. */
const BATCH_CHARACTERS = 1 << 19;
const SAMPLE_CHARACTERS = 8_000_000;

/** Builds a model from a stream of texts. The same texts, options and shard count give the same model. */
export async function buildModel(
  texts: AsyncIterable<string> | Iterable<string>,
  shards: RemoteShard[],
  options: BuildOptions,
): Promise<{ model: Omit<Model, "id">; terms: Term[] }> {
  const { language, dictionary, documents } = await readCorpus(texts, shards, options);
  const censuses = await Promise.all(shards.map((shard) => shard.call("census")));
  const { terms, rowOfKey, forms, tokens } = chooseVocabulary(censuses, options.vocabulary);
  const dimensions = chooseDimensions(options.dimensions, documents, terms.length);
  const entropy = Float32Array.from(terms, (term) => entropyWeight(term, documents));
  await Promise.all(shards.map((shard) => shard.call("weigh", rowOfKey, entropy)));

  let passes = 0;
  const timesGram = async (block: Dense) => {
    options.onProgress?.("SVD", passes, SVD_PASSES);
    const parts = await Promise.all(shards.map((shard) => shard.call("timesGram", block)));
    options.onProgress?.("SVD", ++passes, SVD_PASSES);
    return parts.reduce(addInto);
  };
  const { seed, sources, licence } = options;
  const svd = await truncatedSvd(timesGram, { terms: terms.length, dimensions, seed });

  const idf = terms.map((term) => Math.log(documents / term.documents));
  const spellings = terms.map(({ spelling }) => spelling);
  const model = {
    language,
    dimensions,
    card: { sources, licence, documents, tokens, seed },
    // With none of its own, a model follows the default weights as they improve.
    weights: {},
    forms,
    dictionary,
    ...quantizeRows(svd.vectors),
    idf: quantizeTable(idf, STEP.idf),
    entropy: quantizeTable(entropy, STEP.entropy),
    specificity: quantizeTable(specificities(terms, svd), STEP.specificity),
    wordClasses: await classifyWords(spellings, language),
  };
  return { model, terms };
}

/** Deals the corpus out to the shards in turn, while the next batch is being read. */
async function readCorpus(
  texts: AsyncIterable<string> | Iterable<string>,
  shards: RemoteShard[],
  options: BuildOptions,
) {
  const batches = batchesOf(texts);
  const { value: sample = [] } = await batches.next();
  const language = codeOfTag(options.language) ?? detectLanguage(sample.map((text) => ({ text })));
  if (language === "und") throw unusable("its language could not be detected; give --language");
  const { charactersPerWord: unspaced } = languageOf(language).rules;
  const dictionary = unspaced
    ? learnDictionary(sample, languageOf(language))
    : KeyTable.from(new Map());
  await Promise.all(shards.map((shard) => shard.call("open", language, dictionary.slots)));

  const busy: Promise<void>[] = [shards[0].call("add", sample)];
  let documents = sample.length;
  let turn = 0;
  for await (const batch of batches) {
    turn = (turn + 1) % shards.length;
    await busy[turn];
    busy[turn] = shards[turn].call("add", batch);
    documents += batch.length;
    options.onProgress?.("Reading documents", documents);
  }
  await Promise.all(busy);
  return { language, dictionary, documents };
}

/** The first batch is large, because it is also the sample. */
async function* batchesOf(texts: AsyncIterable<string> | Iterable<string>) {
  let batch: string[] = [];
  let room = SAMPLE_CHARACTERS;
  for await (const text of texts) {
    if (!/\S/.test(text)) continue;
    batch.push(text);
    room -= text.length;
    if (room > 0) continue;
    yield batch;
    batch = [];
    room = BATCH_CHARACTERS;
  }
  if (batch.length > 0) yield batch;
  else if (room === SAMPLE_CHARACTERS) throw unusable("it holds no text");
}

function chooseDimensions(wanted: number | undefined, documents: number, terms: number): number {
  const most = Math.min(documents, terms);
  if (most < 2) throw unusable("it needs at least two documents that share some words");
  if (wanted !== undefined && wanted > most) {
    const size = `${documents} documents and ${terms} terms`;
    throw unusable(`its ${size} allow at most ${most} dimensions, not ${wanted}`);
  }
  return wanted ?? Math.min(DEFAULT_DIMENSIONS, most);
}

function addInto(sum: Dense, { values }: Dense): Dense {
  for (let index = 0; index < values.length; index++) sum.values[index] += values[index];
  return sum;
}

function unusable(reason: string): GistwireError {
  return new GistwireError("invalid-file", `the corpus cannot be used: ${reason}`);
}
