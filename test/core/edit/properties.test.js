import fc from "fast-check";
import { expect, test } from "vitest";
import { shorterForms, trailingForm, withoutConnective } from "../../../core/edit/index.ts";
import { lastOf } from "./forms.js";

const SEEDED = { seed: 12, numRuns: 500 };
const any = fc.constantFrom;
const QUOTATIONS = [
  '"a waste of money, time and steel"',
  "'a blow to the dockers' cause, after years of work'",
  "“too little, too late”",
];

/** A report, with the words that no form may lose as long as it says "closed". */
const report = fc
  .record({
    opening: any("", "But ", "After hours of debate, ", "On Monday, "),
    subject: any("Harbour Master Ada Marsh", "The city council", "Engineers"),
    aside: any("", ", who met for a day,", " (of Orm)", " -- long at odds with the port --"),
    verb: any("closed", "has not closed", "never closed", "may have closed", "allegedly closed"),
    object: any("the old bridge", "the north road to all traffic"),
    rest: fc.subarray([
      " after the river broke its banks",
      ", leaving thousands with a long detour",
      ...QUOTATIONS.map((quotation) => `, calling it ${quotation}`),
    ]),
    ending: any("", ", police said", ", a rival claimed", ", according to a leaked report"),
  })
  .map(({ opening, subject, aside, verb, object, rest, ending }) => ({
    text: `${opening}${subject}${aside} ${verb} ${object}${rest.join("")}${ending}.`,
    essential: [verb, ending.slice(2)],
  }));

const conditional = fc
  .tuple(
    any("", " to all traffic", " in the north of the city for a month"),
    any(" if", ", unless", " until", " as long as"),
    any("", ", police said"),
  )
  .map(([rest, condition, ending]) => ({
    text: `The old bridge will be closed${rest}${condition} the river rises${ending}.`,
    essential: [condition.replace(",", ""), ending.slice(2)],
  }));

const room = fc.record({
  words: fc.oneof(fc.integer({ min: 1, max: 40 }), any(Infinity)),
  characters: fc.integer({ min: 1, max: 220 }),
});

function formsOf(text, room, language) {
  const [analysis, sentence, whole] = lastOf(text, language);
  const base = withoutConnective(analysis, sentence) ?? whole;
  const broken = trailingForm(analysis, sentence, base, room);
  return {
    sentence,
    broken,
    forms: [base, ...shorterForms(analysis, sentence, base), broken ?? []].flat(),
  };
}

test("no form loses a negation, a hedge, a condition or who made the claim", () => {
  fc.assert(
    fc.property(fc.oneof(report, conditional), room, ({ text, essential }, room) => {
      for (const form of formsOf(text, room).forms.filter((form) => form.text.includes("closed"))) {
        for (const words of essential) expect(form.text).toContain(words);
      }
    }),
    SEEDED,
  );
});

test("no form cuts inside a quotation", () => {
  fc.assert(
    fc.property(report, room, ({ text }, room) => {
      for (const form of formsOf(text, room).forms) {
        for (const quotation of QUOTATIONS) {
          if (form.text.includes(quotation.slice(0, 4))) expect(form.text).toContain(quotation);
        }
      }
    }),
    SEEDED,
  );
});

test("a report always has a form of 100 characters", () => {
  const fits = ({ text }) =>
    formsOf(text, { words: Infinity, characters: 100 }).broken !== undefined;
  fc.assert(fc.property(report, fits), SEEDED);
});

const PIECES =
  `the mayor said closed not if , , . ; -- ( ) " ' “ ” on Monday Ada 45 who according to but 大桥 关闭 ， 不实 nicht constructor 🌊`.split(
    " ",
  );
const jumble = fc
  .array(fc.tuple(any(...PIECES), any(" ", " ", "", "\n")), { maxLength: 40, size: "max" })
  .map((pairs) => `Ada ${pairs.flat().join("")}`);
const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

test("of any text, a form holds the words of its ranges, in order, and keeps to its room", () => {
  fc.assert(
    fc.property(
      fc.oneof(
        report.map(({ text }) => text),
        jumble,
      ),
      room,
      any("en", "en", "de", "zh"),
      (text, room, language) => {
        const { sentence, forms, broken } = formsOf(text, room, language);
        for (const { ranges, text, loss } of forms) {
          const offsets = [
            sentence.start,
            ...ranges.flatMap(({ start, end }) => [start, end]),
            sentence.end,
          ];
          expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
          expect(letters(text)).toBe(
            letters(ranges.map(({ start, end }) => sentence.source.slice(start, end)).join("")),
          );
          expect(loss >= 0 && Number.isFinite(loss)).toBe(true);
        }
        if (!broken) return;
        expect(broken.text).toContain("…");
        expect(broken.text.length).toBeLessThanOrEqual(room.characters);
        expect(broken.words).toBeLessThanOrEqual(room.words);
      },
    ),
    { ...SEEDED, numRuns: 1000 },
  );
});
