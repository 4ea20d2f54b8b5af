import { join } from "node:path";
import * as z from "zod/mini";
import type { Model } from "../../core/model/model.ts";
import type { Job } from "../../core/request/job.ts";
import { validate } from "../../core/request/request.ts";
import type { Evidence } from "../../core/score/evidence.ts";
import { buildContext } from "../../core/select/context.ts";
import { fileError, readNumberedJsonLines } from "../../node/files.ts";
import type { SummarySet } from "../summary-sets.ts";

// Readers' verdicts on articles of the training sets. build-model/labels/README.md has the format.

const article = z.tuple([z.string(), z.string(), z.number()]);
const offsets = z.array(z.number());
const firstSentences = z.object({ article, starts: offsets, verdicts: z.string() });
const SHAPES = {
  openings: firstSentences,
  scenes: firstSentences,
  sequels: z.object({ article, told: offsets, starts: offsets, verdicts: z.string() }),
  breaks: z.object({ article, from: z.number(), to: z.number(), clean: offsets }),
  teasers: z.object({ article, start: z.number(), ends: offsets, verdicts: z.string() }),
  verbs: z.object({ article, ends: offsets }),
};
export type Kind = keyof typeof SHAPES;
type Labels = { [Of in Kind]: z.infer<(typeof SHAPES)[Of]> };
const SCHEMAS: { [Of in Kind]: z.ZodMiniType<Labels[Of]> } = SHAPES;

/** A line of labels, with a request for its article alone. */
export type Judged<Of extends Kind> = Labels[Of] & { job: Job };

export async function readVerdicts<Of extends Kind>(
  folder: string,
  kind: Of,
  sets: SummarySet[],
): Promise<Judged<Of>[]> {
  const jobs = new Map(
    sets.flatMap(({ name, tasks }) => tasks.map(({ id, job }) => [`${name} ${id}`, job])),
  );
  const file = join(folder, `${kind}.jsonl`);
  const judged: Judged<Of>[] = [];
  for await (const { line, value } of readNumberedJsonLines(file, {})) {
    const labels = validate<z.ZodMiniType<Labels[Of]>>(SCHEMAS[kind], value);
    const [set, id, place] = labels.article;
    const job = jobs.get(`${set} ${id}`);
    const document = job?.documents.at(place);
    if (!job || !document)
      throw fileError(`${file}, line ${line}`, new Error(`the set ${set} has no record ${id}`));
    const alone = { ...job, documents: [document], alreadyRead: [], query: undefined };
    judged.push({ ...labels, job: { ...alone, narrative: undefined } });
  }
  return judged;
}

export function evidenceOf({ job }: { job: Job }, model: Model): Evidence {
  return buildContext(job, model).evidence;
}
