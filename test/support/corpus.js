import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export const TOPICS = [
  "river flood rain levee water dam storm bridge",
  "bank rate inflation loan price market bond credit",
  "goal striker league coach stadium referee match trophy",
].map((words) => words.split(" "));

/** Texts of four content words, drawn from each of the topics in turn. */
export function corpusOf(count, topics = TOPICS) {
  const generator = xoroshiro128plus(1);
  return Array.from({ length: count }, (_, index) => {
    const words = topics[index % topics.length];
    const draw = () => words[uniformInt(generator, 0, words.length - 1)];
    return `The ${Array.from({ length: 4 }, draw).join(" and the ")}.`;
  });
}

export const jsonLines = (records) => records.map((one) => `${JSON.stringify(one)}\n`).join("");
