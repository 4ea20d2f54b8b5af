import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STORIES } from "../../support/stories.js";
import { asDocuments, run } from "../../support/summaries.js";

const paragraphs = (...lines) => lines.join("\n\n");
const one = { sentences: 1 };
const { documents } = JSON.parse(readFileSync("samples/wildfire.json", "utf8"));

describe("the opening", () => {
  test("of a feature is the sentence that makes the point", () => {
    const point =
      "Port Ansel's fishing fleet has halved in ten years as cod stocks collapse, a harbor survey said on Tuesday.";
    const text = paragraphs(
      "It is cold on the quay at dawn.",
      "A gull picks at an empty crate.",
      point,
      "The survey counted 41 fishing boats in the Port Ansel fleet, and blamed the loss of cod on warmer water.",
      "Cod stocks are a fifth of their former size.",
    );
    expect(run({ text, length: one }).summary).toBe(point);
  });

  test("is made up for by three points, when it only sets a scene", () => {
    const text = paragraphs(
      "Tomas Reed has fished out of Port Ansel since he was fifteen years old.",
      "Reed still mends his nets on the quay every morning before the sun is up.",
      "His father fished from the same blue boat, and so did his grandfather.",
      "The boat needs paint, and Reed has been meaning to see to it since the spring.",
      "Port Ansel's fleet has halved in ten years as cod stocks collapse, a harbor survey said on Tuesday.",
      "The survey counted 41 boats and blamed warmer water.",
    );
    expect(run({ text, length: { sentences: 3 } }).summary).toMatch(/fleet has halved/);
  });

  describe("of a feature whose scene shares no word with its point", () => {
    const text = paragraphs(
      "Marta Quill opens her bakery in Eldwick at five every morning.",
      "Quill lights the ovens, sweeps the step and puts out the first loaves of the day.",
      "Her bakery has stood on the same corner for forty years.",
      "Regulars come to the bakery for the rye bread and stay for the gossip.",
      "Hundreds of small shops across the county face closure after the government doubled business rates on Monday.",
      "Rates for small shops will double in April, and the county's traders say that one in five cannot pay them.",
      "The government says that the higher business rates will pay for roads and street lighting.",
      "A traders' association plans to appeal against the rates, and has asked shops to close for a day in protest.",
      "The county has lost ninety small shops in five years.",
    );
    const under = (title) => run({ text, title, length: { sentences: 3 } }).summary;

    test("is found by the headline", () => {
      expect(under("Small shops face closure as rates double")).toMatch(/^Hundreds/);
    });

    test("is found without one", () => {
      expect(under(undefined)).toMatch(/Hundreds/);
    });
  });

  test("follows the headline", () => {
    const text = paragraphs(
      "The harbor board met for six hours on Tuesday.",
      "Mooring fees will double in April under a plan that the board approved.",
      "Director Ines Calloway resigned over the ferry contract that the board approved.",
    );
    const openingUnder = (title) => run({ text, title, length: one }).summary;
    expect(openingUnder("Mooring fees to double in April")).toMatch(/^Mooring fees/);
    expect(openingUnder("Calloway resigns over ferry contract")).toMatch(/^Director Ines/);
  });

  test("is shortened to fit, and not passed over", () => {
    const { summary } = run({ text: STORIES.en.quake, length: { characters: 90 } });
    expect(summary).toMatch(/^A strong earthquake struck .* of Varda( early on Monday)?[.…]$/);
  });
});

