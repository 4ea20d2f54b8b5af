import { describe, expect, test } from "vitest";
import { STORIES } from "../../support/stories.js";
import { asDocuments, METHODS, run, textsOf } from "../../support/summaries.js";

const { en, zh, de, fr } = STORIES;

/** The later report is sent first, so that only the dates can tell which it is. */
const reports = (earlier, later) => [
  { date: "2026-03-03", text: later },
  { date: "2026-03-02", text: earlier },
];

describe("of two figures for one thing, the earlier never comes without the later", () => {
  test.each([
    ["The death toll from the earthquake in Varda rose to 40 on Tuesday.", en.quake, "12"],
    ["Forty people are now known to have died in the Varda earthquake.", en.quake, "12"],
    ["The Varda quake has killed 40 people, officials said on Tuesday.", en.quake, "12"],
    ["The geological survey now says that the quake had a magnitude of 7.1.", en.quake, "6.8"],
    ["Consumer prices have climbed 9 percent in a year, revised data show.", en.bank, "7"],
    [
      "The fire has now burned 9,000 acres.",
      "The fire has burned 3,500 acres. Crews are on the way.",
      "3,500",
    ],
    [
      "Repairs to the bridge will cost $30 million, the city said.",
      "The city said the bridge repairs would cost $18 million. Work starts in May.",
      "18",
    ],
    [
      "Some 5,000 residents have been evacuated because of the flood.",
      "The flood forced the evacuation of 800 residents. Schools are shut.",
      "800",
    ],
    ["瓦达省地震的死亡人数周二上升至40人。", zh.quake, "12"],
    ["瓦達省地震已造成40人罹難。", STORIES["zh-Hant"].quake, "12"],
    ["瓦达省地震已造成四十人遇难。", zh.quake, "12"],
    ["Nach dem Erdbeben in Varda ist die Zahl der Toten auf 40 gestiegen.", de.quake, "12"],
    ["Le bilan du séisme de Varda est monté à 40 morts.", fr.quake, "12"],
  ])("%s", (later, earlier, oldFigure) => {
    const documents = reports(earlier, later);
    expect(run({ documents, length: { words: 200 } }).summary).toContain(later);
    const hasModel = ![de.quake, fr.quake].includes(earlier);
    for (const method of hasModel ? METHODS : ["auto", "coverage", "mmr", "lead"]) {
      for (const sentences of [1, 2, 3, 4]) {
        const { summary } = run({ documents, method, length: { sentences } });
        if (summary.includes(oldFigure)) expect(summary, method).toContain(later);
      }
    }
  });

  test.each(METHODS)("under %s too", (method) => {
    const documents = reports(en.quake, en.quake.replace("12", "40"));
    const { summary } = run({ documents, method, length: { words: 200 } });
    expect(summary).toContain("40 people");
    expect(summary).not.toContain("12 people");
  });

  test("a lead keeps its news and loses its old toll", () => {
    const documents = reports(en.quake, "The death toll from the earthquake in Varda rose to 40.");
    expect(run({ documents, length: { sentences: 2 } }).summary).toBe(
      "A strong earthquake struck the coastal province of Varda early on Monday. The death toll from the earthquake in Varda rose to 40.",
    );
  });

  test("an old figure that arrives late is no news to one who read the new", () => {
    const [later, earlier] = reports(en.quake, en.quake.replace("12", "40"));
    expect(run({ documents: [earlier], alreadyRead: [later] }).status).toBe("nothing-new");
  });
});

describe("figures for different things both stand", () => {
  test.each([
    ["The earthquake in Varda injured 300 people.", en.quake, "12"],
    ["A bus crash near Northfield killed 5 people on Tuesday.", en.quake, "12"],
    ["An earthquake in Tessaly killed 3 people on Friday.", en.quake, "12"],
    ["A 60-year-old woman died in the earthquake in Varda province.", en.quake, "12"],
    ["Four people died in one Varda school during the earthquake.", en.quake, "12"],
    ["Flight 815 carried 200 passengers.", "Flight 370 carried 120 passengers.", "120"],
    ["The Birch party won 40 seats.", "The Alder party won 12 seats.", "12"],
    ["北原市一辆客车周二翻车，造成5人死亡。", zh.quake, "12"],
  ])("%s", (later, earlier, figure) => {
    const { summary } = run({ documents: reports(earlier, later), length: { ratio: 1 } });
    expect(summary).toContain(later);
    expect(summary).toContain(figure);
  });
});

