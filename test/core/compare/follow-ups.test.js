import { describe, expect, test } from "vitest";
import { METHODS, run } from "../../support/summaries.js";

const reports = (...texts) => texts.map((text, day) => ({ text, date: `2027-01-0${4 + day}` }));
const LENGTHS = [{ sentences: 1 }, { sentences: 2 }, { characters: 160 }, { ratio: 1 }];

const JAILED =
  "A court jailed Tom Ash for ten years on Monday for setting fire to a Marl warehouse.";
const QUASHED = "An appeals court quashed the arson conviction of Tom Ash on Friday.";
const TRIAL = "The blaze caused $4 million of damage. Prosecutors said he wanted the insurance.";

/** A language and a query, then the lead and the rest of each report. */
const UNDONE = [
  ["en", "Tom Ash", JAILED, TRIAL, QUASHED, "The judges said that a key witness had lied."],
  [
    "en",
    "Edda Crane",
    "The novelist Edda Crane died on Monday at the age of 88, her publisher said.",
    "She wrote eleven books. Tributes came from across the country.",
    "Edda Crane is alive and well, her daughter said on Tuesday.",
    "The announcement came from a fake account. Her publisher has complained to the police.",
  ],
  [
    "en",
    "Orrin station",
    "A bomb exploded at Orrin station on Monday, injuring six people, police said.",
    "Trains were halted. The area was sealed off.",
    "A gas leak caused the blast at Orrin station, investigators said on Tuesday.",
    "They found no trace of explosives. Services have resumed.",
  ],
  [
    "en",
    "Eldwick marathon",
    "Mara Quill won the Eldwick marathon on Sunday in a course record.",
    "She finished two minutes ahead of Ida Fenn. Some 4,000 runners took part.",
    "Race officials disqualified Mara Quill on Monday after video showed her taking a shortcut.",
    "Ida Fenn was awarded the title. Quill said she had been misdirected.",
  ],
  [
    "en",
    "Lev Haas",
    "Finance Minister Lev Haas resigned on Monday over the pension row.",
    "He had held the post for six years. The currency fell on the news.",
    "Lev Haas will stay on as finance minister after the president refused his resignation.",
    "The two met for three hours on Tuesday. Markets recovered.",
  ],
  [
    "de",
    "Tom Asch",
    "Ein Gericht hat Tom Asch am Montag wegen Brandstiftung zu zehn Jahren Haft verurteilt.",
    "Der Schaden lag bei vier Millionen Euro. Asch bestritt die Tat.",
    "Der Bundesgerichtshof hat das Urteil gegen Tom Asch am Freitag aufgehoben.",
    "Ein Zeuge hatte gelogen. Asch kommt frei.",
  ],
];

describe.each(METHODS)("%s never gives an event without the lead that undoes it", (method) => {
  const needsModel = ["gvsm-mmr", "lsa-kmeans"].includes(method);
  const stories = UNDONE.filter(([language]) => language === "en" || !needsModel);

  test.each(stories)("in %s, on %s", (language, topic, lead, rest, turn, laterRest) => {
    const documents = reports(`${lead} ${rest}`, `${turn} ${laterRest}`);
    for (const query of [undefined, topic]) {
      for (const length of LENGTHS) {
        const { sentences } = run({ documents, language, query, method, length });
        const texts = sentences.map(({ text }) => text);
        if (length.ratio || texts.includes(lead)) expect(texts).toContain(turn);
      }
    }
  });

  test("though the later report repeats it word for word", () => {
    const documents = reports(`${JAILED} ${TRIAL}`, `${QUASHED} A witness had lied. ${JAILED}`);
    const { sentences } = run({ documents, method, length: { sentences: 1 } });
    expect(sentences.filter(({ document, start }) => document + start === 0)).toEqual([]);
  });
});

test("an event still opens the summary, before the reaction that has to come with it", () => {
  const event =
    "A court in Tarvesh sentenced the journalist Anouk Serrafin to eight years in prison on Wednesday over articles on army contracts.";
  const reaction =
    "Press freedom groups condemned the jailing of Anouk Serrafin as a travesty on Thursday and urged other governments to protest.";
  const documents = reports(
    `${event} The trial was held behind closed doors.`,
    `${reaction} Eleven embassies issued a joint statement.`,
  );
  expect(run({ documents, length: { sentences: 2 } }).summary).toBe(`${event} ${reaction}`);
});

test.each([
  [
    "that only mentions its place",
    "Schools stayed shut on Tuesday. Teachers in Marl sent work home.",
  ],
  ["on something else", "The central bank held its main rate at 4 percent on Tuesday."],
  [
    "that says the same of another",
    "A court jailed Ned Birch for ten years on Tuesday for setting fire to a Velden warehouse.",
  ],
])("an event needs no later lead %s", (_, later) => {
  const documents = reports(`${JAILED} ${TRIAL}`, later);
  const { summary } = run({ documents, method: "lead", length: { sentences: 1 } });
  expect(summary).toBe(JAILED);
});