describe("no stranger", () => {
  const story = (introduction, later) =>
    paragraphs(
      "The council approved a bridge toll on Monday.",
      introduction,
      "Traffic has grown by a tenth.",
      later,
    );
  const askFor = (text, options) => run({ text, query: "bakeries", length: one, ...options });

  test.each([
    ["Mayor Jo Orm voted against the plan.", "Mayor Jo Orm"],
    ["The toll was opposed in a letter, said former Mayor Jo Orm.", "Former Mayor Jo Orm"],
    ["Jo Orm, a haulier, spoke against the plan.", "Jo Orm, a haulier,"],
    ["Prime Minister Jo Orm voted against the plan.", "Prime Minister Jo Orm"],
    ["The plan was opposed by Senator Orm Wei-lun.", "Senator Orm Wei-lun"],
  ])("a bare surname gets its fuller form from: %s", (introduction, name) => {
    const text = story(introduction, "Orm said the toll would ruin bakeries.");
    const [{ edited }] = askFor(text).sentences;
    expect(edited.text).toBe(`${name} said the toll would ruin bakeries.`);
    const quoted = edited.ranges.map(({ start, end }) => text.slice(start, end)).join(" ");
    expect(quoted.toLowerCase()).toBe(edited.text.toLowerCase());
    expect(askFor(text, { edit: false }).sentences[0]).not.toHaveProperty("edited");
  });

  test.each([
    ["Former Mayor Jo Orm", "former Mayor Jo Orm"],
    ["Actress Jo Orm", "actress Jo Orm"],
    ["Mayor Jo Orm", "Mayor Jo Orm"],
  ])("in mid-sentence, only a title keeps its capital: %s", (opening, name) => {
    const text = story(`${opening} spoke against the plan.`, "Bakeries will close, Orm said.");
    expect(askFor(text).summary).toBe(`Bakeries will close, ${name} said.`);
  });

  test.each([
    ["Summer Jo Orm, 32, spoke against the plan.", "Orm said the toll would ruin bakeries."],
    ["Both Jo Orm and Al Orm spoke against the plan.", "Orm said the toll would ruin bakeries."],
    [
      "Mayor Jo Orm spoke against the plan.",
      "Later that week Mrs Orm said the toll would ruin bakeries.",
    ],
    [
      "Ida Orm backed the plan, and her husband, Tom, did not.",
      "On Monday, Mr Orm said the toll would ruin bakeries.",
    ],
    [
      "Mayor Orm Vale backed the plan, and Senator Jo Orm did not.",
      "Orm said the toll would ruin bakeries.",
    ],
    ["The letter was signed JO ORM in red.", "Orm said the toll would ruin bakeries."],
    ["Coach Amy Jordan backed the plan.", "Flour from Jordan goes to the bakeries."],
    ["Lorries from South Sudan use the bridge.", "Flour from Sudan goes to the bakeries."],
    ["Most Senate Democrats back the plan.", "On Monday, Democrats promised help for bakeries."],
  ])("a name is left as it is after: %s", (introduction, later) => {
    expect(askFor(story(introduction, later)).summary).toBe(later);
  });

  test("a quotation is not left half said", () => {
    const half = '"The Varda harbor plan is far from perfect," Mayor Ines Calloway told the crowd.';
    const text = paragraphs(
      "Thousands of people rallied on Friday for the Varda harbor plan, organizers said.",
      half,
      '"But it is the best that we will ever get."',
      "The council will vote on the plan in May, after a public hearing at the town hall.",
    );
    expect(run({ text, length: { sentences: 2 } }).summary).not.toContain(half);
  });

  test("a quotation in single marks is not left open", () => {
    const text = paragraphs(
      "The Varda harbor will close for five weeks, the governor said on Friday.",
      "Governor Ines Calloway told the harbor board: 'The channel is silting up fast. We have warned of it. Nobody listened to us. That ends now.",
      "'Ships cannot enter at low tide.'",
      "Dredging of the channel is to cost $4 million and start in May.",
    );
    expect(run({ text, length: { sentences: 2 } }).summary).not.toMatch(/silting up fast\.$/);
  });

  test.each([
    ["Mayor Ana de la Orm spoke against the plan.", "De la Orm", "Mayor Ana de la Orm"],
    ["Critics were led by Samir al-Orm.", "Al-Orm", "Samir al-Orm"],
    ["Piet van der Orm spoke against the plan.", "Van der Orm", "Piet van der Orm"],
  ])("a surname keeps its particles: %s", (introduction, bare, name) => {
    const text = story(introduction, `${bare} said the toll would ruin bakeries.`);
    expect(askFor(text).summary).toBe(`${name} said the toll would ruin bakeries.`);
  });

  test.each([
    ["New Varda City Mayor Jo Orm spoke against the plan.", "New Varda City Mayor "],
    ["Hauliers met Under Secretary of State Jo Orm.", "Under Secretary of State "],
    ["Former Varda, Ohio Mayor Jo Orm spoke against the plan.", "Former Varda, Ohio Mayor "],
    ["Hauliers met Harbour Trust (HT) president Jo Orm.", "Harbour Trust (HT) president "],
  ])("a role is given whole or not at all: %s", (introduction, role) => {
    const { summary } = askFor(story(introduction, "Orm said the toll would ruin bakeries."));
    expect(summary.replace(role, "")).toBe("Jo Orm said the toll would ruin bakeries.");
  });

  test("a fuller name is given once, and without a role that has lapsed", () => {
    const text = paragraphs(
      "The mayor poses with then Harbor Director Opal Verrin. (Photo: Example Wire)",
      "Verrin is returning to the Varda city hall, officials said on Friday.",
      "Verrin will serve as an adviser on the flood wall and the new container port.",
    );
    const { summary } = run({ text, length: { sentences: 2 } });
    expect(summary).toMatch(/^Opal Verrin is returning.*\. Verrin will serve/);
  });

  test("a headline's words are not taken for a name", () => {
    const text = paragraphs(
      "Poll: Varda Abandons Verrin, Fueling Opposition Hopes For Spring",
      "In the last election, Verrin won 41 percent of the vote in Varda, according to exit polls.",
    );
    expect(run({ text, length: one }).summary).toMatch(/^In the last election, Verrin won/);
  });

  test("a leading 'But' goes when what it answers does", () => {
    const text = story(
      "Hauliers oppose the plan.",
      "But two bakeries on the quay welcomed the toll.",
    );
    expect(askFor(text).summary).toBe("Two bakeries on the quay welcomed the toll.");
    expect(run({ text, length: { ratio: 1 } }).summary).toContain("But two bakeries");
  });
});