describe.each(METHODS)("%s", (method) => {
  test.each([
    [
      "A fire destroyed the grain terminal at the north port on Monday.",
      "The grain terminal at the north port was destroyed by a fire on Monday, officials said.",
      "Exports will move by rail.",
    ],
    [
      "Police arrested the mayor on fraud charges.",
      "The mayor was detained by police on charges of fraud.",
      "A hearing is set for May.",
    ],
    [
      "北港粮食码头周一发生火灾，仓库被烧毁。",
      "周一，北港的粮食码头发生大火，仓库被烧毁。",
      "出口将改走铁路。",
    ],
  ])("does not nearly repeat %s", (first, second, other) => {
    const documents = asDocuments(first, second, other);
    for (const length of [{ sentences: 2 }, { sentences: 3 }, { words: 100 }]) {
      const texts = textsOf(run({ documents, method, length }));
      expect(texts).toEqual([expect.toBeOneOf([first, second]), other]);
    }
  });

  test("reads by date and then by position, with undated documents last", () => {
    const documents = [
      { text: en.bank },
      { text: en.football, date: "March 4, 2026" },
      { text: en.quake, date: "2026-03-02T08:00:00Z" },
    ];
    const { summary } = run({ documents, method, length: { ratio: 1 } });
    expect(summary).toBe([en.quake, en.football, en.bank].join(" ").replaceAll("\n\n", " "));
  });
});

describe("wire copies count as one source", () => {
  const copies = ["ALDER", "BIRCH", "CEDAR"].map(
    (place) => `${place} (EW) — ${en.bank.replace("Thursday", "Thursday morning")}`,
  );
  const summaryOf = (texts, method) =>
    run({ documents: asDocuments(...texts), method, length: { sentences: 3 }, order: "rank" })
      .summary;

  test.each(METHODS)("%s says nothing twice", (method) => {
    const { sentences } = run({
      documents: asDocuments(en.bank, ...copies),
      method,
      length: { ratio: 1 },
    });
    expect(sentences).toHaveLength(6);
  });

  test.each(["auto", "mmr"])("%s is not swayed by them", (method) => {
    const once = summaryOf([en.quake, en.bank], method);
    expect(summaryOf([en.quake, en.bank, ...copies], method).replace(" morning", "")).toBe(once);
  });
});

describe.each(METHODS)("%s follows how things stood with the latest word on it", (method) => {
  test.each([
    ["The Velden dam is holding, engineers said.", "The dam burst shortly before dawn."],
    [
      "The Velden bridge remains open to traffic, police said.",
      "Police have now closed the bridge.",
    ],
    ["Missing hiker Anna Berg is feared dead near Velden.", "Berg was found alive in a hut."],
    ["The Velden marathon will go ahead on Sunday.", "Organisers called off the marathon."],
    ["No one was hurt in the Velden landslide.", "Two bodies were pulled from the landslide."],
  ])("%s", (earlier, later) => {
    const documents = reports(
      `${earlier} The storm has battered Velden since last week. Insurers expect thousands of claims.`,
      `Rain eased over Velden on Tuesday as the clean-up began. ${later} Farmers fear for their crops.`,
    );
    for (const sentences of [1, 2, 4, 6]) {
      const { summary } = run({ documents, method, length: { sentences } });
      if (sentences === 6 || summary.includes(earlier.slice(0, 24)))
        expect(summary).toContain(later);
    }
  });
});

describe.each(METHODS)("%s never gives an old lead without the turn", (method) => {
  test.each([
    [
      "en",
      "The Velden dam is holding against the highest floodwater in forty years and poses no danger to the town, the regional water authority said on Monday.",
      "Residents can stay in their homes.",
      "Rescuers took 300 people out of Velden by boat on Tuesday. The barrier gave way at dawn. Schools are closed.",
      "The barrier gave way at dawn.",
    ],
    [
      "en",
      "Talks between the Marrow Bay ferry crews and their employer are going well and should end in a deal, a mediator said on Monday.",
      "Pay has been frozen for three years.",
      "Union leaders stormed out of a Marrow Bay hotel on Tuesday and called an open-ended strike. Islanders began to stock up on food.",
      "Union leaders stormed out",
    ],
    [
      "de",
      "Der Damm in Velden hält dem Hochwasser stand, teilten die Behörden mit.",
      "Die Anwohner können in ihren Häusern bleiben.",
      "Die Rettungskräfte brachten am Dienstag 300 Menschen mit Booten aus Velden in Sicherheit. Im Morgengrauen war der Damm gebrochen. Schulen bleiben geschlossen.",
      "war der Damm gebrochen",
    ],
    [
      "fr",
      "Le barrage de Velden résiste à la crue et ne menace pas la ville, selon la préfecture.",
      "Les habitants peuvent rester chez eux.",
      "Les secours ont évacué Velden par bateau mardi. L'ouvrage a cédé à l'aube. Les écoles sont fermées.",
      "L'ouvrage a cédé",
    ],
  ])("in %s: %s", (language, lead, rest, later, turn) => {
    const documents = reports(`${lead} ${rest}`, later);
    const needsModel = ["gvsm-mmr", "lsa-kmeans"].includes(method);
    for (const sentences of needsModel && language !== "en" ? [] : [1, 2, 3, 5]) {
      const { summary } = run({ documents, language, method, length: { sentences } });
      if (sentences === 5 || summary.includes(lead.slice(0, 24))) expect(summary).toContain(turn);
    }
  });

  const holding =
    "The Velden dam is holding despite a week of heavy rain, and the towns below it are safe, engineers said on Monday. Water levels rose through the weekend. Inspectors walked the crest twice.";
  const turn = "The barrier gave way at dawn.";
  const closures =
    "Schools across the valley stayed shut on Tuesday. Buses were not running, and shops closed early.";
  const aftermath =
    "Hundreds fled to higher ground. A sports hall took in forty families. Volunteers brought blankets and soup. Two farms lost their cattle. Insurers sent their assessors. A minister promised money. Forecasters expect a dry week.";

  test.each([
    ["that shares no word with it", [`${closures} ${turn} Hundreds fled to higher ground.`]],
    ["deep in a long report", [`Police sealed off Velden. ${closures} ${aftermath} ${turn}`]],
    [
      "in a report before the latest",
      [`Velden flooded. ${closures} ${turn}`, "Velden began to dry out."],
    ],
  ])("a turn %s", (_, later) => {
    const documents = [holding, ...later].map((text, day) => ({
      text,
      date: `2027-01-0${4 + day}`,
    }));
    for (const sentences of [1, 2, 3, 4, 6, 20]) {
      const { summary } = run({ documents, method, length: { sentences } });
      if (sentences === 20 || summary.includes("is holding")) expect(summary).toContain(turn);
    }
  });

  test("but keeps it beside a long report on something else", () => {
    const documents = reports(holding, en.bank);
    expect(run({ documents, method, length: { ratio: 1 } }).summary).toContain("is holding");
  });
});