test("a sentence that leans on an overtaken one does not fill a count", () => {
  const [, , lead, rest, turn, laterRest] = UNDONE[4];
  const documents = reports(`${lead} ${rest}`, `${turn} ${laterRest}`);
  const { summary } = run({ documents, length: { sentences: 5 } });
  expect(summary).toContain(turn);
  expect(summary).not.toContain("He had held");
});

test.each([
  [
    "en",
    "The Central Bank of Norland raised its key rate by half a point to 4.5% on Tuesday.",
    "Homebuilders on Wednesday criticised the Central Bank of Norland over the rate rise.",
  ],
  [
    "es",
    "El Parlamento de Costaluna aprobó el martes la ley de vivienda por 78 votos contra 70.",
    "Los propietarios criticaron el miércoles la ley de vivienda y anunciaron un recurso.",
  ],
])("in %s, a reaction does not take the place of its event", (language, event, reaction) => {
  const documents = reports(event, reaction);
  expect(run({ documents, language, length: { sentences: 1 } }).summary).toBe(event);
});

test.each([
  "In a ruling hailed by campaigners, judges quashed the arson conviction of Tom Ash on Friday.",
  "Judges quashed the arson conviction of Tom Ash on Friday after campaigners protested for a year.",
])("a turn that only mentions a reaction is still a turn: %s", (turn) => {
  const documents = reports(`${JAILED} ${TRIAL}`, turn);
  expect(run({ documents, method: "lead", length: { sentences: 1 } }).summary).toBe(turn);
});

test("a forecast keeps its day, which shows that it is past", () => {
  const forecast =
    "The Central Bank of Norland is likely to raise interest rates on Tuesday, economists say.";
  const documents = reports(
    `${forecast} Inflation hit 5.2% in January, a three-year high. The bank last moved in June.`,
    "The Central Bank of Norland raised its key rate by half a point to 4.5% on Tuesday. Governor Ilse Marten said more increases could follow. The krone rose 1% against the dollar.",
    "Norland's homebuilders on Wednesday criticised the rate rise, warning it would stall construction. Marten defended the move in a radio interview.",
  );
  expect(run({ documents, length: { words: 100 } }).summary).toContain(forecast);
});

describe.each(METHODS)("%s gives an old event only with its undoing", (method) => {
  const WON = "Mara Quill won the Eldwick marathon on Sunday in a course record.";
  const first = `${WON} Some 4,000 runners took part.`;
  const textsOf = (later, request) =>
    run({ documents: reports(first, later), method, ...request }).sentences.map(({ text }) => text);

  test.each(LENGTHS)("when the later report opens with a scene, in %o", (length) => {
    const turn = "Officials have stripped Mara Quill of the Eldwick marathon title for a shortcut.";
    const later = `Ida Fenn was folding laundry when somebody knocked on her door. ${turn} A camera had caught it.`;
    const texts = textsOf(later, { length });
    if (length.ratio || texts.includes(WON)) expect(texts).toContain(turn);
  });

  test.each(LENGTHS)("when the later report recalls it, in %o", (length) => {
    const turn = "Race officials disqualified Mara Quill on Monday after video showed a shortcut.";
    const recalled =
      "Organizers had hailed the fastest time in the history of the Eldwick marathon course.";
    const later = `${turn} Ida Fenn was awarded the title. ${recalled}`;
    const texts = textsOf(later, { length, query: "Eldwick marathon course" });
    if (length.ratio || texts.includes(recalled)) expect(texts).toContain(turn);
  });
});

test("a sentence added below a later lead that was read is news, though it is like the old lead", () => {
  const added = "Tom Ash will sue over his years in jail for the Marl warehouse fire.";
  const alreadyRead = reports(`${JAILED} ${TRIAL}`, QUASHED);
  const documents = reports(`${JAILED} ${TRIAL}`, `${QUASHED} ${added}`);
  expect(run({ documents, alreadyRead }).summary).toBe(added);
});

test("a later lead whose quotation goes on to recall the event is given whole", () => {
  const later = `Judge Ida Fenn quashed the conviction of Tom Ash on Friday and said: "It is unsafe. Tom Ash was jailed for ten years for setting fire to a Marl warehouse on no evidence."`;
  const documents = reports(`${JAILED} ${TRIAL}`, later);
  expect(run({ documents, length: { ratio: 1 } }).summary).toContain(later);
});

test("a later lead that is withheld does not take the main news with it", () => {
  const crash =
    "Nine people were killed when a ferry sank off Marl on Sunday, the coastguard said.";
  const toll = "The nine people killed when the ferry sank included two doctors from Eldwick.";
  const mourning = `Relatives are mourning the victims of the Marl ferry that sank on Sunday. ${toll}`;
  const tributes = Array.from(
    { length: 9 },
    (_, pew) => `Relatives lit candle ${pew + 1} in the chapel and sang a hymn.`,
  );
  const documents = reports(crash, mourning, tributes.join(" "));
  expect(run({ documents, length: { ratio: 1 } }).summary).toContain(toll);
});
