import fc from "fast-check";
import { expect, test } from "vitest";
import { METHODS, run } from "../../support/summaries.js";

const SETTINGS = { seed: 11, numRuns: 400 };

/** A sentence is one choice from each list. Any other choice states another fact. */
const FRAMES = {
  en: [
    ["The council ", "The union ", "The former council ", "Acme "],
    ["will spend ", "will not spend ", "may spend ", "spent ", "will save ", "refused to spend "],
    ["$", "€", "up to $", "over $", "-$"],
    ["18 ", "80 ", "1.8 ", "180 "],
    ["million ", "billion ", "thousand "],
    ["on ", "without ", "before ", "after "],
    ["the flood wall", "the sea wall", "the flood gate"],
    [".", ", officials said.", ", officials denied.", " if the river rises."],
  ],
  de: [
    ["Der Rat ", "Die Gewerkschaft ", "Der Hafen "],
    ["zahlt ", "zahlte ", "spart "],
    ["", "nicht ", "mindestens ", "höchstens "],
    ["18 ", "1,8 ", "80 "],
    ["Millionen ", "Milliarden "],
    ["Euro ", "Dollar "],
    ["für den Deich.", "gegen den Deich.", "für den Damm."],
  ],
  ru: [
    ["Совет ", "Профсоюз ", "Порт "],
    ["потратит ", "потратил ", "не потратит ", "сэкономит "],
    ["18 ", "80 "],
    ["миллионов ", "миллиардов "],
    ["рублей ", "долларов "],
    ["на дамбу.", "на мост.", "без дамбы."],
  ],
  zh: [
    ["市政府", "省政府", "工会"],
    ["将", "不会", "可能", "已经"],
    ["投资", "节省"],
    ["18", "80", "1.8"],
    ["万", "亿"],
    ["元", "美元"],
    ["修建防洪墙。", "拆除防洪墙。", "修建大桥。"],
  ],
};

/** Two sentences that differ in one content word, figure, unit or negation. */
const changedPair = fc
  .constantFrom(...Object.keys(FRAMES))
  .chain((language) => {
    const slots = FRAMES[language];
    const choices = fc.tuple(...slots.map((options) => fc.constantFrom(...options)));
    return fc.tuple(choices, choices, fc.nat(slots.length - 1)).map(([first, second, slot]) => ({
      language,
      before: first.join(""),
      after: first.with(slot, second[slot]).join(""),
    }));
  })
  // Dropping "officials said" is the one change here that adds nothing.
  .filter(
    ({ before, after }) => before !== after && before.replace(", officials said", "") !== after,
  );

test("one change to a sentence that was read makes it news", () => {
  const property = fc.property(changedPair, ({ language, before, after }) => {
    expect(run({ text: before, alreadyRead: before, language }).status).toBe("nothing-new");
    expect(run({ text: after, alreadyRead: before, language }).summary).toBe(after);
  });
  fc.assert(property, SETTINGS);
});

test("of two reports that differ in one such word, the earlier never comes alone", () => {
  const sameSubject = ({ language, before, after }) =>
    ["en", "zh"].includes(language) &&
    FRAMES[language][0].some((one) => before.startsWith(one) && after.startsWith(one));
  const length = fc.constantFrom({ sentences: 1 }, { sentences: 2 }, { words: 20 }, { words: 100 });
  const property = fc.property(
    changedPair
      .filter(sameSubject)
      .filter(({ before, after }) => after.replace(", officials said", "") !== before),
    fc.constantFrom(...METHODS),
    length,
    ({ language, before, after }, method, length) => {
      const documents = [
        { date: "2026-03-03", text: after },
        { date: "2026-03-02", text: before },
      ];
      expect(run({ documents, language, method, length }).summary).toContain(after);
    },
  );
  fc.assert(property, SETTINGS);
});
