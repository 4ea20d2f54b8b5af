import { expect, test } from "vitest";
import weights from "../../../core/relevance/weights.json" with { type: "json" };

// Meaning is not worked out where these signs show that it could not change the outcome.
test("shared meaning counts for a story, and against a break", () => {
  const { relevance, break: gap } = weights.withModel;
  for (const name of ["meaning", "synonyms", "earlyWithWords"]) {
    expect(relevance[name], name).toBeGreaterThanOrEqual(0);
  }
  expect(gap.meaning).toBeLessThanOrEqual(0);
});
