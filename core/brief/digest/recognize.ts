import { DIGEST_LENIENCY, groupByLanguage } from "../../compare/stories/group.ts";
import type { Model } from "../../model/model.ts";
import type { Entry } from "./entries.ts";
import type { ToldStory } from "./memory.ts";

/**
 * Groups the articles, and finds the stories that the reader was told among the groups. Each told
 * story takes part as one more report, since its articles may have left the feeds.
 */
export function groupWithTold(
  entries: Entry[],
  told: ToldStory[],
  modelFor: (language: string) => Model | undefined,
): { rows: number[]; told: ToldStory[] }[] {
  const reports = [...entries, ...told];
  const groups = groupByLanguage(
    reports.map(({ title, text, time }) => ({
      title,
      text: text === title ? "" : text,
      time: time ?? undefined,
    })),
    reports.map(({ language }) => language),
    modelFor,
    { leniency: DIGEST_LENIENCY },
  );
  return groups.map((group) => ({
    rows: group.filter((index) => index < entries.length),
    told: group.flatMap((index) => told[index - entries.length] ?? []),
  }));
}
