import fc from "fast-check";
import { expect, test } from "vitest";
import { quotablePart, quotableUpdate } from "../../../core/brief/withhold.ts";
import { CAUSE, FIRE } from "../../support/feeds.js";

const SENTENCES = [...`${FIRE.text}\n${CAUSE.text}`.split("\n"), "图书馆周一重新开放。"];

test("what may be quoted is whole sentences from the start, and at most half or the first", () => {
  const paragraph = fc.array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.array(paragraph, { minLength: 1 }), (paragraphs) => {
    const text = paragraphs.map((sentences) => sentences.join(" ")).join("\n\n");
    const part = quotablePart(text);
    expect(text.startsWith(part)).toBe(true);
    expect(part).toMatch(/[.。]$/);
    expect(part.length).toBeGreaterThan(text.length / 4 - 110);
    const most = Math.max(text.length / 2, paragraphs[0][0].length);
    expect(quotableUpdate(text).replace("\n\n", "").length).toBeLessThanOrEqual(most);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test("the cut follows the sentences of the text's language", () => {
  const first = "Die Brücke ist seit dem Morgen wieder für den Verkehr geöffnet.";
  const second = "Sie war am 3. Oktober nach einem Unfall mit einem Schiff gesperrt worden.";
  expect(quotablePart(`${first} ${second} Die Stadt zahlt nicht.`)).toBe(first);
});

test("a text that is one endless sentence cannot be quoted", () => {
  expect(quotablePart("and so on ".repeat(100))).toBe("");
});
