import { expect, test } from "vitest";
import { readDocument } from "../../../core/read/document.ts";

const textOf = (html) => readDocument({ html: `<p>${html}</p>` }).text;
const STORIES = ["Ferry fares will rise in the spring", "Council backs a new school", "More"]
  .map((title, index) => `<a href="/${index}">${title}</a>`)
  .join(" ");

test.each([
  '<sup class="reference"><a href="#cite_note-2">[2]</a></sup>',
  '<a href="#fn2"><sup>2</sup></a>',
  '<a href="#_ftn2">[2]</a>',
  '<sup><a href="https://bay.example/wall/#fn2">2</a></sup>',
  '<sup><a href="#a">1</a>, <a href="#b">2</a></sup>',
  '<a href="#note">*</a>',
  "<sup>2</sup>",
  "<sup>[citation needed]</sup>",
  '<span class="marginnote">A first estimate</span>',
  '<small class="sidenote"> That is a first estimate.</small>',
  "<span>That is a first estimate.</span>",
  '<span role="tooltip">A first estimate</span>',
  `<span>${STORIES}</span>`,
  '  <span class="sidenote">a first estimate</span>',
  '<sup>1</sup><span class="note">1. That is a first estimate.</span>',
  " <s>or 700,000</s>",
  ' <span style="text-decoration: line-through">or 700,000</span>',
])("reads past %s", (inset) => {
  expect(textOf(`It cost 620,000${inset} pounds.`)).toBe("It cost 620,000 pounds.");
});

test.each([
  [
    "It covers 40 m<sup>2</sup> and holds 10<sup>6</sup> litres.",
    "It covers 40 m² and holds 10⁶ litres.",
  ],
  ["On the 3<sup>rd</sup> it rose <sup>1</sup>/<sub>2</sub> inch.", "On the 3rd it rose 1/2 inch."],
  ['See table <a href="#t2">2</a> for more.', "See table 2 for more."],
  [
    'The <span class="tooltip">levy<span class="tooltiptext">A tax</span></span> rose.',
    "The levy rose.",
  ],
  ['It is <span class="tooltip">a levy</span>.', "It is a levy."],
  ["<b>Update</b><span>The wall is open again.</span>", "UpdateThe wall is open again."],
  ["She runs <span>Wall and Sons Inc.</span> in town.", "She runs Wall and Sons Inc. in town."],
  ['It closed.<sup><a href="#1">1</a></sup>Then it fell.', "It closed.Then it fell."],
])("keeps what belongs in %s", (html, text) => {
  expect(textOf(html)).toBe(text);
});

test.each([
  "<aside>Walls need care.</aside>",
  "<aside><p>Walls need care.</p><p>So do gates</p></aside>",
  '<figure><img src="wall.jpg"><figcaption>The wall.</figcaption></figure>',
  '<div class="advert">Advertisement</div>',
  "</p><aside>Walls need care.</aside><p>",
  "<div hidden>Walls need care.</div>",
])("a sentence goes on past %s", (box) => {
  const html = `<article><p>It cost 620,000 ${box} pounds to mend the wall.</p><p>It held.</p></article>`;
  expect(readDocument({ html }).text).toBe("It cost 620,000 pounds to mend the wall.\n\nIt held.");
});

test.each([
  ["It was built in <aside>A</aside> Port Ansel.", "It was built in Port Ansel."],
  ["It held<aside>A</aside>, they said.", "It held, they said."],
  ["It held.<aside>A</aside>iPhones fell in.", "It held.\n\niPhones fell in."],
  ["The cost</p><aside>A</aside><p>It was high.", "The cost\n\nIt was high."],
  ["They want</p><ul><li>a wall</li></ul><p>and more.", "They want\n\n• a wall\n\nand more."],
])("joins only the halves of a sentence in %s", (html, text) => {
  expect(textOf(html)).toBe(text);
});
