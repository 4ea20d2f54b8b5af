import { join } from "node:path";
import type { Model } from "../../core/model/model.ts";
import { readStorySets } from "../story-sets.ts";
import { readSummarySets } from "../summary-sets.ts";
import { trainCutter } from "./cutter/train-cutter.ts";
import { readTreebanks } from "./cutter/treebank.ts";
import { trainRelevance } from "./relevance.ts";
import { trainStories } from "./stories.ts";
import { train } from "./train.ts";

/** A file of weights in the source, and how it is fitted from the data folder. */
interface DefaultWeights {
  /** Within `core/`. */
  file: string;
  fitFrom(dataFolder: string, model: Model): Promise<object>;
}

/** Every weight that gistwire ships. */
export const DEFAULTS: Record<string, DefaultWeights> = {
  scorers: {
    file: "score/default-weights.json",
    fitFrom: async (data, model) => train(await readSummarySets([join(data, "train")]), model),
  },
  cutter: {
    file: "edit/cutter/weights.json",
    fitFrom: async (data) => trainCutter(await readTreebanks(join(data, "treebanks"))),
  },
  relevance: {
    file: "relevance/weights.json",
    fitFrom: async (data, model) => trainRelevance(await readStorySets(data), model),
  },
  stories: {
    file: "compare/stories/story-weights.json",
    fitFrom: async (data, model) => trainStories(await readStorySets(data), model),
  },
};
