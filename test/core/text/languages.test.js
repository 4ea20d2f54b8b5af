import { describe, expect, test } from "vitest";
import { STORIES } from "../../support/stories.js";
import { run } from "../../support/summaries.js";

describe("the language is detected", () => {
  test.each([
    ["en", "Copper prices climbed sharply."],
    ["en", "Mine closes. Talks fail. Jobs go."],
    ["en", "Los Angeles mayor to visit El Salvador."],
    ["en", "A man died in a fire on Sunday."],
    ["en", "No deal, no pay, unions say."],
    ["en", "Wang Ming (王明) won the race on Sunday."],
    ["zh", "港口关闭。"],
    ["zh", "蘋果發表iPhone 17 Pro Max與MacBook Air。"],
    ["ja", "東京都知事選挙は七月に実施。"],
    ["ko", "항구가 오늘 폐쇄되었다."],
    ["de", "Die Brücke bleibt bis Montag gesperrt."],
    ["de", "Der neue Deich kostet 40 Millionen Euro."],
    ["fr", "Le pont restera fermé jusqu'à lundi."],
    ["fr", "La mairie a voté le budget de la ville."],
    ["es", "El puente seguirá cerrado hasta el lunes."],
    ["es", "La policía detuvo a dos hombres en la capital."],
    ["pt", "A ponte ficará fechada até segunda-feira, disse o prefeito."],
    ["it", "Il ponte resterà chiuso fino a lunedì per i lavori."],
    ["nl", "De brug blijft tot maandag dicht voor het verkeer."],
    ["pl", "Most będzie zamknięty do poniedziałku."],
    ["tr", "Köprü pazartesi gününe kadar kapalı kalacak ve trafik yavaşlayacak."],
    ["ru", "Мост закрыт до понедельника."],
    ["ru", "В городе открыли новую школу."],
    ["uk", "Міст закритий до понеділка."],
    ["el", "Η γέφυρα έκλεισε."],
    ["ar", "أغلق الجسر حتى يوم الاثنين."],
    ["fa", "این پل تا روز دوشنبه بسته است."],
    ["he", "הגשר סגור עד יום שני."],
    ["hi", "पुल सोमवार तक बंद है।"],
    ["th", "สะพานปิดถึงวันจันทร์"],
  ])("%s: %s", (language, text) => {
    expect(run({ text }).language).toBe(language);
  });

  test("a given language wins, whatever its region or case", () => {
    expect(run({ text: STORIES.en.bank, language: "DE-at" }).language).toBe("de");
  });

  test("a language with no rules is still summarized, and not through the English model", () => {
    const text = "ხიდი ორშაბათამდე დაკეტილია. მძღოლები ელოდებიან. ხიდი ძველია.";
    const result = run({ text, length: { sentences: 2 } });
    expect(result).toMatchObject({ language: "und", model: null, sentences: { length: 2 } });
  });
});

const wrap = (text, width) =>
  /\p{Script=Han}/u.test(text)
    ? text.replace(new RegExp(`.{${width / 2}}(?=.)`, "g"), "$&\n")
    : text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");

const SAVED = {
  "wrapped at 40 columns": (text) => wrap(text, 40),
  "wrapped at 60 columns": (text) => wrap(text, 60),
  "wrapped at 70 columns, with CRLF": (text) => wrap(text, 70).replaceAll("\n", "\r\n"),
  "with a line for each paragraph": (text) => text.replaceAll("\n\n", "\n"),
  "with decomposed accents": (text) => text.normalize("NFD"),
  "with a byte order mark and indents": (text) => `\ufeff${text.replace(/^(?=.)/gm, "\t")}\n\n`,
  "with no-break and double spaces": (text) =>
    text.replaceAll(". ", ".  ").replace(/(\d) /g, "$1\u00a0"),
};

describe.each(Object.entries(SAVED))("a text %s", (_, save) => {
  test.each(Object.keys(STORIES))("gives the summary of the clean one in %s", (language) => {
    for (const text of Object.values(STORIES[language])) {
      for (const length of [{ sentences: 2 }, { words: 45 }, { characters: 200 }]) {
        const [clean, saved] = [text, save(text)].map((text) => run({ text, length }));
        expect(saved.summary.normalize()).toBe(clean.summary);
        expect(saved.keywords.map((keyword) => keyword.normalize())).toEqual(clean.keywords);
      }
    }
  });
});

describe("Chinese", () => {
  test("a word of a budget is a character and a half", () => {
    const text = "港口今天上午关闭了。航班全部取消了。";
    expect(run({ text, length: { words: 10 } }).sentences).toHaveLength(1);
    expect(run({ text, length: { words: 11 } }).sentences).toHaveLength(2);
  });

  test("a line break beside a number leaves no space", () => {
    expect(run({ text: "洪水已经淹没沿河两岸地势较低的\n20个村镇。" }).summary).toBe(
      "洪水已经淹没沿河两岸地势较低的20个村镇。",
    );
  });

  test("sentences are joined without spaces", () => {
    expect(run({ text: STORIES.zh.quake }).summary).not.toContain(" ");
  });

  test("Traditional text gets the sentences that its Simplified twin gets", () => {
    const startsIn = (text) =>
      run({ text, length: { sentences: 2 } }).sentences.map((s) => s.start);
    for (const [name, traditional] of Object.entries(STORIES["zh-Hant"])) {
      expect(startsIn(traditional)).toEqual(
        startsIn(STORIES.zh[name].slice(0, traditional.length)),
      );
    }
  });
});
