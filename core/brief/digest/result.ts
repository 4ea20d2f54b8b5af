// The one definition of a digest. As with request/result.ts, import from here with `import type`.
import * as z from "zod/mini";
import { about, field } from "../../request/request.ts";
import { briefDocumentSchema, briefSentenceSchema, feedFailureSchema } from "../result.ts";

export const storySchema = z.object({
  id: about(z.string(), "Stays the same as the story grows"),
  title: about(z.string(), "The headline of one of its articles"),
  continuing: about(z.boolean(), "The reader has seen the story, so only what is new is told"),
  summary: about(z.string(), "Empty when its articles are bare headlines"),
  sentences: z.array(briefSentenceSchema),
  documents: about(z.array(briefDocumentSchema), "All its articles, the headline's first"),
  language: z.string(),
});

const sectionSchema = z.object({
  topic: z.string(),
  stories: z.array(storySchema),
  above: about(z.array(z.string()), "The ids of stories on the topic that were listed earlier"),
});

export const digestResultSchema = z.object({
  status: about(z.enum(["ok", "nothing-new"]), "Only ok has stories"),
  cursor: about(z.string(), "What to send as the next since"),
  stories: about(z.array(storySchema), "The biggest first"),
  topics: field(z.array(sectionSchema), "A section for each standing topic"),
  errors: field(z.array(feedFailureSchema), "The feeds that could not be read"),
});

export interface Story extends z.infer<typeof storySchema> {}
export interface TopicSection extends z.infer<typeof sectionSchema> {}
export interface Digest extends z.infer<typeof digestResultSchema> {}
