import { Unpackr } from "msgpackr/unpack";
import * as z from "zod/mini";
import { GistwireError } from "../request/errors.ts";
import { KeyTable } from "../text/key-table.ts";
import { ANALYZER_VERSION } from "../text/terms.ts";
import type { Model } from "./model.ts";

// An artifact is one MessagePack map: the two versions, then the fields of `Model`, with each table
// as its little-endian bytes. Loading makes views of those bytes and does nothing per term.

export const FORMAT_VERSION = 1;

export const PLAIN_MAPS = { useRecords: false, mapsAsObjects: true };

const versionsSchema = z.object({ format: z.int(), analyzer: z.int() });
const table = z.instanceof(Uint8Array);
export const artifactSchema = z.object({
  id: z.string(),
  language: z.string(),
  dimensions: z.int().check(z.positive()),
  card: z.object({
    sources: z.array(z.string()),
    licence: z.string(),
    documents: z.number(),
    tokens: z.number(),
    seed: z.number(),
  }),
  weights: z.record(z.string(), z.record(z.string(), z.number())),
  forms: table,
  dictionary: table,
  scales: table,
  idf: table,
  entropy: table,
  specificity: table,
  wordClasses: table,
  vectors: table,
});

/**
 * Opens an artifact, or throws `model-corrupt` or `model-too-new`. The model keeps `bytes`.
 *
 * @example
 * const model = decodeModel(new Uint8Array(await (await fetch("/en.msgpack")).arrayBuffer()));
 */
export function decodeModel(bytes: Uint8Array): Model {
  const content = unpack(bytes);
  const { format, analyzer } = parse(versionsSchema, content);
  if (format > FORMAT_VERSION || analyzer > ANALYZER_VERSION) {
    const found = `format ${format} and analyzer ${analyzer}`;
    const known = `format ${FORMAT_VERSION} and analyzer ${ANALYZER_VERSION}`;
    const message = `the model has ${found}, but this gistwire reads up to ${known}; upgrade it`;
    throw new GistwireError("model-too-new", message);
  }
  const artifact = parse(artifactSchema, content);
  checkSizes(artifact);
  const { vectors } = artifact;
  return {
    ...artifact,
    forms: KeyTable.stored(wordsOf(Int32Array, artifact.forms)),
    dictionary: KeyTable.stored(wordsOf(Int32Array, artifact.dictionary)),
    scales: wordsOf(Float32Array, artifact.scales),
    vectors: new Int8Array(vectors.buffer, vectors.byteOffset, vectors.length),
  };
}

function unpack(bytes: Uint8Array): unknown {
  try {
    // msgpackr hangs a property on the array it reads, and slices of a Node Buffer are Buffers.
    return new Unpackr(PLAIN_MAPS).unpack(bytesOf(bytes));
  } catch {
    throw corrupt("it is cut short, or is not a gistwire model");
  }
}

function parse<Schema extends z.ZodMiniType>(schema: Schema, content: unknown) {
  const outcome = schema.safeParse(content);
  if (outcome.success) return outcome.data;
  throw corrupt(`its ${outcome.error.issues[0].path.join(".") || "header"} is missing or wrong`);
}

function checkSizes(artifact: z.infer<typeof artifactSchema>): void {
  const rows = artifact.idf.length;
  const isKeyTable = ({ length }: Uint8Array) => length >= 16 && (length & (length - 1)) === 0;
  const fits =
    isKeyTable(artifact.forms) &&
    isKeyTable(artifact.dictionary) &&
    artifact.vectors.length === rows * artifact.dimensions &&
    artifact.scales.length === rows * 4 &&
    [artifact.entropy, artifact.specificity, artifact.wordClasses].every((t) => t.length === rows);
  if (!fits) throw corrupt("its tables do not fit together");
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView) {
  return new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength);
}

/** Four-byte numbers: a view, unless the caller's bytes start at an odd place in their buffer. */
function wordsOf<Words>(
  Words: new (buffer: ArrayBufferLike, offset: number, length: number) => Words,
  bytes: Uint8Array,
): Words {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : bytes.slice();
  return new Words(aligned.buffer, aligned.byteOffset, bytes.length / 4);
}

export function corrupt(reason: string): GistwireError {
  return new GistwireError("model-corrupt", `the model cannot be used: ${reason}`);
}
