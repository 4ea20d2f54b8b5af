import { describe, expect, test } from "vitest";
import { METHODS, run } from "../../support/summaries.js";

const LENGTHS = [{ sentences: 1 }, { sentences: 2 }, { sentences: 5 }, { characters: 100 }];
const CASH = "The government will ban all cash payments from January.";
const DENIAL = "The Treasury says no such plan exists. The post has 9,000 shares.";

describe("a claim never comes without the sentence that says whose it is", () => {
  test.each([
    ["en", CASH, "So says a message that is circulating this week.", DENIAL],
    ["en", CASH, "That is the claim in a viral post.", DENIAL],
    ["en", CASH, "At least, that is what the posts claim.", DENIAL],
    ["en", CASH, "That, at least, is the opposition's theory.", DENIAL],
    ["en", CASH, "That's according to a blogger who gives no source.", DENIAL],
    [
      "fr",
      "Le gouvernement va interdire le chauffage au bois dès janvier.",
      "C'est ce qu'affirme une vidéo virale.",
      "Le ministère assure qu'aucune interdiction n'est prévue.",
    ],
    [
      "es",
      "El Gobierno va a prohibir el dinero en efectivo a partir de enero.",
      "Eso dice un mensaje viral.",
      "El banco central ha negado que exista ese plan.",
    ],
    [
      "de",
      "Die Regierung schafft im Januar das Bargeld ab.",
      "Das behauptet ein Video im Netz.",
      "Das Ministerium kennt keinen solchen Plan.",
    ],
    [
      "zh",
      "本市将从下月起取消所有机动车限行措施。",
      "这是近日在网上流传的一则消息。",
      "市交通局周二表示，现行政策不变。",
    ],
  ])("in %s: %s %s", (language, claim, source, rest) => {
    const text = [claim, source, rest].join("\n\n");
    for (const method of language === "en" ? METHODS : ["auto", "coverage", "lead"]) {
      for (const length of LENGTHS) {
        const { summary } = run({ text, language, method, length });
        if (length.sentences === 5 || summary.includes(claim.slice(0, 12)))
          expect(summary, method).toContain(source);
      }
    }
  });
});

test.each([
  ["a heading above it", ["Myth 2", CASH, "Fact", DENIAL]],
  [
    "the heading of its paragraph",
    ["Myth 2", `Notes are doomed. ${CASH} It is all settled.`, DENIAL],
  ],
  ["a retort past a heading", [CASH, "Our verdict", "This is not true.", DENIAL]],
])("a claim never stands as a fact when %s disowns it", (_, paragraphs) => {
  for (const method of METHODS) {
    for (const length of LENGTHS) {
      const { summary } = run({ text: paragraphs.join("\n\n"), method, length });
      expect(summary, method).not.toMatch(/(?<!Myth 2: .*)ban all cash(?!.* not true)/);
    }
  }
});

test("a heading that only mentions a claim disowns nothing", () => {
  const lead = "Insurers paid out $40 million after the Varda flood, the regulator said.";
  const text = ["Flood claim", lead, "Most of it went to shops.", "Farms got little."].join("\n\n");
  expect(run({ text, length: { sentences: 1 } }).summary).toBe(lead);
});
