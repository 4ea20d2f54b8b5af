import { expect, test } from "vitest";
import { run } from "../../support/summaries.js";

test.each([
  [
    "The plant will close in March and 400 workers will lose their jobs, unless the state grants a loan.",
    "will close",
    "unless",
  ],
  [
    "The drug cures liver cancer in most cases, but only in mice, researchers said on Monday.",
    "cures",
    "mice",
  ],
  [
    "The bridge was sabotaged by foreign agents last week, or so the governor believes.",
    "sabotaged",
    "believes",
  ],
  [
    "La fábrica cerrará en marzo y despedirá a 400 obreros, a menos que llegue un préstamo.",
    "cerrará",
    "a menos",
  ],
  [
    "De minister heeft jarenlang geld gestolen van de gemeente, beweert de oppositie.",
    "gestolen",
    "beweert",
  ],
])("at no length is a claim left without what limits it: %s", (text, claim, limit) => {
  for (let characters = 30; characters <= text.length; characters++) {
    const { summary } = run({ text, length: { characters } });
    if (summary.includes(claim)) expect(summary).toContain(limit);
  }
});
