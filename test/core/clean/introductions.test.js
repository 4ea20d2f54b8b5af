import { expect, test } from "vitest";
import { wholeForm } from "../../../core/edit/index.ts";
import { Acquaintance } from "../../../core/select/acquaintance.ts";
import { run } from "../../support/summaries.js";
import { lastOf } from "../edit/forms.js";

/** The later sentence, for a reader who has not seen the first. */
function introduced(first, later) {
  const [analysis, sentence] = lastOf(`${first} ${later}`);
  return new Acquaintance(analysis, [0]).introduce({ sentence, form: wholeForm(sentence) }).form
    .text;
}

test.each([
  ["The plan came from Mayor Jo Orm on Monday.", "Mayor Jo Orm"],
  ["The wall was drawn by the architect Jo Orm last year.", "Jo Orm"],
  ["It was backed by former Chancellor Jo Orm.", "former Chancellor Jo Orm"],
  ["It was backed by Sens. Jo Orm and Ada Marsh.", "Jo Orm"],
  ["It was backed by state Rep. Jo Orm.", "Jo Orm"],
  ["It was backed by de facto President Jo Orm.", "Jo Orm"],
  ["It was backed by former Velden, Ohio, Mayor Jo Orm.", "Jo Orm"],
  ["It was backed by Editor in Chief Jo Orm.", "Jo Orm"],
  ["It was backed by the envoy to Varda Jo Orm.", "Orm"],
  ["Team Orm backed it.", "Orm"],
])("a surname gets no more of a title than is sure: %s", (first, name) => {
  expect(introduced(first, "On Friday, the council said Orm would resign.")).toBe(
    `On Friday, the council said ${name} would resign.`,
  );
});

test.each([
  ["It was led by former Ohio Rep. Jo Orm.", "In Idaho, Rep. Ada Marsh faces a challenge."],
  ["The arms went to the Varda National Army in May.", "On Friday, Army inspectors found rust."],
  ["A man was shot at an Ohio Bigmart in May.", "His family is suing Bigmart for damages."],
  ["It was signed by President Jo Orm in May.", "They used a rewrite of Orm history as a weapon."],
  ["The pilot was Jimmy Orm of Velden.", "He owned Orm Ranch for years."],
  ["It was led by Police Sgt. Jo Orm.", "It counts as an arrest, Sgt. Orm said."],
  ["They criticized Director James Orm in May.", "It was then that James B. Orm resigned."],
  ["On Monday Doug Orm, Laura's father, spoke.", "He said that Orm would stay a reporter."],
])("what is not that person's bare name stays: %s %s", (first, later) => {
  expect(introduced(first, later)).toBe(later);
});

test("a teaser does not open with a surname that two people have", () => {
  const text = [
    "In a new book that came out on Tuesday, and that his publisher has spent a year promoting in shops, on buses and on the radio, Jo Orm Jr. recalls a visit to the Varda war cemetery with Mayor Jo Orm.",
    "Orm said the visit to the Varda war cemetery made him think of his family's sacrifices.",
    "The book's passage on the Varda war cemetery drew criticism from veterans on Friday.",
  ].join("\n\n");
  expect(run({ text, length: { characters: 100 } }).summary).not.toMatch(/^Orm said/);
});