describe("several reports", () => {
  test("are told from the event up to the latest turn", () => {
    const { sentences } = run({ documents, length: { sentences: 3 } });
    expect(sentences[0].document).toBe(0);
    expect(sentences.map(({ text }) => text).join(" ")).toContain("A fallen power line started");
  });

  test("give the outcome and not the forecast", () => {
    const reports = [
      {
        date: "2026-03-02",
        text: "The Senate will vote on the flood wall bill on Tuesday, and is expected to pass it narrowly. The bill sets aside $18 million.",
      },
      {
        date: "2026-03-03",
        text: "Senators on Tuesday threw out the flood wall bill by 52 votes to 48. The defeat leaves 900 homes in Port Ansel unprotected. Governor Ines Calloway promised a new plan by June.",
      },
    ];
    const { summary } = run({ documents: reports, length: { sentences: 3 } });
    expect(summary).toMatch(/threw out/);
    expect(summary).not.toMatch(/will vote/);
  });

  test("do not lend one report's day to another", () => {
    const reports = [
      { date: "2026-03-02", text: "Ferry crews in Marrow Bay walked out on Monday over pay." },
      { date: "2026-04-10", text: "The Marrow Bay ferry operator has filed for bankruptcy." },
    ];
    expect(run({ documents: reports }).summary).toBe(
      "Ferry crews in Marrow Bay walked out over pay. The Marrow Bay ferry operator has filed for bankruptcy.",
    );
  });

  test("do not open with a side story of the day before", () => {
    const reports = [
      {
        date: "2026-03-02",
        text: "Marine insurers have not changed their rates for Varda, a senior broker said on Monday. Premiums were last raised two years ago. Brokers meet again in June.",
      },
      { date: "2026-03-03", text: STORIES.en.quake },
    ];
    const { sentences } = run({ documents: reports, length: { words: 60 } });
    expect(sentences[0].document).toBe(1);
  });

  test("take nothing from a document that is off the story", () => {
    const texts = [STORIES.en.football, ...documents.map(({ text }) => text)];
    const { sentences } = run({ documents: asDocuments(...texts), length: { words: 400 } });
    expect(sentences.length).toBeGreaterThan(8);
    expect(sentences.filter(({ document }) => document === 0)).toEqual([]);
  });
});