test.each([
  ["among three reports", ["Velden began to dry out."], undefined],
  ["with a query", [], "Velden dam"],
])("an old lead never comes without a turn in other words, %s", (_, more, query) => {
  const documents = [
    "The Velden dam is holding despite a week of heavy rain, and the towns below it are safe, engineers said on Monday. Water levels rose through the weekend. Inspectors walked the crest twice.",
    "Schools across the valley stayed shut on Tuesday. Buses were not running, and shops closed early. The barrier gave way at dawn.",
    ...more,
  ].map((text, day) => ({ text, date: `2027-01-0${4 + day}` }));
  for (const method of METHODS) {
    for (const sentences of [1, 2, 3, 4, 20]) {
      const { summary } = run({ documents, query, method, length: { sentences } });
      if (sentences === 20 || summary.includes("is holding")) expect(summary).toContain("gave way");
    }
  }
});

test.each([
  ["names a place of its own", "The ferry to Marrow Bay ran aground. The captain was suspended."],
  ["is on another subject", "Talks on pay are going well, a mediator said. Wages are frozen."],
])("a query keeps its lead beside a later report that %s", (_, later) => {
  const lead = "Tap water in Harlow is safe to drink, the utility said.";
  const documents = reports(`${lead} Tests were run after a pipe burst.`, later);
  for (const method of METHODS) {
    const { summary } = run({ documents, query: "Harlow water", method, length: { ratio: 1 } });
    expect(summary, method).toBe(documents[1].text);
  }
});

test.each([
  ["Scaffolding hides the west front of Sollen cathedral.", "Masons took the last poles down."],
  ["Pupils at Borra school sit an entrance exam.", "The governors scrapped the admissions test."],
])("any lead without a past verb may tell how things stand: %s", (lead, later) => {
  for (const method of METHODS) {
    for (const sentences of [1, 2]) {
      const { summary } = run({ documents: reports(lead, later), method, length: { sentences } });
      expect(summary, method).toContain(later);
    }
  }
});

test("a query's answer has the later report that overturns it in other words", () => {
  const documents = [
    {
      date: "2027-01-04",
      text: "The tap water in Harlow is safe to drink, the utility said on Monday.",
    },
    {
      date: "2027-01-05",
      text: "Residents were told on Tuesday to boil supplies after tests found bacteria.",
    },
  ];
  const { summary } = run({ documents, query: "Harlow water", length: { sentences: 3 } });
  expect(summary).toContain("boil");
});

test.each([
  [
    "Orlavia visas",
    "Tourists need no visas to enter Orlavia. A passport alone is good for ninety days.",
    "Since midnight, border guards have been turning back any holidaymaker who lacks an entry permit from a consulate.",
  ],
  [
    "Ulmarsk currency",
    "Ulmarsk keeps its currency pegged at seven to the dollar. The central bank calls the rate untouchable.",
    "Policymakers abandoned the fixed exchange rate on Tuesday, and the crown promptly lost a fifth of its value.",
  ],
])("a word that only looks like a past verb makes no event of a state: %s", (query, ...texts) => {
  const documents = texts.map((text, day) => ({ date: `2027-01-0${4 + day}`, text }));
  expect(run({ documents, query, length: { sentences: 4 } }).summary).toContain(texts[1]);
});

test("an old toll is not read after the new one of the same day", () => {
  const old = "Al menos cinco personas murieron el lunes en un naufragio frente a Valmar.";
  const documents = [
    {
      date: "2026-05-04T10:00Z",
      text: `${old} Hay veinte desaparecidos. La búsqueda continúa. El barco salió de noche.`,
    },
    {
      date: "2026-05-04T15:00Z",
      text: "Ascienden a 19 los muertos en el naufragio de Valmar. Los buzos hallaron más cuerpos. El capitán fue detenido. El puerto está de luto.",
    },
  ];
  expect(run({ documents, length: { words: 40 } }).summary).toMatch(/^Al menos cinco.* a 19 /);
});
