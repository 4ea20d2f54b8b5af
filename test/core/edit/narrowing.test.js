import { describe, expect, test } from "vitest";
import { run } from "../../support/summaries.js";
import { shorter, trailing } from "./forms.js";

/** Every form that some room gives. */
function formsOf(text) {
  const broken = Array.from({ length: text.length - 30 }, (_, less) =>
    trailing(text, text.length - 1 - less),
  );
  return [...new Set([...shorter(text), ...broken.filter(Boolean)])];
}

test.each([
  [
    "The risk of engine fires has prompted Norlink Ferries to recall nine of its boats, the coast guard said.",
    /prompted Norlink Ferries…/,
  ],
  [
    "Varda councillors, meeting in emergency session this week, are set to change a controversial harbour law by sharply limiting the age at which a child can be put in charge of a boat.",
    /the age…/,
  ],
  [
    "Varda's council approved a change on Friday to the way in which fishing quotas are shared among the island's boats.",
    /the way…/,
  ],
  [
    "Varda said it won't host a fishing summit next month because the organization wants Jo Orm, the Eldwick leader accused of war crimes in Marrow, to attend.",
    /wants Jo Orm…/,
  ],
])("`auto` does not stop before what a phrase needs: %s", (lead, broken) => {
  const text = `${lead}\n\nThe Varda harbour board will meet on Friday.`;
  for (let characters = 60; characters < lead.length; characters++)
    expect(run({ text, length: { characters } }).summary).not.toMatch(broken);
});

describe("no form has the claim without who made it", () => {
  test.each([
    [
      "The treasurer also faces charges of hiding harbour funds abroad, jail records show.",
      /records show/,
    ],
    [
      "The firm did not inspect its cranes for six years, the auditor's report found, while its managers took bonuses.",
      /report found/,
    ],
    [
      "Laws that bar young adults from buying boats are void, a federal court said Tuesday in a ruling that could spread.",
      /court said/,
    ],
    [
      "A driver left his van and ran toward the officers on the quay, acting Police Chief Ada Marsh said at a briefing.",
      /Marsh said/,
    ],
    [
      "The singer was seen drinking at the Varda Hotel on two mornings, said a source briefed on her last days.",
      /said a source/,
    ],
    [
      "Since then, an estimated 5,000 ships have used the new canal in Varda, according to the Harbour Trust.",
      /according to/,
    ],
    [
      "Smugglers were able to watch live feeds from the patrol boats in Varda, a navy official indicated to reporters.",
      /official indicated/,
    ],
    [
      "The ferry firm will close its yard in Varda and move north, the port's director, Ada Marsh, told reporters.",
      /Marsh, told|director, told/,
    ],
  ])("%s", (text, speaker) => {
    const forms = formsOf(text);
    expect(forms).not.toEqual([]);
    for (const form of forms) expect(form).toMatch(speaker);
  });
});

describe("no complete form loses what its claim depends on", () => {
  test.each([
    ["The owner of Varda United was charged with driving a van while intoxicated.", /intoxicated/],
    [
      "The former harbour master of Varda has been ordered released from prison while prosecutors appeal.",
      /appeal/,
    ],
    [
      "The council is unlikely to pass the budget, which pays for the new harbour wall, by Friday.",
      /by Friday/,
    ],
    [
      "The club had sold 4,000 tickets to the concert, set for Sunday in Varda, when the park canceled it.",
      /canceled/,
    ],
    [
      "The settlement, which still needs a judge's approval, ends the long dispute over the quay.",
      /approval/,
    ],
    [
      "The minister has linked the crash in Varda, which killed five people, to a smuggling ring.",
      /ring/,
    ],
    [
      "The city was calm on Sunday after a day of chaotic, competing protests.",
      /protests|Sunday\.$/,
    ],
    [
      "The singer was between shows when, according to a park official, she was attacked by wolves.",
      /wolves/,
    ],
    [
      "Jo Orm, whose only medal was silver in the slalom, can win the title in that event on Sunday.",
      /slalom/,
    ],
    [
      "The Varda Department of Public Safety trooper who arrested Jo Orm after a traffic stop in Oxley on July 10 had been disciplined previously for misconduct, agency records show.",
      /disciplined/,
    ],
    [
      "The Oxley chapter was prepared to bestow upon the disgraced Orm -- whose conduct has long been known -- a second lifetime award next month.",
      /award/,
    ],
    [
      "Jo Orm, who had been at the Varda newspaper since 2010, accused its executives of favouring the bank.",
      /newspaper/,
    ],
    [
      "The toads ignored the beetles and multiplied instead (they lay 8,000 eggs in one go) ending up as another pest.",
      /eggs/,
    ],
    [
      "In an emotional speech on Saturday night, actress Jo Orm doubled down on her criticism of the mayor, and spoke of becoming a target at the Varda Awards in January.",
      /Saturday|mayor\.$/,
    ],
    [
      "On Friday the ferry firm went public, turning its founder into a billionaire and, as one paper gracefully put it, making millionaires of the rest of its staff.",
      /millionaires|public\.$/,
    ],
    [
      "The film included clips of Orm's husband, who was arrested after the June 12, 2009, elections and released, making rude remarks about his wife.",
      /arrested|husband\.$/,
    ],
  ])("%s", (text, needed) => {
    expect(shorter(text).filter((form) => !needed.test(form))).toEqual([]);
  });
});

