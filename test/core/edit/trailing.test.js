import { expect, test } from "vitest";
import { outlineOf } from "../../../core/edit/outline.ts";
import { run } from "../../support/summaries.js";
import { lastOf, shorter, trailing } from "./forms.js";

test("a sentence breaks off at a phrase", () => {
  const text =
    "Engineers closed the harbour bridge to all traffic in the northern part of the city.";
  expect(trailing(text, 60)).toBe("Engineers closed the harbour bridge…");
  expect(trailing(text.replace("all", "heavy"), 60)).toBe(
    "Engineers closed the harbour bridge to heavy traffic…",
  );
});

test.each([
  [
    "The deficit rose to $9 million, the largest such gap in seven years of city budgets.",
    58,
    /largest/,
  ],
  [
    "The trees have moved west at a rate of around fifteen kilometres per decade since the war.",
    70,
    /kilometres/,
  ],
  [
    "Police cleared the harbour on a second day as the long political crisis in Varda deepened.",
    76,
    /crisis/,
  ],
])("it breaks off before what it cannot finish: %s", (text, limit, unfinished) => {
  expect(trailing(text, limit)).not.toMatch(unfinished);
});

test("a second subject is no aside", () => {
  const text =
    "Ada Marsh, 24, and her partner Steve Orm, 27, from Adder Green, Varda, tipped the scales at over 200 kilos between them last year.";
  expect(run({ text, length: { characters: 90 } }).summary).toMatch(/Steve Orm/);
});

test("an aside goes before the news does", () => {
  const text =
    "Mayor Ada Marsh, who led the city through three floods and a long strike, resigned her office at a meeting of the full council.";
  expect(trailing(text, 50)).toBe("Mayor Ada Marsh resigned her office…");
});

test("so does a long opening", () => {
  const text =
    "With its long beaches, old harbour and growing name for seafood, Orm is enjoying a boom in tourism at the start of the summer.";
  expect(trailing(text, 50)).toMatch(/^Orm is enjoying a boom in tourism.*…$/);
});

test("hard wraps change nothing", () => {
  const text =
    "Engineers closed the harbour bridge to all traffic in the northern part of the city for the rest of the year.";
  const wrapped = text.replace(/(.{30,40}) /g, "$1\r\n");
  for (const limit of [40, 60, 80, 100])
    expect(trailing(wrapped, limit)).toBe(trailing(text, limit));
});

test("a quotation is kept whole or not at all", () => {
  const text =
    'The mayor called the plan "a reckless waste of public money in hard times" at the meeting.';
  expect(trailing(text, 60)).toBe("The mayor called the plan…");
  expect(trailing('"It is a reckless waste of public money in hard times."', 30)).toBeUndefined();
});

test.each([
  [
    "en",
    70,
    "The treasurer took money from the harbour fund over a period of six years, a rival claimed.",
    /^The treasurer took money.*, a rival claimed/,
  ],
  [
    "en",
    75,
    "The union will end its strike at the container port in the north of the city if wages rise.",
    /^The union will end its strike.*… if wages rise\.$/,
  ],
  [
    "en",
    70,
    "The claim that the treasurer took money from the harbour fund over six years is false.",
    /^The claim .*… is false\.$/,
  ],
  [
    "en",
    80,
    "The treasurer took money from the harbour fund over a period of six years, which he denies.",
    /…, which he denies\.$/,
  ],
  [
    "en",
    100,
    "Varda soldiers shot dead three smugglers, including a teenage boy, who were among dozens of people who crossed the border on Friday, health officials said.",
    /, health officials said/,
  ],
  [
    "en",
    100,
    "Ousted Varda Deputy Director Andrea Calloway improperly leaked information to a reporter and then lied to her boss, the Justice Department inspector general said Friday.",
    /inspector general said/,
  ],
  [
    "en",
    90,
    "Reports that the president had died in a Varda hospital on Monday night are not true, his office said.",
    /^Reports that .*… are not true, his office said\.$/,
  ],
  [
    "en",
    90,
    "The college will send its foreign students home from Varda if their classes are held entirely online.",
    /if their classes are held entirely online\.$/,
  ],
  [
    "en",
    90,
    "The treasurer was arrested twice in connection with the missing harbour fund, but was not charged.",
    /…, but was not charged\.$/,
  ],
  [
    "de",
    75,
    "Der Präsident wird das Gesetz zur Reform der Häfen in dieser Woche nicht unterschreiben.",
    /^Der Präsident wird das Gesetz.*… nicht unterschreiben\.$/,
  ],
  [
    "fr",
    80,
    "Le trésorier a détourné des fonds du port pendant une période de six ans, selon un rival.",
    /^Le trésorier a détourné.*…, selon un rival\.$/,
  ],
  [
    "ja",
    30,
    "政府は来年度の予算案に盛り込まれていた大規模な減税措置について、年内には実施しない。",
    /^政府は.*….*しない。$/,
  ],
  [
    "ja",
    36,
    "東京都内で昨夜、大規模な停電が発生し、約三万世帯が影響を受けたと電力会社が発表した。",
    /….*電力会社が発表した。$/,
  ],
  [
    "tr",
    60,
    "Hükümet gelecek yılın bütçesinde yer alan büyük vergi indirimini bu yıl uygulamayacak.",
    /^Hükümet .*… uygulamayacak\.$/,
  ],
  [
    "zh",
    28,
    "网上流传的关于本市自来水受到严重污染并导致多名居民住院的消息不属实。",
    /^网上流传.*….*不属实。$/,
  ],
])("what a statement depends on follows the break (%s, %i): %s", (language, limit, text, form) => {
  expect(trailing(text, limit, language)).toMatch(form);
});

