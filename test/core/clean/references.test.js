import { describe, expect, test } from "vitest";
import { METHODS, run, textsOf } from "../../support/summaries.js";

// Each story has a lead, a sentence to lean on, the sentence under test, and a last one. The query
// is a word that only the sentence under test holds.
const FRAMES = {
  en: [
    "The mayor proposed a bridge toll on Monday. Haulier Jo Orm spoke against the plan.",
    "The council votes in March.",
    "bakeries",
  ],
  zh: ["市长周一提议征收大桥通行费。运输公司老板王明反对收费。", "议会将在三月表决。", "面包店"],
  de: [
    "Der Rat plant eine Maut für die Brücke. Spediteur Jo Orm sprach gegen den Plan.",
    "Der Rat stimmt im März ab.",
    "Bäckereien",
  ],
  fr: [
    "Le maire propose un péage sur le pont. Le transporteur Jo Orm a critiqué le projet.",
    "Le conseil votera en mars.",
    "boulangeries",
  ],
  es: [
    "El alcalde propuso un peaje en el puente. El transportista Jo Orm criticó el plan.",
    "El concejo votará en marzo.",
    "panaderías",
  ],
  ru: [
    "Мэр предложил ввести плату за мост. Перевозчик Иван Орлов выступил против.",
    "Совет проголосует в марте.",
    "пекарни",
  ],
  el: [
    "Ο δήμαρχος πρότεινε διόδια στη γέφυρα. Ο μεταφορέας Παππάς διαφώνησε.",
    "Το συμβούλιο ψηφίζει τον Μάρτιο.",
    "φούρνοι",
  ],
  ar: ["اقترح العمدة رسوما على الجسر. عارض التاجر سمير الخطة.", "يصوت المجلس في مارس.", "المخابز"],
  ja: [
    "市長は橋の通行料を提案した。運送業者の山田氏は計画に反対した。",
    "議会は三月に採決する。",
    "パン屋",
  ],
};

function summarizeAround(language, sentence, options) {
  const [before, after, query] = FRAMES[language];
  const text = [before, sentence, after].join(["zh", "ja"].includes(language) ? "" : " ");
  return run({ text, language, query, length: { sentences: 2 }, explain: true, ...options });
}

describe("a sentence that leans on the one before brings it along", () => {
  test.each([
    ["en", "He said the toll would ruin bakeries."],
    ["en", "The toll would ruin bakeries, he said."],
    ["en", "The toll would ruin bakeries in Port Ansel, he said."],
    ["en", "On Tuesday he said the toll would ruin bakeries."],
    ["en", "In Port Ansel, he runs three bakeries."],
    ["en", `"The toll would ruin bakeries," she said.`],
    ["en", `"The toll would ruin bakeries," he warned.`],
    ["en", "His bakeries would pay the toll daily."],
    ["en", "But bakeries welcomed the toll."],
    ["en", "This would ruin bakeries."],
    ["en", "That plan would ruin bakeries."],
    ["en", "They fear for the bakeries."],
    ["en", "Bakeries, however, welcomed the toll."],
    ["en", "As a result, bakeries joined the protest."],
    ["en", "Despite this, bakeries welcomed the toll."],
    ["zh", "他说收费会拖垮面包店。"],
    ["zh", "他的面包店每天都要交费。"],
    ["zh", "但是面包店欢迎收费。"],
    ["zh", "這將拖垮麵包店。"],
    ["zh", "此举将拖垮面包店。"],
    ["zh", "该公司为面包店送货。"],
    ["zh", "“收费会拖垮面包店。”他说。"],
    ["zh", "据他介绍，收费会拖垮面包店。"],
    ["zh", "尽管如此，面包店仍然欢迎收费。"],
    ["de", "Er sagte, die Maut ruiniere Bäckereien."],
    ["de", "Die Maut ruiniere Bäckereien, sagte er."],
    ["de", "Das würde Bäckereien ruinieren."],
    ["de", "Doch Bäckereien begrüßen die Maut."],
    ["fr", "Il craint pour les boulangeries."],
    ["fr", "Selon lui, le péage ruinera les boulangeries."],
    ["fr", "« Le péage ruinera les boulangeries », a-t-il déclaré."],
    ["fr", "Le péage ruinera les boulangeries, a-t-il déclaré.".normalize("NFD")],
    ["fr", "En revanche, les boulangeries sont pour."],
    ["es", "Él teme por las panaderías."],
    ["es", "Sin embargo, las panaderías apoyan el peaje."],
    ["ru", "Он сказал, что плата разорит пекарни."],
    ["ru", "По его словам, плата разорит пекарни."],
    ["ru", "Кроме того, плата разорит пекарни."],
    ["el", "Αυτός είπε ότι οι φούρνοι θα κλείσουν."],
    ["el", "Ωστόσο, οι φούρνοι συμφωνούν."],
    ["ar", "لكن المخابز رحبت بالرسوم."],
    ["ar", "وأضاف أن المخابز ستغلق."],
    ["ja", "彼はパン屋が潰れると述べた。"],
    ["ja", "しかし、パン屋は通行料を歓迎した。"],
  ])("%s: %s", (language, sentence) => {
    const { candidates } = summarizeAround(language, sentence, { edit: false });
    expect(candidates.slice(1, 3)).toMatchObject([{ companion: true }, { selected: true }]);
  });
});

