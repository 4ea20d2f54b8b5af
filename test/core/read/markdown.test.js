import { expect, test } from "vitest";
import { readDocument } from "../../../core/read/document.ts";

const BODY = `The **ferry** [returns](https://example.com/a_(b) "Timetable") on
Monday.[^1] It holds \`240\` people.

![The ferry](ferry.jpg)

\`\`\`js
console.log("Not prose.");
\`\`\`

{% include "advert.html" %}

## Fares

- Adults pay £4.
- Children ride [free][terms].

[terms]: https://example.com/terms
[^1]: Weather permitting.
`;
const TEXT =
  "The ferry returns on Monday. It holds 240 people.\n\nFares\n\n• Adults pay £4.\n\n• Children ride free.";

test.each([
  ["YAML", "---\ntitle: 'Ansel''s ferry'\ndate: 2027-01-12\nlang: en-GB\n---\n"],
  ["folded YAML", "---\nlang: en\ntitle: >-\n  Ansel's\n  ferry\ndate: 2027-01-12 # noon\n---\n"],
  ["TOML", `+++\ntitle = "Ansel's ferry"\ndate = 2027-01-12\nlanguage = "en"\n+++\n`],
])("reads prose and %s front matter, whatever the line ends", (_, frontMatter) => {
  const clean = frontMatter + BODY;
  for (const markdown of [clean, `\uFEFF${clean.replaceAll("\n", "\r\n")}`]) {
    expect(readDocument({ markdown })).toMatchObject({
      text: TEXT,
      title: "Ansel's ferry",
      date: "2027-01-12",
      declaredLanguage: "en",
    });
  }
});

test("takes the first heading as the title", () => {
  expect(readDocument({ markdown: `# Ferry\n${BODY}` })).toMatchObject({
    title: "Ferry",
    text: TEXT,
  });
});

test("does not take two rules for front matter", () => {
  expect(readDocument({ markdown: "---\nIt sails.\n\n---\nIt docks." }).text).toBe(
    "It sails.\n\nIt docks.",
  );
});

test("names an ambiguous date", () => {
  expect(() => readDocument({ markdown: "---\ndate: 01/02/2027\n---\nIt sails." })).toThrow(
    "could be 2027-02-01 or 2027-01-02",
  );
});

test("refuses more markup than fits in memory", () => {
  expect(() => readDocument({ markdown: "*a".repeat(60_000) })).toThrow(
    expect.objectContaining({ code: "too-large", field: "markdown" }),
  );
});

test("reads on after a stray closing tag", () => {
  expect(readDocument({ markdown: "It sails.\n\n</div>\n\nIt docks." }).text).toContain(
    "It docks.",
  );
});