test("a condition is not moved to a verb that it does not govern", () => {
  const text =
    "Engineers evacuated the valley below the tallest dam in the county that could flood three towns if it fails.";
  expect(trailing(text, 75)).toBe(
    "Engineers evacuated the valley below the tallest dam in the county…",
  );
});

test("an endless sentence breaks off like any other", () => {
  expect(trailing(`Engineers ${"closed a bridge and ".repeat(5000)}left.`, 50)).toMatch(
    /^Engineers .{25,39}…$/,
  );
});

test("a script without spaces or rules breaks off too", () => {
  const text = "รัฐบาลประกาศมาตรการช่วยเหลือผู้ประสบภัย ในภาคเหนือของประเทศเมื่อวันจันทร์ที่ผ่านมา";
  expect(trailing(text, 45, "th")).toMatch(/^รัฐบาล.{20,}…$/);
});

test("a speaker who vouches for the second clause is not lent to the first", () => {
  const text =
    "Mayor Jo Orm has promised full cooperation in the harbour inquiry and, according to a friend, is prepared to testify that the board ordered the payments.";
  for (const limit of [80, 100, 110])
    expect(trailing(text, limit)).not.toMatch(/…, according|friend…/);
});

test.each([
  [
    "With the vote on the harbour plan hanging in the balance after weeks of protest, a second council member has come out against the mayor.",
    "A second council member has come out against the mayor.",
  ],
  [
    "Relations between Varda and Oxley, already strained by a long quarrel over fishing rights in the strait, are close to collapse.",
    "Relations between Varda and Oxley are close to collapse.",
  ],
])("a long way to the verb is cut, and not the news: %s", (text, teaser) => {
  expect(run({ text, length: { characters: 80 } }).summary).toBe(teaser);
});

test("a sentence is not closed between two adjectives", () => {
  const text =
    "Council members questioned the heads of three ferry firms on Wednesday at a highly partisan, wide-ranging review of their safety records.";
  expect(run({ text, length: { characters: 100 } }).summary).not.toMatch(/partisan\./);
});

test.each([
  "A soldier filmed throwing stones at a ferry while on patrol in the harbour of Varda last spring has been expelled from the army, according to a statement.",
  "The daughter of a Varda shipowner accused of secretly selling her mother's ferries during a long holiday abroad will hand over her fortune.",
])("a participle is not taken for the main verb: %s", (text) => {
  const { words, main } = outlineOf(...lastOf(text));
  expect(words[main].text).toMatch(/^(has|will)$/);
});

test("a condition is kept whole, and a verb is not cut out before it", () => {
  const delayed =
    "A harbour judge has delayed until Friday a ruling on whether the port authority has to return the passes of two reporters from the Varda Courier.";
  expect(trailing(delayed, 140)).not.toMatch(/has…/);
  const threatened =
    "Mayor Jo Orm dismissed her deputy and threatened to fight back if councillors use their new majority on the harbour board to open an inquiry into her finances.";
  expect(trailing(threatened, 135)).not.toMatch(/if councillors(?!.*inquiry)/);
});