describe("a teaser has the limit of its claim, or is another sentence", () => {
  test.each([
    [
      "A judge on Thursday ordered the former harbour master and his wife to be jailed for up to 18 months while prosecutors prepare charges against them.",
      110,
      /jailed/,
    ],
    [
      "The Varda government on Monday moved to end housing support for most seasonal dock workers and their families.",
      80,
      /housing support…/,
    ],
    [
      "The council censured the mayor and announced that it had reached an agreement with her office on a new ferry route.",
      100,
      /agreement/,
    ],
    [
      "While many now know why an eclipse happens, the event is still met with fear and suspicion in rural Varda.",
      95,
      /suspicion/,
    ],
    [
      "Old fans might struggle to believe it but Jo Orm faces his former club on Sunday as the top scorer in the league.",
      90,
      /faces/,
    ],
    [
      "The volunteers were each given a drink that held a mix of water, flavoring and a strong solution of corn syrup.",
      90,
      /water[.…]/,
    ],
    [
      "Backers of the mayor attacked marchers in Varda, and the fighting killed three people, according to the health minister.",
      100,
      /Varda…?, according/,
    ],
    [
      "A young woman from Varda was charged with manslaughter for allegedly sending text messages urging her friend to swim the strait.",
      100,
      /messages…/,
    ],
    [
      "At the very least, Marsh insisted that Orm -- in trying to sell his plan to the people of Varda -- should not have broken his promise that, if they liked their berths, they could keep them.",
      140,
      /that…/,
    ],
    [
      "The mayor, the harbour board and councillors in Varda are side-stepping questions about Jo Orm as the controversy over her travel claims escalates.",
      115,
      /controversy…/,
    ],
    [
      "A fire that tore through a top-floor flat in Varda on Saturday killed a man inside and sent flames and thick, black smoke pouring from the windows.",
      112,
      /thick…/,
    ],
    [
      "Police in Varda said that they are investigating whether former harbour master Jo Orm, who they believe planned the theft, is in Oxley.",
      100,
      /whether/,
    ],
    [
      "Two convicts serving life for killing a Varda nurse have been charged with murder in the strangling of four fellow inmates at Oxley prison.",
      100,
      /murder…/,
    ],
  ])("%s", (lead, characters, claim) => {
    const text = `${lead}\n\nThe Varda harbour has been at the centre of a dispute since May.`;
    const { status, summary } = run({ text, length: { characters } });
    expect(status).toBe("ok");
    expect(summary).not.toMatch(claim);
  });
});

describe("a teaser stays with a lead that has a true form", () => {
  test.each([
    [
      "Customs official Peter Orm, who played a lead role in both the smuggling and the bribery probes but became a political lightning rod after his messages leaked, has been fired.",
      /^Customs official Peter Orm has been fired\.$/,
    ],
    [
      "Councillors blocked an attempt Tuesday to close the harbour market as they tried to steer the long debate toward their goal of a new quay and away from higher fees.",
      /^Councillors blocked an attempt Tuesday to close the harbour market/,
    ],
  ])("%s", (lead, opening) => {
    const text = `${lead}\n\nThe Varda harbour has been at the centre of a dispute since May.`;
    expect(run({ text, length: { characters: 160 } }).summary).toMatch(opening);
  });
});

test('a form may break off past "until Friday", which holds all of its condition', () => {
  const lead =
    "A federal judge has delayed until Friday a ruling on whether the Varda administration has to return the harbour press credentials of Courier reporter Josephine Orm.";
  expect(trailing(lead, 160)).toMatch(/^A federal judge has delayed until Friday a ruling/);
});
