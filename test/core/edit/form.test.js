import { describe, expect, test } from "vitest";
import {
  shorterForms,
  trailingForm,
  withoutConnective,
  withReplacement,
} from "../../../core/edit/index.ts";
import { lastOf } from "./forms.js";

describe("a leading connective", () => {
  const without = (text, language) => withoutConnective(...lastOf(text, language))?.text;

  test.each([
    ["en", "But the bridge will stay closed until May.", "The bridge will stay closed until May."],
    [
      "en",
      "However, iPhone sales fell by a tenth last year.",
      "iPhone sales fell by a tenth last year.",
    ],
    [
      "en",
      'Meanwhile, "no talks are planned," the union said.',
      '"No talks are planned," the union said.',
    ],
    ["fr", "Mais le pont restera fermé jusqu'en mai.", "Le pont restera fermé jusqu'en mai."],
    ["zh", "然而，大桥将继续关闭到五月。", "大桥将继续关闭到五月。"],
  ])("goes (%s): %s", (language, text, form) => expect(without(text, language)).toBe(form));

  test.each([
    "However hard they tried, the bridge stayed closed.",
    "But for the storm, the bridge would have opened.",
    "Yet another storm closed the bridge on Monday.",
    "Otherwise, the bridge will stay closed until May.",
    '"But the bridge will stay closed until May," she said.',
  ])("stays: %s", (text) => expect(without(text)).toBeUndefined());
});

describe("a fuller name", () => {
  const INTRODUCTION = "Mayor Ada Marsh opened the wall. ";
  const by = { start: 0, end: "Mayor Ada Marsh".length };

  function named(text, pick = (_analysis, _sentence, whole) => whole) {
    const [analysis, sentence, whole] = lastOf(INTRODUCTION + text);
    const start = sentence.source.lastIndexOf("Marsh");
    const form = pick(analysis, sentence, whole);
    return [
      analysis,
      sentence,
      withReplacement(analysis, sentence, form, { start, end: start + 5 }, by),
    ];
  }

  test("takes a surname's place, with its own range", () => {
    const [, , form] = named("Critics mocked Marsh's plan.");
    expect(form).toMatchObject({ text: "Critics mocked Mayor Ada Marsh's plan.", words: 6 });
    expect(form.ranges[1]).toEqual(by);
  });

  test.each(['He said "Marsh must go" twice.', "He said 'Marsh must go' twice."])(
    "stays out of %s",
    (text) => {
      expect(named(text)[2].text).toBe(text);
    },
  );

  test("is not put back where the surname was cut, and goes when its clause does", () => {
    const text = "The council closed the old harbour bridge, leaving Marsh with a long detour.";
    const closed = "The council closed the old harbour bridge.";
    expect(named(text, (...given) => shorterForms(...given).at(-1))[2].text).toBe(closed);
    expect(shorterForms(...named(text)).at(-1).text).toBe(closed);
  });

  test("counts against the room", () => {
    const given = named("Marsh closed the harbour bridge to all traffic in the north of the city.");
    expect(trailingForm(...given, { words: 8, characters: 200 }).text).toBe(
      "Mayor Ada Marsh closed the harbour bridge…",
    );
  });
});
