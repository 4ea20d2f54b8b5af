// How well a query picks one story out of three: npm run bench -- steering DATA
import { readFileSync } from "node:fs";
import { decodeModel, type Model, type Summary, summarize } from "../core/index.ts";
import { readRecords } from "./data-folder.ts";

type Article = { story: string; title: string; date: string; text: string };

/** Model-written, for each story: a query in its own words, and one in other words. */
const QUERIES: Record<string, [string, string]> = {
  "hong-kong-protests": ["Hong Kong protests", "unrest in a Chinese territory"],
  brexit: ["Brexit", "Britain leaving the EU"],
  "trump-impeachment": ["Trump impeachment", "Congress trying to oust the president"],
  "covid-19": ["coronavirus", "respiratory epidemic"],
  soleimani: ["Soleimani killing", "Tehran's slain commander"],
  "puerto-rico-governor": ["Puerto Rico governor", "San Juan succession"],
  "samoa-measles": ["Samoa measles", "Pacific immunization campaign"],
  "hurricane-dorian": ["Hurricane Dorian", "cyclone"],
  navalny: ["Navalny", "Kremlin foe"],
};
const STORIES = Object.keys(QUERIES);
const ARTICLES_PER_STORY = 2;

/** Each way of sending articles gives a request, and says which of them a sentence is from. */
const FORMS = {
  "Separate documents": (articles: Article[]) => ({
    request: { documents: articles.map(({ title, date, text }) => ({ title, date, text })) },
    articleOf: ({ document }: Summary["sentences"][number]) => articles[document],
  }),
  "One text": (articles: Article[]) => joined(articles),
  "One text of opening paragraphs": (articles: Article[]) =>
    joined(articles.map((article) => ({ ...article, text: article.text.split("\n")[0] }))),
};

function joined(articles: Article[]) {
  return {
    request: { text: articles.map(({ text }) => text).join("\n\n") },
    articleOf: ({ text }: { text: string }) => articles.find((one) => one.text.includes(text)),
  };
}

const trios = STORIES.flatMap((first, index) =>
  STORIES.slice(index + 1).flatMap((second, offset) =>
    STORIES.slice(index + offset + 2).map((third) => [first, second, third]),
  ),
);

function measure(all: Article[], form: (typeof FORMS)[keyof typeof FORMS], model: Model) {
  const tally = { named: [0, 0], reworded: [0, 0], found: [0, 0], refused: [0, 0] };
  const count = (name: keyof typeof tally, isRight: boolean) => {
    tally[name][0] += Number(isRight);
    tally[name][1]++;
  };
  for (const trio of trios) {
    const ofStory = (name: string) => all.filter(({ story }) => story === name);
    const { request, articleOf } = form(
      trio.flatMap((name) => ofStory(name).slice(0, ARTICLES_PER_STORY)),
    );
    const ask = (query: string) => summarize({ ...request, query, length: { words: 100 } }, model);
    for (const story of STORIES) {
      if (!trio.includes(story)) {
        count("refused", ask(QUERIES[story][0]).status === "no-match");
        continue;
      }
      const [named, reworded] = QUERIES[story].map((query) => ask(query).sentences);
      for (const sentence of named) count("named", articleOf(sentence)?.story === story);
      for (const sentence of reworded) count("reworded", articleOf(sentence)?.story === story);
      count("found", reworded.length > 0);
    }
  }
  return Object.values(tally).map(([right, all]) => `${((100 * right) / all).toFixed(1)}%`);
}

if (process.argv[2]) {
  const articles = await readRecords<Article>("wikinews-stories.jsonl");
  const model = decodeModel(readFileSync("artifacts/en.msgpack"));
  console.log(
    `| ${trios.length} mixes of three stories | Sentences from the queried story | The same, query in other words | Such a query finds something | An absent story gives no-match |`,
  );
  console.log("|---|--:|--:|--:|--:|");
  for (const [name, form] of Object.entries(FORMS)) {
    console.log(`| ${[name, ...measure(articles, form, model)].join(" | ")} |`);
  }
} else
  console.log("Skipped: this benchmark needs a data folder that holds wikinews-stories.jsonl.");
