import { findFlaws } from "../../core/clean/flaws.ts";
import type { Model } from "../../core/model/model.ts";
import { idfOfTerms } from "../../core/model/rarity.ts";
import { prepare } from "../../core/read/prepare.ts";
import { besideBest, featuresOf } from "../../core/relevance/score.ts";
import { splitAtGaps, storiesOf } from "../../core/relevance/stories.ts";
import { shareOf, topicsOf } from "../../core/relevance/topic.ts";
import type { Input } from "../../core/relevance/weights.ts";
import type { SummaryRequest } from "../../core/request/request.ts";
import { withScratch } from "../../core/scratch.ts";
import { analyze, byDocument } from "../../core/text/analysis.ts";
import type { LabelledReport, StorySet } from "../story-sets.ts";
import { fitWeights, logisticLoss, roundWeight } from "./fit.ts";
import { dice, type QueryTask, queryTasks } from "./query-tasks.ts";

interface Example {
  features: Record<string, number>;
  label: boolean;
}

/** Rounds of queries from each set. Headlines alone count least, since few requests are like them. */
const ROUNDS: Record<string, number> = {
  allsides: 900,
  giveme5w: 700,
  "ecb-plus": 450,
  "uci-headlines": 200,
};
const ROUNDUPS_PER_SET = 500;
/** In characters: how much of a report is read, and the least that a paragraph of prose has. */
const LONGEST_REPORT = 5000;
const SHORTEST_PARAGRAPH = 80;
const DECIMALS = 3;

/** Fits the score of a story for a query, and that of a break between two stories in one text. */
export function trainRelevance(sets: StorySet[], english: Model) {
  const reportsOf = ({ fitting }: StorySet) =>
    fitting.map((report) => ({ ...report, text: report.text.slice(0, LONGEST_REPORT).trim() }));
  const tasks = sets.flatMap((set) => [...queryTasks(reportsOf(set), ROUNDS[set.name], english)]);
  const roundups = sets
    .map(reportsOf)
    .filter(([{ text }]) => text)
    .flatMap(roundupsOf);
  const fitFor = (model?: Model) => ({
    // A third of the tasks have only the reports' openings, as a feed of teasers does.
    relevance: weightsFrom(
      tasks.flatMap((task, place) =>
        withScratch(() => queryExamples(task, place % 3 === 0, model)),
      ),
    ),
    break: weightsFrom(roundups.flatMap((parts) => withScratch(() => breakExamples(parts, model)))),
  });
  return { withModel: fitFor(english), withoutModel: fitFor() };
}

function queryExamples(task: QueryTask, isShort: boolean, model?: Model): Example[] {
  const documents = [...task.right, ...task.wrong].map(({ title, text }) => {
    if (!text) return { text: title ?? "" };
    return isShort ? { text: opening(text, 2) } : { title: title ?? undefined, text };
  });
  const input = inputOf({ documents, query: task.query }, model);
  const { analysis, idf } = input;
  const [topic] = topicsOf(analysis, idf, analysis.query);
  if (!topic?.terms.length) return [];
  const stories = storiesOf(input, byDocument(analysis.sentences), findFlaws(analysis));
  const alone = featuresOf(input, topic, stories, task.crowd);
  const beside = besideBest(input, topic, stories, alone, 0);
  return stories.flatMap(({ sentences, lines, lead }, story) => {
    const label = sentences[0].document < task.right.length;
    const inOpening = lines.slice(0, lead + 1).reduce((bits, line) => bits | topic.heldBy(line), 0);
    // A query that another story opens with, or that a report of its own story lacks, was a poor one.
    const isUnclear = label
      ? alone[story].rarity === 0 && !(task.inOtherWords && model)
      : shareOf(topic, inOpening) === 1;
    const views = [];
    if (!isUnclear && (story === 0 || !label)) views.push(alone[story]);
    if ((label || !isUnclear) && story > 0 && task.right.length > 0) views.push(beside[story]);
    return views.map((features) => ({ features, label }));
  });
}

/** Texts to join: one article or three, whole or their openings, with paragraphs or without. */
function roundupsOf(reports: LabelledReport[]): string[][] {
  const { below, pick } = dice();
  return Array.from({ length: ROUNDUPS_PER_SET }, (_, place) => {
    const picked = Array.from({ length: place % 2 ? 1 : 3 }, () => pick(reports));
    const different = [...new Map(picked.map((report) => [report.story, report])).values()];
    const paragraphs = pick(place % 2 ? [4, 8, 0, 0] : [1, 2, 3, 0]);
    const form = below(6);
    return different.map(({ text }) => {
      const part = paragraphs ? opening(text, paragraphs) : text;
      return (form < 2 ? part.replace(/\s+/g, " ") : part) + (form === 0 ? " " : "\n\n");
    });
  });
}

function breakExamples(parts: string[], model?: Model): Example[] {
  const input = inputOf({ text: parts.join("") }, model);
  const starts = parts.map((_, part) => parts.slice(0, part).join("").length);
  const examples: Example[] = [];
  splitAtGaps(input, ({ next }, describe) => {
    const previous = input.analysis.sentences[next.index - 1];
    const label = starts.some((start) => previous.start < start && start <= next.start);
    const gap = describe();
    if (gap) {
      const features = { ...gap.features, leadsOn: gap.leadsOn(), meaning: gap.meaning() };
      examples.push({ features, label });
    }
    return label;
  });
  return examples;
}

function opening(text: string, paragraphs: number): string {
  const prose = text.split(/\n+/).filter(({ length }) => length > SHORTEST_PARAGRAPH);
  return prose.slice(0, paragraphs).join("\n\n") || text;
}

function inputOf(request: SummaryRequest, model?: Model): Input {
  const analysis = analyze(prepare({ ...request, language: "en" }), model);
  return { analysis, idf: idfOfTerms(analysis.terms, model), model };
}

function weightsFrom(examples: Example[]): Record<string, number> {
  const names = [...new Set(examples.flatMap(({ features }) => Object.keys(features)))];
  const rows = {
    features: examples.map(({ features }) =>
      Float32Array.from(names, (name) => features[name] ?? 0),
    ),
    labels: examples.map(({ label }) => Number(label)),
    importance: examples.map(() => 1),
    sets: [],
  };
  const weights = fitWeights(rows, logisticLoss);
  return Object.fromEntries(
    names.map((name, place) => [name, roundWeight(weights[place], DECIMALS)]),
  );
}
