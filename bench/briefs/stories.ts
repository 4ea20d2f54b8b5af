import { readJsonLines } from "../../node/files.ts";
import { feedOf, type Story, startNewsroom, storeWhole } from "./newsroom.ts";

/** With all the running stories in one feed, how much of each story's brief is from that story. */
export async function measureStories(path: string): Promise<void> {
  const articles: (Story & { story: string })[] = [];
  for await (const article of readJsonLines(path)) articles.push(article as (typeof articles)[0]);
  const storyAt = new Map(articles.map(({ url, story }) => [new URL(url).href, story]));
  const newsroom = await startNewsroom();
  try {
    await storeWhole(newsroom, feedOf(articles));
    console.log(
      "| Query | 100 words | 250 words | Timeline | Its days, of the story's |\n|---|--:|--:|--:|--:|",
    );
    for (const story of new Set(storyAt.values())) {
      const q = story.replaceAll("-", " ");
      const variants: Record<string, string>[] = [{}, { words: "250" }, { timeline: "true" }];
      const briefs = await Promise.all(
        variants.map((options) => newsroom.brief({ q, ...options })),
      );
      const shares = briefs.map(({ sentences }) => {
        const own = sentences.filter(({ url }) => storyAt.get(`${url}`) === story);
        return `${own.length}/${sentences.length}`;
      });
      const days = new Set(articles.filter((it) => it.story === story).map(({ date }) => date));
      const found = briefs[2].timeline?.filter(({ date }) => days.has(date)).length;
      console.log(`| ${q} | ${shares.join(" | ")} | ${found}/${days.size} |`);
    }
  } finally {
    await newsroom.close();
  }
}
