import fc from "fast-check";
import { expect, test } from "vitest";
import { textFragment, unmatchable } from "../../../core/read/text-fragment.ts";

const terms = (sentence) =>
  textFragment(sentence).slice("#:~:text=".length).split(",").map(decodeURIComponent);

test("escapes the characters that have a meaning in a fragment", () => {
  expect(textFragment("Re-open, A&B")).toBe("#:~:text=Re%2Dopen%2C%20A%26B");
});

test("names a long or broken sentence by whole words at its ends", () => {
  const words = Array.from({ length: 60 }, (_, index) => `word${index}`);
  expect(terms(words.join(" "))).toEqual([words.slice(0, 10).join(" "), words.slice(50).join(" ")]);
  expect(terms("It sails\nat\nnine today.")).toEqual(["It sails", "nine today."]);
});

test("takes any text", () => {
  const anyText = fc.property(
    fc.string({ unit: "binary", maxLength: 400, size: "max" }),
    (text) => {
      expect(textFragment(`${text}\uD800`)).toMatch(/^#:~:text=[\w%.!~*'(),]+$/);
    },
  );
  fc.assert(anyText, { seed: 1 });
});

test("makes a copy differ only in white space", () => {
  expect(unmatchable("It sails.")).toBe("It \u200Asails.");
  expect(unmatchable("今天，港口开放。")).toBe("今天，\u200A港口开放。");
});
