// Apart from artifact.ts, so that what only reads models does not load the MessagePack writer.
import { Packr } from "msgpackr/pack";
import type * as z from "zod/mini";
import { ANALYZER_VERSION } from "../text/terms.ts";
import { type artifactSchema, bytesOf, FORMAT_VERSION, PLAIN_MAPS } from "./artifact.ts";
import type { Model } from "./model.ts";
import { idOf } from "./model-id.ts";

/** The tables of four-byte numbers, which can be viewed in place only when they are aligned. */
const WORD_TABLES = ["forms", "dictionary", "scales"];

/** The artifact of a model, under the id that its content gives it. */
export async function encodeModel(model: Omit<Model, "id">): Promise<Uint8Array> {
  return packModel(model, await idOf(model.language, packModel(model, "")));
}

export function packModel(model: Omit<Model, "id">, id: string): Uint8Array<ArrayBuffer> {
  const { sources, licence, documents, tokens, seed } = model.card;
  const artifact: z.infer<typeof artifactSchema> = {
    id,
    language: model.language,
    dimensions: model.dimensions,
    card: { sources, licence, documents, tokens, seed },
    weights: model.weights,
    forms: bytesOf(model.forms.slots),
    dictionary: bytesOf(model.dictionary.slots),
    scales: bytesOf(model.scales),
    idf: bytesOf(model.idf),
    entropy: bytesOf(model.entropy),
    specificity: bytesOf(model.specificity),
    wordClasses: bytesOf(model.wordClasses),
    vectors: bytesOf(model.vectors),
  };
  const versions = { format: FORMAT_VERSION, analyzer: ANALYZER_VERSION };
  const packr = new Packr(PLAIN_MAPS);
  const fields: Record<string, unknown> = { ...versions };
  for (const [name, value] of Object.entries(artifact)) {
    if (WORD_TABLES.includes(name)) {
      // A spacer of 0 to 3 characters makes the table end, and so start, on a multiple of four.
      const spacer = `${name}Spacer`;
      const end = packr.pack({ ...fields, [spacer]: "", [name]: value }).length;
      fields[spacer] = " ".repeat(-end & 3);
    }
    fields[name] = value;
  }
  return new Uint8Array(packr.pack(fields));
}