test.each([
  [
    "It's possible no more wild animals are on the loose after wardens killed 49 foxes, badgers and other wild animals freed from a local farm by its owner, a Varda sheriff told reporters Thursday.",
    160,
    /foxes…/,
  ],
  [
    "The long-running harbour festival in Varda has kept its cast but been remade in the middle of its run.",
    75,
    /cast…/,
  ],
])("a break does not leave a part for the whole: %s", (text, limit, part) => {
  expect(trailing(text, limit)).not.toMatch(part);
});

test("whom a paper quoted stays", () => {
  const text =
    '"The ferries that are sold to board members are paid for with harbour funds," the paper quoted a letter as saying.';
  for (const form of [...shorter(text), trailing(text, 100) ?? ""])
    expect(form).not.toMatch(/funds\W*$/);
});

test.each(["parents", "people"])("%s are not left without the clause that says which", (group) => {
  const text = `The Varda council has pledged to scrap the exemption from school fees in an attempt to crack down on ${group} who choose not to vaccinate their children.`;
  expect(trailing(text, 125)).not.toContain(`${group}…`);
});

test.each([
  [
    "The exiled former leader of Varda has led his party to a landslide victory only five months after returning to the country, preliminary results showed on Sunday (Apr 7).",
    (teaser) => teaser.includes("results showed"),
  ],
  [
    "The high court of Varda refused on Monday to hear a case from Oxley challenging a lower court ruling that permits people to sleep on pavements and in public parks if there is not enough shelter space.",
    (teaser) => !teaser.includes(" if ") || teaser.includes("permits"),
  ],
  [
    "Headteacher Ada Marsh has banned children from consuming drinks - including tea, coffee, fruit juice and soft drinks - in a bid to protect the health of pupils at her school in Varda.",
    (teaser) => !teaser.includes("drinks in a bid"),
  ],
])("a teaser keeps what limits its claim: %s", (text, isTrue) => {
  expect(run({ text, length: { characters: 160 } }).summary).toSatisfy(isTrue);
});

test("a condition is not moved from an infinitive to the main verb", () => {
  const text =
    "The former harbour master of Varda, Piet Orm, is under investigation for involvement in a plot to seize a trawler moored in the bay and sail it to an island off Oxley in return for $15,000, it was reported on Friday.";
  const { summary } = run({ text, length: { characters: 160 } });
  expect(summary).not.toMatch(/(?<!seize.*)in return/);
});

test.each(["in terms of cargo", "for foot passengers", "on paper"])(
  "a limit between dashes stays: %s",
  (limit) => {
    const text = `The new ferry puts Varda in the same league - ${limit} - as the ports of the northern coast.`;
    for (const form of shorter(text)) if (form.includes("league")) expect(form).toContain(limit);
  },
);

test("a later clause's condition or modal is not hung on what came before", () => {
  const text =
    "The opposition insisted that Mayor Jo Orm should not have broken her election promise to the islanders that, if they liked their season tickets, they could keep them.";
  expect(trailing(text, 125)).not.toMatch(/…,? (if|they)/);
});

