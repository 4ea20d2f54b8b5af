import { expect, test } from "vitest";
import { textFragment } from "../../../core/read/text-fragment.ts";
import { boxHtml } from "../../../node/site/box.ts";

test("shows the edited sentence, links to the source, and is no match for its own link", () => {
  const text = "Lee said that the wall would be rebuilt.";
  const html = boxHtml("Key points", [{ text, edited: { text: `Mayor Ann ${text}` } }], "");
  expect(html.replace("\u200a", "")).toContain(`href="${textFragment(text)}">Mayor Ann ${text}<`);
  expect(html).not.toContain(text);
});
