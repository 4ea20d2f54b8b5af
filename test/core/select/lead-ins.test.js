import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { proseOf } from "../../../core/brief/prose.ts";
import { pointsOf } from "../../../core/request/points.ts";
import { METHODS, run } from "../../support/summaries.js";

const LENGTHS = [1, 2, 3, 5]
  .map((sentences) => ({ sentences }))
  .concat([{ characters: 100 }, { characters: 160 }, { words: 40 }]);
const OPENING = "Velden council published a flood update on Monday after rumours spread online.";
const LEAD_IN = "The council said that these claims are false:";
const CLAIMS = [
  "The Velden dam has collapsed and the lower town is under water.",
  "Tap water in Velden is poisoned by sewage.",
  "The mayor has fled the town.",
];
const CLOSING = "River levels are expected to peak on Wednesday.";
const around = (...middle) => [OPENING, ...middle, CLOSING].join("\n\n");
const tagged = (name, texts) => texts.map((text) => `<${name}>${text}</${name}>`).join("");
const page = (middle) => `<p>${OPENING}</p>${middle}<p>${CLOSING}</p>`;
const bullets = (items, mark = "- ") => items.map((item) => mark + item).join("\n");

/** Each summary of every method, at several lengths, with a query and without. */
function* summariesOf(request, query) {
  const methods = request.language === "de" ? ["auto", "coverage", "lead"] : METHODS;
  for (const method of methods)
    for (const length of LENGTHS)
      for (const options of [{}, { query }, { query, edit: false }])
        yield run({ ...request, ...options, method, length }).summary;
}

describe("an item never comes without the line that it stands under", () => {
  test.each([
    ["bullets", { text: around(LEAD_IN, bullets(CLAIMS)) }],
    ["CRLF", { text: around(LEAD_IN, bullets(CLAIMS, " * ")).replaceAll("\n", "\r\n") }],
    [
      "numbers",
      { text: around(LEAD_IN, ...CLAIMS.map((claim, place) => `${place + 1}. ${claim}`)) },
    ],
    [
      "letters",
      {
        text: around(LEAD_IN, CLAIMS.map((claim, place) => `${"abc"[place]}) ${claim}`).join("\n")),
      },
    ],
    [
      "a line with another after it",
      { text: around("These claims are false. All were shared this week.", bullets(CLAIMS)) },
    ],
    [
      "a second list right under a first",
      {
        text: around(
          `True:\n- The Mill Lane bridge is closed to all cars.\n${LEAD_IN}\n${bullets(CLAIMS)}`,
        ),
      },
    ],
    [
      "the same in Markdown",
      { markdown: around(`True:\n- The bridge is closed.\n${LEAD_IN}\n${bullets(CLAIMS)}`) },
    ],
    [
      "an item with a colon",
      {
        text: around(
          "Rumours:",
          bullets(["True:", "The bridge is closed.", "All false:", ...CLAIMS]),
        ),
      },
    ],
    ["an advert before the list", { text: around(LEAD_IN, "Advertisement", bullets(CLAIMS)) }],
    [
      "a description list",
      { html: page(`<dl><dt>What is false</dt>${tagged("dd", CLAIMS)}</dl>`) },
    ],
    [
      "a column's header",
      {
        html: page(
          `<table><tr>${tagged("th", ["What is false", "What is true"])}</tr><tr>${tagged("td", [CLAIMS[1], "It is safe."])}</tr></table>`,
        ),
      },
    ],
    [
      "a row's header",
      { html: page(`<table><tr><th>What is false</th><td>${CLAIMS[1]}</td></tr></table>`) },
    ],
    ["a plain paragraph", { text: around(LEAD_IN, CLAIMS.join(" ")) }],
    ["a heading", { text: around("What is false", bullets(CLAIMS)) }],
    ["a question", { text: around("Which claims are false?", bullets(CLAIMS)) }],
    [
      "a line with a full stop",
      { text: around("The following claims are false.", bullets(CLAIMS)) },
    ],
    ["a colon within a paragraph", { text: around(`${LEAD_IN} ${CLAIMS.join(" ")}`) }],
    ["a label", { text: around(`All false: ${CLAIMS.join(" ")}`) }],
    ["Markdown", { markdown: around(LEAD_IN, bullets(CLAIMS)) }],
    ["a page's list", { html: page(`<p>${LEAD_IN}</p><ul>${tagged("li", CLAIMS)}</ul>`) }],
    [
      "a quoted post",
      { html: page(`<p>A false post reads:</p><blockquote>${tagged("p", CLAIMS)}</blockquote>`) },
    ],
    [
      "a list within a list",
      {
        html: page(
          `<h2>Rumours</h2><ul><li>Those that are false:<ul>${tagged("li", CLAIMS)}</ul></li></ul>`,
        ),
      },
    ],
  ])("%s", (_, request) => {
    const withClaim = [...summariesOf(request, "tap water")].filter((summary) =>
      /collapsed|poisoned|fled/.test(summary),
    );
    expect(withClaim).not.toEqual([]);
    for (const summary of withClaim) expect(summary).toMatch(/false.*(collapsed|poisoned|fled)/);
  });

  test.each([
    [
      "de",
      "Die Stadt hat am Montag über das Hochwasser informiert.",
      "Diese Behauptungen sind falsch:",
      ["Der Damm ist gebrochen.", "Das Trinkwasser ist vergiftet."],
      "Trinkwasser",
    ],
    [
      "zh",
      "市政府周一发布了洪水通报。",
      "以下说法均为谣言：",
      ["大坝已经垮塌。", "自来水已被污染。"],
      "自来水",
    ],
  ])("in %s", (language, opening, leadIn, items, query) => {
    const marks = language === "zh" ? ["一、", "二、"] : ["• ", "• "];
    const text = [opening, leadIn, ...items.map((item, place) => marks[place] + item)].join("\n\n");
    const withItem = [...summariesOf({ text, language }, query)].filter((summary) =>
      summary.includes(query),
    );
    expect(withItem).not.toEqual([]);
    for (const summary of withItem) expect(summary).toContain(leadIn);
  });
});