describe("a sentence that only seems to lean can stand alone", () => {
  test.each([
    ["en", "Baker Al Vale said he would close his bakeries."],
    ["en", "In her speech, Ines Calloway promised help for bakeries."],
    ["en", "This week three bakeries joined the protest."],
    ["en", "It is unclear whether bakeries will pay the toll."],
    ["en", "Two bakeries said they would close."],
    ["en", "Bakeries protested, and, in the end, won a discount."],
    ["zh", "面包店将涨价，同时“早餐卡”停售。"],
    ["zh", "全市面包店都要交费。"],
    ["zh", "面包店老板李华说他会关门。"],
    ["de", "Das Geschäft der Bäckereien leidet."],
    ["fr", "Il y a trois boulangeries près du pont."],
    ["es", "El peaje arruinará las panaderías."],
    ["es", "Este lunes cerraron tres panaderías."],
  ])("%s: %s", (language, sentence) => {
    const { candidates } = summarizeAround(language, sentence);
    expect(candidates[2].selected).toBe(true);
    expect(candidates[1]).not.toHaveProperty("companion");
  });
});

describe.each(METHODS)("%s quotes whole or not at all", (method) => {
  test.each([
    ["en", `"The toll is a theft. Bakeries will close," Al Vale said.`],
    ["en", "Al Vale said: “Bakeries will close. The toll is a theft.”"],
    ["en", "Al Vale said: 'Bakeries will close. The toll is a theft.'"],
    ["en", "‘The toll is a theft. Bakeries will close,’ Al Vale said."],
    ["zh", "李华说：“面包店会关门。收费就是抢钱。”"],
  ])("%s: %s", (language, quotation) => {
    for (const sentences of [1, 2, 3]) {
      const options = {
        method,
        query: language === "en" ? "toll bakeries" : "收费 面包店",
        length: { sentences },
      };
      const chosen = textsOf(summarizeAround(language, quotation, options));
      expect([0, 2]).toContain(chosen.filter((text) => quotation.includes(text)).length);
    }
  });
});

test.each([
  "Well, not exactly.",
  "But you would be wrong.",
  "Or so the brochure claims.",
  "That is not true.",
  "Except, it wasn't the case.",
  "This is false.",
  "The town's historian later withdrew that claim after he had read the minutes.",
  "Okay, it wasn't exactly peaceful, and the minutes record a good many rows.",
  "We're kidding, of course, as the pair have bickered in public for twenty years.",
])("a sentence never comes without the retort that takes it back: %s", (retort) => {
  const joke = "When Jo Orm and Ada Marsh ran the Varda council, nobody ever quarrelled.";
  const text = `${joke}\n\n${retort}\n\nThe two former council leaders said on Monday that quarrels over the harbour have grown far worse. They called for a truce.`;
  for (const method of METHODS) {
    for (const length of [{ sentences: 1 }, { sentences: 2 }, { characters: 80 }, { words: 40 }]) {
      const { summary } = run({ text, method, length });
      if (summary.includes("Jo Orm")) expect(summary, method).toContain(retort);
      if (summary.includes(retort)) expect(summary, method).toContain(joke);
    }
  }
});

test.each(["No. 2 seed Ada Marsh lost.", "Not so long ago, he was unknown."])(
  "a sentence that only starts like a retort takes nothing back: %s",
  (next) => {
    const lead = "Jo Orm won the Varda Open on Sunday.";
    const text = `${lead}\n\n${next}\n\nThe tournament moves to Oxley next year.`;
    expect(run({ text, method: "lead", length: { sentences: 1 } }).summary).toBe(lead);
  },
);

test('"think so" comes with what is thought', () => {
  const asked = "Did a Varda tanker break the oil embargo last month?";
  const text = `Inspectors boarded a ship off Oxley on Friday. ${asked} Ministers in Marl seem to think so.`;
  const { summary } = run({ text, query: "ministers in Marl", length: { sentences: 2 } });
  expect(summary).toBe(`${asked} Ministers in Marl seem to think so.`);
});

test('"until then" comes with the time that it stands for', () => {
  const due = "The island was already due to hold elections in June.";
  const text = `Varda will hold an early election in May after its premier resigned on Thursday. ${due} But the president decided not to name an interim premier until then, his office said.`;
  const { summary } = run({ text, query: "interim premier", length: { sentences: 2 } });
  expect(summary).toContain(`${due} But the president`);
});
