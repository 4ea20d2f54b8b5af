import { expect, test } from "vitest";
import { textFragment } from "../../../core/read/text-fragment.ts";
import { pointOf } from "../../../node/site/points.ts";

const text = "Lee said that the wall would be rebuilt.";
const body = [{ text, start: 0 }];

test("shows the edited sentence, links to the source, and is no match for its own link", () => {
  const point = pointOf([{ text, edited: { text: `Mayor Ann ${text}` } }], body, text);
  expect(point).toMatchObject({ text: `Mayor Ann ${text}`, fragment: textFragment(text) });
  expect(point.label.replace("\u200a", "")).toBe(point.text);
  expect(point.label).not.toContain(text);
});

test.each([
  ["Lee said that the <b>wall</b>\nwould be rebuilt&#46;<sup>1</sup>", text],
  ["Lee said that the wall<sup>1</sup> would be rebuilt.", "Lee said that the,would be rebuilt."],
  ["Lee said that the wall would be rebuilt<sup>1</sup>.", "Lee said that the wall would be"],
])("links to what a browser shows of %j", (html, terms) => {
  expect(decodeURIComponent(pointOf([{ text }], body, html).fragment)).toBe(`#:~:text=${terms}`);
});
