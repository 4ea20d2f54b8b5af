import { expect, test } from "vitest";
import { METHODS, run } from "../../support/summaries.js";

const HISTORY = "The Varda hall had stood on the quay for 50 years.";
const storyUnder = (note) =>
  [
    `Editor's note: ${note}`,
    "A fire swept through a packed dance hall in Varda early on Sunday, killing 50 people.",
    "Investigators said that the fire began in the hall's kitchen.",
    HISTORY,
  ].join("\n\n");

test.each(METHODS)("%s gives no figure that the article's own note revises", (method) => {
  const text = storyUnder("The mayor on Monday revised the death toll to 49, from 50.");
  const { summary } = run({ text, method, length: { sentences: 3 } });
  expect(summary).not.toContain("killing 50");
  expect(summary).toContain(HISTORY);
});

test("a figure that the note revises to is given", () => {
  const text = storyUnder("The mayor on Monday revised the death toll to 50, from 49.");
  expect(run({ text, length: { sentences: 1 } }).summary).toContain("killing 50");
});