test("a speaker's label holds for all of the turn", () => {
  const text = around(
    "ORM: I have read the audit. The mayor stole from the harbour fund.",
    "MARSH: No.",
  );
  const summaries = [...summariesOf({ text }, "harbour fund")].filter((one) => /stole/.test(one));
  expect(summaries).not.toEqual([]);
  for (const summary of summaries) expect(summary).toMatch(/ORM:.*stole/);
});

test("a quotation that only its layout sets off gets marks, and the sentence before it", () => {
  const html = page(`<blockquote><p>${CLAIMS[1]}</p></blockquote>`);
  expect(run({ html, query: "sewage" }).summary).toBe(`${OPENING} “${CLAIMS[1]}”`);
  expect(run({ html, length: { sentences: 2 } }).summary).toBe(`${OPENING} ${CLOSING}`);
});

test.each([
  ["a line", { text: around(CLAIMS[1], "Verdict: False") }],
  ["a table", { html: page(`<table><tr><td>${CLAIMS[1]}</td><td>False</td></tr></table>`) }],
])("a claim does not come without the verdict in %s", (_, request) => {
  for (const summary of summariesOf(request, "tap water"))
    expect(summary).not.toMatch(/poisoned(?!.*False)/);
});

test("a verdict in a table is given with its claim", () => {
  const html = page(`<table><tr><td>${CLAIMS[1]}</td><td>False</td></tr></table>`);
  expect(run({ html, query: "sewage" }).summary).toBe(`${CLAIMS[1]} False.`);
});

test.each(["— Market Owl", "— Market Owl (@owl) January 4, 2027"])(
  "a quotation comes with its signature, %s, and not with another speaker",
  (signature) => {
    const html = page(`<blockquote><p>${CLAIMS[1]}</p>${signature}</blockquote>`);
    expect(run({ html, query: "sewage" }).summary).toBe(`“${CLAIMS[1]}” ${signature}.`);
  },
);

test.each([
  ["", ""],
  ["Reporter: ", "Minister: "],
])("an answer comes only after its own question", (asker, minister) => {
  const turns = [
    "Will you raise the fuel tax?",
    "Absolutely not.",
    "Will you cut the health budget?",
    "Yes, by two percent.",
  ];
  const text = turns.map((turn, place) => (place % 2 ? minister : asker) + turn).join("\n");
  const answered = [...summariesOf({ text }, "two percent")].filter((one) => one.includes("Yes"));
  expect(answered).not.toEqual([]);
  for (const summary of answered) expect(summary).toContain(`${turns[2]} ${minister}Yes`);
});

