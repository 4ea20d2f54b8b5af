import { describe, expect, test } from "vitest";
import { run } from "../../support/summaries.js";

const LEAD =
  "Divers pulled a sunken ferry from Varda harbor on Monday, three weeks after it struck the old bridge, the port authority said.";
const STORY = [
  "The ferry had blocked the main channel, and cost shippers about $2 million a day.",
  "Two cranes lifted the hull onto a barge shortly before noon, officials said.",
  "The channel will reopen on Friday, once inspectors have checked the bridge.",
];
const textOf = (...lines) => lines.join("\n\n");

describe("`auto` passes over what only its wording gives away", () => {
  test.each([
    "Workers stand beside the sunken ferry in Varda harbor in March.",
    "Cranes lift the hull of the ferry onto a barge in Varda, Monday, March 9, 2026.",
    "Ferry saga in pictures The port authority has struggled to keep the harbor open.",
    "Here is what we know about the ferry so far.",
  ])("%s", (debris) => {
    for (const text of [textOf(LEAD, debris, ...STORY), textOf(debris, LEAD, ...STORY)]) {
      expect(run({ text }).summary).toBe([LEAD, ...STORY.slice(0, 2)].join(" "));
    }
  });
});

test("a clean report is told in its own order", () => {
  expect(run({ text: textOf(LEAD, ...STORY) }).summary).toBe(
    [LEAD, ...STORY.slice(0, 2)].join(" "),
  );
});

describe("a first paragraph with no full stop", () => {
  test.each(["auto", "lead"])("opens `%s` when it is the lead", (method) => {
    const [clean, open] = [LEAD, LEAD.slice(0, -1)].map((lead) => textOf(lead, ...STORY));
    for (const length of [{ sentences: 3 }, { characters: 160 }, { characters: 100 }]) {
      const { summary } = run({ text: open, method, length });
      expect(summary).toMatch(/^Divers pulled/);
      expect(summary).toBe(run({ text: clean, method, length }).summary);
    }
  });

  test("is passed over when it is a standfirst", () => {
    const standfirst =
      "Shippers hope for a quick return to normal as the wreck that blocked the channel is lifted at last";
    expect(run({ text: textOf(standfirst, LEAD, ...STORY) }).summary).toMatch(/^Divers pulled/);
  });
});

describe("a line that was run into the lead", () => {
  const title = "Sunken ferry raised from Varda harbor";

  test("is parted from it where the headline ends", () => {
    const text = textOf(`Transport ${title} ${LEAD}`, ...STORY);
    expect(run({ title, text, length: { sentences: 1 } }).summary).toBe(LEAD);
  });

  test("is parted from it past a short label", () => {
    const lead = "A diver has died in the wreck of a ferry in Varda harbor, police said.";
    const text = textOf(`Image caption The ferry sank beside two cranes ${lead}`, ...STORY);
    expect(run({ text, length: { sentences: 1 } }).summary).toBe(lead);
  });

  test.each([
    [`Officials deny that ${title} Monday was ever their boat.`, title],
    ["Health officials deny that a local hepatitis A virus outbreak has closed the harbor.", null],
  ])("is not seen in: %s", (lead, title) => {
    const text = textOf(lead, ...STORY);
    expect(run({ title, text, method: "lead", length: { sentences: 1 } }).summary).toBe(lead);
  });
});
