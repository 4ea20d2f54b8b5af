import { readdirSync, readFileSync } from "node:fs";
import { buildModel } from "../../build-model/build.ts";
import { Shard } from "../../build-model/shard.ts";
import { encodeModel } from "../../core/model/encode.ts";

const SAMPLES = new URL("../../samples/", import.meta.url);

/** A shard in this thread, in the place of one in a thread of its own. */
export function localShard() {
  const shard = new Shard();
  return { call: async (method, ...values) => shard[method](...values), close: async () => {} };
}

/** The artifact of a real but very small model, built from the paragraphs of the samples. */
export async function tinyModel({ language = "en", seed = 1 } = {}) {
  const paragraphs = readdirSync(SAMPLES)
    .filter((name) => name.endsWith(".txt"))
    .flatMap((name) => readFileSync(new URL(name, SAMPLES), "utf8").split("\n\n"));
  const options = { language, seed, dimensions: 6, vocabulary: 500, sources: [], licence: "MIT" };
  const { model } = await buildModel(paragraphs, [localShard()], options);
  return encodeModel(model);
}
