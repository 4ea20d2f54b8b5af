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

const FIRE = "A fire hit a care home on Monday. Five people died. Forty were rescued.";

test.each([
  "UPDATE: Officials now say that two people died, not five.",
  "This story has been corrected to show that two people died, not five.",
])("a figure in words is revised too: %s", (note) => {
  const { summary } = run({ text: `${FIRE}\n\n${note}`, length: { sentences: 4 } });
  expect(summary).toContain("Forty were rescued.");
  expect(summary).not.toContain("Five people died.");
});

test.each([
  "This story has been corrected to show that two people died, not five.",
  "Correction: An earlier version of this story misnamed the home. It is Elm House.",
])("a correction is news to one who read the story without it: %s", (note) => {
  const text = `${FIRE}\n\n${note}`;
  expect(run({ text, alreadyRead: FIRE }).summary).toBe(note);
  expect(run({ text, alreadyRead: text }).status).toBe("nothing-new");
});

test("any other note is no news", () => {
  const text = `${FIRE}\n\nThis story has been updated.`;
  expect(run({ text, alreadyRead: FIRE }).status).toBe("nothing-new");
});
