import { describe, expect, test } from "vitest";
import { asDocuments, run, textsOf } from "../../support/summaries.js";

const REPORTS = [
  "The governor of Port Ansel announced his resignation on Wednesday after two weeks of protests over offensive messages. Crowds had filled the streets of the capital every night. The messages were sent on Telegram, a messaging app, to eleven of his aides. He will leave office on 2 August.",
  "The governor of Port Ansel left office on Friday, and his secretary of state was sworn in. The senate has not yet confirmed the new governor. Its president said that the votes were not there.",
  "The supreme court of Port Ansel removed the new governor on Wednesday, since the senate had never confirmed him. The justice secretary was sworn in that evening. She promised to serve until the election.",
];
const documents = asDocuments(...REPORTS);

describe("a query for a detail of several reports", () => {
  test("gets the sentences that tell of it, and no others", () => {
    expect(textsOf(run({ documents, query: "Telegram" })).join(" ")).toMatch(
      /^[^.]*Telegram[^.]*\.$/,
    );
  });

  test("may have a word that the reports do not use", () => {
    expect(run({ documents, query: "chat messages" }).summary).toContain("messages");
  });

  test.each([
    ["sent again", documents],
    ["left out", documents.slice(1)],
  ])("has nothing new when the one report that has it was read, and is %s", (_, documents) => {
    expect(run({ documents, alreadyRead: REPORTS[0], query: "Telegram" }).status).toBe(
      "nothing-new",
    );
  });
});

test("the name of what all the reports are about rules nothing out", () => {
  const { candidates } = run({ documents, query: "Port Ansel governor", explain: true });
  expect(candidates.filter(({ ruledOut }) => ruledOut === "off-topic")).toEqual([]);
});

test("a query that only a plea matches has no match", () => {
  const text =
    "A fire destroyed a furniture warehouse in Halden on Monday night. Nobody was hurt.\n\nSubscribe now for full election coverage.";
  expect(run({ text, query: "election" }).status).toBe("no-match");
});