describe("an update", () => {
  const plan = {
    date: "2026-03-02",
    text: "The Varda governor announced that she will grant a request of the coast guard to close the Marl harbor for parts of March and April.",
  };

  test("opens with a later turn, though it sounds like the last", () => {
    const lead =
      "At the request of the coast guard, the Varda governor closed the Marl harbor for five weeks.";
    const text = paragraphs(
      lead,
      "Varda fishing crews said on Monday that 200 boats would leave for Port Ansel during the work.",
      "Fishing crews expect the move to Port Ansel to cost their boats $4 million.",
    );
    const report = { title: "Governor closes Marl harbor", date: "2026-03-16", text };
    expect(run({ documents: [report], alreadyRead: [plan], length: one }).summary).toBe(lead);
  });

  test("stays with the story that was read, but gives other news when that has none", () => {
    const [first, later] = documents;
    const other = { text: STORIES.en.quake };
    const sourcesOf = (reports) =>
      run({ documents: reports, alreadyRead: [first], length: { words: 60 } }).sentences.map(
        ({ document }) => document,
      );
    expect(new Set(sourcesOf([other, { text: later.text }]))).toEqual(new Set([1]));
    expect(new Set(sourcesOf([other, first]))).toEqual(new Set([0]));
  });

  test("gives the outcome that the headline has", () => {
    const text = paragraphs(
      "The Varda high court issued a ruling on Tuesday on the closure of the Marl harbor.",
      "The court ruled the closure unlawful.",
      "The high court has seven judges and sits in Varda City.",
    );
    const report = { title: "Court rules harbor closure unlawful", date: "2026-03-24", text };
    const { summary } = run({ documents: [report], alreadyRead: [plan], length: { sentences: 2 } });
    expect(summary).toMatch(/issued a ruling.* The court ruled the closure unlawful\.$/);
    for (const length of [one, { characters: 90 }]) {
      expect(run({ documents: [report], alreadyRead: [plan], length }).summary).toBe(
        "The court ruled the closure unlawful.",
      );
    }
  });
});

test.each([
  "Best TV movie",
  "This is a developing story and will be updated.",
  "Correction: An earlier version of this story gave the wrong magnitude. It was 6.8 in Varda.",
  "Editor's note: Jo Orm studies earthquakes. The author lives in Varda.",
  "Rescue workers search the rubble of an apartment block after the earthquake in Varda.",
  "Related: Why earthquakes strike Varda so often.",
  "Here are five things to know about the earthquake that struck Varda.",
  "What a night in Varda. The earthquake was a hoax. Nobody died in Varda. Rescue is a con. Wake up! — Jo Orm (@jo) April 28, 2026",
  "Copyright 2026. Reports on the Varda earthquake may not be republished.",
])("leaves out: %s", (line) => {
  const text = STORIES.en.quake.replace("\n\n", `\n\n${line}\n\n`);
  const { sentences } = run({ text, length: { sentences: 5 } });
  expect(sentences.filter((sentence) => line.includes(sentence.text))).toEqual([]);
});

test.each([
  "Thursday 28 April 2026 13.03 BST ",
  "28 April 2026 Last updated at 13:03 GMT ",
  "Quake hits coast Toll expected to rise Varda City (CNN) -- ",
  "Deadly quake shakes the coast of Varda ",
])("parts the lead from: %s", (line) => {
  const title = "Deadly quake shakes the coast of Varda";
  expect(run({ text: line + STORIES.en.quake, title, length: one }).summary).toMatch(/^A strong/);
});

test("a sentence does not come without the place that the one before it set", () => {
  const text = paragraphs(
    "Voters in three hill towns cast the first ballots of the Varda mayoral election on Tuesday.",
    "In Eldwick, there was a surprise.",
    "Former harbor director Opal Verrin won three votes in the mayoral election, and the mayor won none of the ballots.",
    "Turnout across the three hill towns was the highest in twenty years, election officials said.",
  );
  const { summary } = run({ text, length: { sentences: 2 } });
  expect(summary).toMatch(/^Voters/);
  expect(summary).not.toMatch(/Verrin/);
  const anywhere = text.replace("In Eldwick, there", "There");
  expect(run({ text: anywhere, length: { sentences: 2 } }).summary).toMatch(/Verrin/);
});

test('"The company" does not come after another company than its own', () => {
  const text = paragraphs(
    "Ferry company Norlink will cut its winter sailings from Varda to Oxley by half, it said on Tuesday.",
    "Is Seaway worried?",
    "The company will lay off ninety deckhands in Varda and sell its oldest boat to pay its debts.",
    "Tickets go on sale in May.",
  );
  const length = { sentences: 2 };
  expect(run({ text, length }).summary).not.toMatch(/The company/);
  const rival = text.replace("Is Seaway worried?", "Seaway, a rival, saw that coming.");
  expect(run({ text: rival, length }).summary).not.toMatch(/Tuesday\. The company/);
  expect(run({ text: text.replace("Seaway", "anyone"), length }).summary).toMatch(/The company/);
});
