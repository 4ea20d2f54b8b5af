import { expect, test } from "vitest";
import { run } from "../../support/summaries.js";

const CLOSURE = "Axton will close its Calder factory and cut 400 jobs by the end of next year";
const FRAUD = "Axton falsified safety records at its Calder plant for at least five years";

test.each([
  ["en", CLOSURE, ", in the event that the government goes ahead with its tariff on steel."],
  ["en", CLOSURE, " under a plan put forward by the firm's largest shareholder."],
  ["en", FRAUD, ", in the opinion of an expert hired by the families who are suing it."],
  ["en", FRAUD, ", in the words of a complaint filed by two former engineers."],
  ["en", FRAUD, ", by the account of a former manager who was fired last year."],
  [
    "en",
    "Residents of Pine Hollow and Cedar Flats can return to their homes from 8 a.m. on Wednesday",
    " only to collect their pets, the sheriff said.",
  ],
  [
    "de",
    "Die Gewerkschaft sagte den für Montag geplanten bundesweiten Streik bei der Bahn und im Nahverkehr am Sonntagabend überraschend",
    " ab.",
  ],
  [
    "de",
    "Die Regierung führt die allgemeine Wehrpflicht für Männer und Frauen ab Januar wieder ein",
    ", heißt es in einem gefälschten Schreiben im Netz.",
  ],
  [
    "fr",
    "Le maire de Valmont a détourné plus de deux millions d'euros de fonds publics entre 2019 et 2023",
    ", accuse son principal opposant.",
  ],
])("no form in %s keeps %s, and loses %s", (language, claim, proviso) => {
  const opening = proviso.replace(/^\W+/, "").slice(0, 12);
  const forms = [90, 100, 110, 120, 130]
    .map((characters) => run({ text: claim + proviso, language, length: { characters } }).summary)
    .filter((summary) => summary.startsWith(claim.slice(0, 12)));
  expect(forms).not.toEqual([]);
  for (const form of forms) expect(form).toContain(opening);
});
