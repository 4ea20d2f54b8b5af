import { join } from "node:path";
import type { Model } from "../../core/model/model.ts";
import { readStorySets } from "../story-sets.ts";
import { readSummarySets, type SummarySet } from "../summary-sets.ts";
import { trainBreaks } from "./cutter/train-breaks.ts";
import { trainCutter } from "./cutter/train-cutter.ts";
import { parsedIn, trainMainVerb } from "./cutter/train-main-verb.ts";
import { trainNarrowing, trainVerdicts } from "./cutter/train-teasers.ts";
import { readTreebanks } from "./cutter/treebank.ts";
import { trainImpressions } from "./impressions.ts";
import { trainRelevance } from "./relevance.ts";
import { trainStories } from "./stories.ts";
import { train } from "./train.ts";
import { trainUnderstanding } from "./understanding.ts";
import { type Judged, type Kind, readVerdicts } from "./verdicts.ts";

/** A file of weights in the source, and how it is fitted from the data folder. */
interface DefaultWeights {
  /** Within `core/`. */
  file: string;
  fitFrom(dataFolder: string, model: Model, labelFolder: string): Promise<object>;
}

const setsByFolder = new Map<string, Promise<SummarySet[]>>();

/** Read once for all the fits of a run. */
function trainingSets(data: string): Promise<SummarySet[]> {
  const sets = setsByFolder.get(data) ?? readSummarySets([join(data, "train")]);
  setsByFolder.set(data, sets);
  return sets;
}

/** A fit that needs one file of verdicts. */
function fromVerdicts<Of extends Kind>(
  kind: Of,
  learn: (judged: Judged<Of>[], model: Model) => object,
): DefaultWeights["fitFrom"] {
  return async (data, model, labels) =>
    learn(await readVerdicts(labels, kind, await trainingSets(data)), model);
}

/** Every weight that gistwire ships. */
export const DEFAULTS: Record<string, DefaultWeights> = {
  scorers: {
    file: "score/default-weights.json",
    fitFrom: async (data, model) => train(await trainingSets(data), model),
  },
  impressions: {
    file: "score/impression/weights.json",
    async fitFrom(data, model, labels) {
      const sets = await trainingSets(data);
      const openings = await readVerdicts(labels, "openings", sets);
      return trainImpressions(openings, await readVerdicts(labels, "scenes", sets), model);
    },
  },
  understanding: {
    file: "methods/auto/understanding-weights.json",
    async fitFrom(data, model, labels) {
      const sets = await trainingSets(data);
      const openings = await readVerdicts(labels, "openings", sets);
      const sequels = await readVerdicts(labels, "sequels", sets);
      return trainUnderstanding([...openings, ...sequels], model);
    },
  },
  cutter: {
    file: "edit/cutter/weights.json",
    fitFrom: async (data) => trainCutter(await readTreebanks(join(data, "treebanks"))),
  },
  "main-verb": {
    file: "edit/cutter/main-weights.json",
    async fitFrom(data, model, labels) {
      const judged = await readVerdicts(labels, "verbs", await trainingSets(data));
      return trainMainVerb(judged.flatMap((one) => parsedIn(one, model)));
    },
  },
  breaks: {
    file: "edit/cutter/break-weights.json",
    fitFrom: fromVerdicts("breaks", trainBreaks),
  },
  teasers: {
    file: "edit/cutter/verdict-weights.json",
    fitFrom: fromVerdicts("teasers", trainVerdicts),
  },
  narrowing: {
    file: "edit/cutter/narrowing-weights.json",
    fitFrom: fromVerdicts("teasers", trainNarrowing),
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