test.each([
  [
    "Varda Rovers fans who have no tickets for the opening match against Oxley on Friday have been banned from travelling to the area amid fears of trouble, police said.",
    /banned(?! from)/,
  ],
  [
    "The harbour board of Varda has ordered the arrest of the three men and three women who sailed the ferry out of port without its passengers last week.",
    /three men(?! and)/,
  ],
  [
    "The four hundred dockers of Varda would lose their badges and their free passes for the ferry under a bill that was proposed by a critic of the port.",
    /would lose(?!.* under)/,
  ],
  [
    "The new tolls on the harbour bridge may hurt the farmers of the northern islands for a year, but they could help them in the long run.",
    /may hurt(?!.* but)/,
  ],
  [
    "The new harbour passes are set aside for islanders who have lost their boats in the storm and are willing to work on the ferries of Varda for a year.",
    /their boats(?!.* and are)/,
  ],
  [
    "The harbour board of Varda is locked in a war of words with the dockers after saying that it would pay for their boots but not their helmets.",
    /…,? but not/,
  ],
  [
    "Delays on the ferries of Varda will grow over the next twelve years and the problem will be worse on the northern routes than on the southern ones.",
    /worse(?!.* than)/,
  ],
  [
    "Jo Orm held a steady lead over Ada Marsh in the weeks before the Varda election, but when the votes were counted on Tuesday night, Marsh won by a landslide.",
    /steady lead(?!.* but)/,
  ],
  [
    "The harbour board of Varda will make the owners of boats report their catches of lobster under certain conditions in an effort to save the northern grounds.",
    /report their(?!.* under certain)/,
  ],
  [
    "The harbour board of Varda has sold its three oldest ferries to a firm in Oxley, subject to the approval of the council at its meeting in June.",
    /has sold(?!.* subject to)/,
  ],
  [
    "Mayor Jo Orm complied with the disclosure rules of Varda in reporting a payment of $9,000 to the lawyer of the harbour board, the ethics office said.",
    /complied(?!.* in reporting)/,
  ],
])("auto gives another sentence before a claim that has lost its limit: %s", (lead, wider) => {
  const text = `${lead}\n\nThe council of Varda will debate the matter on Monday.`;
  for (let characters = 60; characters < lead.length; characters += 5)
    expect(run({ text, length: { characters } }).summary).not.toMatch(wider);
});

test.each([
  [
    "Soldiers shot a man dead in the old town of Varda on Friday after he attacked them with a knife.",
    /attacked them/,
  ],
  [
    "The best boats in the world are the little ferries of Varda, which are built of larch and oak, according to the harbour board.",
    /larch/,
  ],
])(
  "a sentence is not closed before its reason, or before what its source vouches for: %s",
  (text, kept) => {
    expect(shorter(text).filter((form) => !kept.test(form))).toEqual([]);
  },
);

test("a listed speaker is kept, and not a short clause that looks like one", () => {
  const text =
    "For the third time in a week, stones were thrown at passing ferries in the northern part of the harbour and, for the first time, someone was struck, police said.";
  expect(trailing(text, 130)).toMatch(/police said/);
});

test("what a court found is not cut from its ruling", () => {
  const text =
    "The high court of Varda issued an opinion on the closing of the harbour bridge by the mayor and her council, finding it to be unlawful.";
  expect(run({ text, length: { characters: 120 } }).summary).toMatch(/finding it to be unlawful/);
});

test("a law that bars something sets no condition", () => {
  const text =
    "The high court of Varda upheld a law barring foreign trawlers from the strait, dashing the hopes of the fleets of Oxley and its neighbours.";
  expect(run({ text, length: { characters: 90 } }).summary).toMatch(/upheld a law barring/);
});

test("a quotation that has its own closing mark gets no other", () => {
  const text =
    'The harbour master left his office shouting "never again!," leaving the ferries of Varda without a timetable.';
  expect(run({ text, length: { characters: 70 } }).summary).toMatch(/again!"…?$/);
});

test.each([
  [
    "The ferry signals of Varda went black late Wednesday after an attack on the computers of the port, the harbour master said.",
    /late(?! Wednesday)/,
  ],
  [
    "About 9,000 people live in Varda and about four times as many visited the island last year.",
    /times\./,
  ],
  [
    "New schools have been built in Varda, and armies of workers -- many of them volunteers -- have cleared the streets of the town.",
    /workers[.…]/,
  ],
  [
    "The mayor released the files on Thursday, but her aides and Jo Orm, a lawyer for the port, said that they were already public.",
    /(aides|Orm|port)[.…]/,
  ],
])("no form stops inside a phrase or a further clause: %s", (text, stranded) => {
  for (let characters = 70; characters < text.length; characters += 5)
    expect(run({ text, length: { characters } }).summary).not.toMatch(stranded);
});

test.each([
  "Varda's dockers declared on Sunday that they would stop their strike for a week, a step that came hours after harbour master Piet Orm announced a new offer on pay and pensions.",
  "Jo Orm said on Sunday that the man who holds that seat, Mayor Ada Marsh, will resign soon amid a scandal over a photo in her school yearbook that showed what looked like a stolen ballot box.",
])("a verb of saying in an inner clause is no attribution: %s", (text) => {
  expect(trailing(text, 120)).toMatch(/^[^…]*(stop their strike|will resign)[^…]*…$/);
});
