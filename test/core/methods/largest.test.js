import { expect, test } from "vitest";
import { summarize } from "../../../core/index.ts";

test("coverage still summarizes a text with too many pairs of terms to weigh", () => {
  const sentence = (number) =>
    `第${number}区の橋は来月から九週間にわたって通行止めになると県が発表した。`;
  const text = Array.from({ length: 32_000 }, (_, number) => sentence(number)).join("\n\n");
  const { sentences } = summarize({ text, method: "coverage", length: { sentences: 1 } });
  expect(sentences).toMatchObject([{ text: expect.stringContaining("通行止め") }]);
});
