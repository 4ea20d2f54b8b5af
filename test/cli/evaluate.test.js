import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gistwire } from "../support/cli.js";
import { jsonLines } from "../support/corpus.js";
import { folderWith } from "../support/folders.js";
import { STORIES } from "../support/stories.js";

const text = "The dam gates opened. Farmers moved their cattle uphill.";
const cwd = folderWith({
  "dam.jsonl": jsonLines([{ id: 1, text, references: ["The gates opened at dawn"] }]),
  "pairs.jsonl": jsonLines([
    { text, query: "gates", references: ["The dam gates opened."] },
    { text, query: "cattle", references: ["Farmers moved their cattle uphill."] },
  ]),
  "chinese.jsonl": jsonLines([{ text: "港口今天上午关闭。", references: ["港口今"] }]),
  "german.jsonl": jsonLines([{ text: STORIES.de.quake, references: ["Erdbeben in Varda"] }]),
  "broken.jsonl": jsonLines([{ text, references: ["Gates"] }, { text }]),
});
const evaluate = (line) => gistwire(["evaluate", ...line.split(" ")], { cwd });
const figuresOf = async (line) => JSON.parse((await evaluate(`${line} --json`)).stdout);

test("prints methods by sets, and draws them", async () => {
  const { stdout } = await evaluate("dam.jsonl german.jsonl --words 4 german=30 --chart out.svg");
  expect(stdout).toContain("| ROUGE-1 F1 | dam, 4 | german, 30 |");
  expect(stdout).toContain("| `lead` | 66.7 ±0.0 |");
  // There is no German model, so the cell stays empty.
  expect(stdout).toMatch(/\| `lsa-kmeans` \| \S+ \S+ \| {2}\|/);
  expect(readFileSync(join(cwd, "out.svg"), "utf8")).toContain(">28.6</text>");
});

test("takes a budget of characters", async () => {
  const { stdout } = await evaluate("dam.jsonl --method lead --characters 25");
  expect(stdout).toContain("| ROUGE-1 F1 | dam, 25 characters |");
  expect(stdout).toContain("| `lead` | 66.7 ±0.0 |");
});

test("measures what the right query gains, which is nothing for the baseline", async () => {
  const figures = await figuresOf("pairs.jsonl --method auto lead --words 5");
  expect(figures.map(({ queryGain }) => queryGain.mean)).toEqual([1, 0]);
});

test("a sentence over the budget is scored on the part that fits", async () => {
  const figures = await figuresOf("dam.jsonl chinese.jsonl --method lead --words 2");
  expect(figures.map(({ scores }) => scores["ROUGE-1"].precision.mean)).toEqual([0.5, 1]);
});

test.each([
  ["broken.jsonl", /broken\.jsonl, line 2.*references/],
  ["absent.jsonl", /absent\.jsonl/],
  ["dam.jsonl --words damm=5", /"damm"/],
])("%s fails with the cause", async (line, cause) => {
  const { status, stdout, stderr } = await evaluate(line);
  expect({ failed: status !== 0, stdout }).toEqual({ failed: true, stdout: "" });
  expect(stderr).toMatch(cause);
});