test("what announces a Markdown table does not announce the paragraph after it", () => {
  const markdown = around("These roads are shut:", "| Road |\n|---|\n| Mill Lane |");
  expect(run({ markdown, length: { ratio: 1 } }).summary).toBe(`${OPENING} ${CLOSING}`);
});

test.each([
  [
    "de",
    "1. Das Wasser ist verseucht.\n2. Der Damm ist am 3. Mai gebrochen.",
    "gebrochen",
    /Der Damm ist am 3. Mai/,
  ],
  [
    "en",
    "The council said on Monday that the old tyre factory\n- closed since the fire in 2019 -\nwill be demolished in June.",
    "factory",
    /factory - closed .* June/,
  ],
  [
    "en",
    "The council said on Monday that its chief, Ida Fenn\n(45) will leave the tyre factory in June.",
    "factory",
    /Fenn \(45\) will/,
  ],
  [
    "en",
    "The council said that the old tyre factory will close on July\n13. Nobody objected.",
    "factory",
    /July 13\.$/,
  ],
])("what only looks like a marker begins no item, in %s", (language, text, query, whole) => {
  expect(run({ text, language, query, length: { sentences: 1 } }).summary).toMatch(whole);
});

test("an endless run of lead-ins is summarized", () => {
  expect(run({ text: around(...Array(20_000).fill("Next to come:")) }).summary).toContain(OPENING);
});

test("a list is set in one line, so that its end shows", () => {
  const text = around("What is false", bullets(CLAIMS.slice(1)));
  expect(run({ text, length: { sentences: 9 } }).summary).toBe(
    `${OPENING} What is false: Tap water in Velden is poisoned by sewage; The mayor has fled the town. ${CLOSING}`,
  );
});

test("a label is part of its item's sentence, and takes none of a count", () => {
  const text = `What is false:\n${bullets(CLAIMS)}`;
  const [first, second, ...others] = run({ text, length: { sentences: 2 } }).sentences;
  expect(first.text).toBe(CLAIMS[0]);
  expect(first.edited.ranges.map(({ start, end }) => text.slice(start, end))).toEqual([
    "What is false:",
    CLAIMS[0].slice(0, -1),
  ]);
  expect([CLAIMS.includes(second.text), others]).toEqual([true, []]);
});

test.each([
  ["Ash School:", "- Lessons are cancelled.", "Ash School: Lessons are cancelled."],
  ["Is Ash School open?", "Not yet.", "Is Ash School open? Not yet."],
])("a query that matches only %s finds what stands under it", (line, under, summary) => {
  expect(run({ text: around(line, under), query: "Ash School" }).summary).toBe(summary);
});

test("any layout gives a summary that keeps its count and its offsets", () => {
  const mark = fc.constantFrom("", "", "- ", "  - ", "2. ", "> ", "— ", "Q: ");
  const words = fc.constantFrom(LEAD_IN, ...CLAIMS, "Closed", "False", "Why?", "No.", '"Go on.');
  const lines = fc.array(fc.tuple(mark, words, fc.constantFrom("\n", "\n\n", " ")), {
    maxLength: 9,
  });
  const layout = lines.map((parts) => around(parts.flat().join("")));
  const property = fc.property(
    layout,
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom(...METHODS),
    (text, count, method) => {
      const { status, sentences } = run({ text, method, length: { sentences: count } });
      expect(status).toBe("ok");
      if (!sentences.some(({ overBudget }) => overBudget))
        expect(sentences.length).toBeLessThanOrEqual(count);
      for (const { start, end, text: whole } of sentences)
        expect(text.slice(start, end)).toBe(whole);
    },
  );
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test("an item is cut to fit beside its lead-in", () => {
  const item =
    "The Velden dam collapsed on Monday, flooding the lower town and the farms along the river.";
  const { summary } = run({ text: `False claims:\n- ${item}`, length: { characters: 70 } });
  expect(summary).toMatch(/^False claims: The Velden dam collapsed on Monday[.…]$/);
});

test.each(["Key points", "Story highlights:", "What you need to know:", "Read more:"])(
  "%s is no part of a summary",
  (label) => {
    const text = around(
      label,
      bullets(["The lower town was evacuated on Monday.", "No one was hurt."]),
    );
    for (const summary of summariesOf({ text }, "evacuated")) expect(summary).not.toContain(label);
  },
);

describe("to a reader of an earlier version", () => {
  const schools = (closed, open) =>
    around("These schools are closed:", bullets(closed), "These schools are open:", bullets(open));
  const earlier = schools(["Ash School", "Oak School"], ["Elm Academy"]);
  const news = (text, alreadyRead = earlier) => run({ text, alreadyRead });

  test("an item that moved to another list is news", () => {
    const { summary } = news(schools(["Ash School"], ["Elm Academy", "Oak School"]));
    expect(summary).toBe("These schools are open: Oak School.");
  });

  test("so is one that moved under a like heading of another list", () => {
    const nested = (closed, open) =>
      `Closed:\n- Schools\n  - ${closed}\n\nOpen:\n- Schools\n  - ${open}`;
    const [text, alreadyRead] = [nested("Elm High", "Oak High"), nested("Oak High", "Elm High")];
    expect(run({ text, alreadyRead, length: { sentences: 6 } }).summary).toBe(
      "Closed: Schools: Elm High. Open: Schools: Oak High.",
    );
  });

  test("so is one more item", () => {
    const { summary } = news(schools(["Ash School", "Fir College", "Oak School"], ["Elm Academy"]));
    expect(summary).toBe("These schools are closed: Fir College.");
  });

  test("so is a statement that is now listed as false, or is so no longer", () => {
    const [plain, listed] = [around(CLAIMS[1]), around(LEAD_IN, bullets([CLAIMS[1]]))];
    expect(news(listed, plain).summary).toBe(`${LEAD_IN} ${CLAIMS[1]}`);
    expect(news(plain, listed).summary).toBe(CLAIMS[1]);
  });

  test("the same lists in another order are not", () => {
    expect(news(schools(["Oak School", "Ash School"], ["Elm Academy"])).status).toBe("nothing-new");
  });

  test("an item that an earlier summary gave under another label is news", () => {
    const alreadyRead = run({ text: earlier, length: { sentences: 9 } });
    const { summary } = news(schools(["Ash School"], ["Elm Academy", "Oak School"]), alreadyRead);
    expect(summary).toBe("These schools are open: Oak School.");
  });

  test("a list that an earlier summary gave is not", () => {
    const text = around(LEAD_IN, bullets(CLAIMS));
    expect(news(text, run({ text, length: { sentences: 9 } })).status).toBe("nothing-new");
  });
});

test("a report's statement does not come without a later list that calls it false", () => {
  const documents = [
    { text: `${CLAIMS[1]} Shops have sold out of bottles.`, date: "2027-01-04" },
    { text: around(LEAD_IN, bullets(CLAIMS)), date: "2027-01-05" },
  ];
  for (const summary of summariesOf({ documents }, "tap water"))
    if (summary.includes("poisoned")) expect(summary).toContain("false");
});

describe("what stands under one lead-in makes one point", () => {
  const pointsIn = (text, options) =>
    pointsOf(run({ text, length: { ratio: 1 }, ...options }).sentences).map(proseOf);

  test.each([
    ["a label", around(LEAD_IN, bullets(CLAIMS)), {}],
    ["no editing", around(LEAD_IN, bullets(CLAIMS)), { edit: false }],
    ["the order of rank", around(LEAD_IN, bullets(CLAIMS)), { order: "rank", query: "mayor" }],
    ["a whole sentence", around("All three of these claims are false.", bullets(CLAIMS)), {}],
    ["a paragraph", around(`Claims that are false: ${CLAIMS.join(" ")}`), {}],
  ])("with %s", (_, text, options) => {
    const claiming = pointsIn(text, options).filter((point) => /dam|sewage|fled/.test(point));
    expect(claiming).toEqual([expect.stringMatching(/false.*fled/)]);
    expect(claiming[0]).not.toMatch(/flood update|River levels/);
  });

  test("the order of rank puts the best point first", () => {
    const { sentences } = run({
      text: around(LEAD_IN, bullets(CLAIMS)),
      length: { ratio: 1 },
      order: "rank",
    });
    const ranks = pointsOf(sentences).map((point) => Math.min(...point.map(({ rank }) => rank)));
    expect(ranks).toHaveLength(3);
    expect(ranks).toEqual(ranks.toSorted());
    expect(proseOf(sentences)).toMatch(/false: The Velden dam.*sewage.*fled/);
  });
});
