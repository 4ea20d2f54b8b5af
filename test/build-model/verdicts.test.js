import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { trainBreaks } from "../../build-model/train/cutter/train-breaks.ts";
import { parsedIn, trainMainVerb } from "../../build-model/train/cutter/train-main-verb.ts";
import { trainVerdicts } from "../../build-model/train/cutter/train-teasers.ts";
import { trainImpressions } from "../../build-model/train/impressions.ts";
import { fitLasso } from "../../build-model/train/lasso.ts";
import { trainUnderstanding } from "../../build-model/train/understanding.ts";
import { readVerdicts } from "../../build-model/train/verdicts.ts";
import { candidatesIn, guessClauses, mainOdds } from "../../core/edit/cutter/main-verb.ts";
import { verdictOdds } from "../../core/edit/cutter/verdict.ts";
import { weighing } from "../../core/edit/cutter/weigh.ts";
import cutter from "../../core/edit/cutter/weights.json" with { type: "json" };
import { breakOf, outlineOf } from "../../core/edit/outline.ts";
import { decodeModel } from "../../core/index.ts";
import { parseRequest, prepare } from "../../core/read/prepare.ts";
import { lastOf } from "../core/edit/forms.js";

const model = decodeModel(readFileSync("artifacts/en.msgpack"));
const LINES = [
  "The Varda harbor board closed the old bridge on Monday after a lorry hit its rail.",
  "Who pays for the damage to the bridge?",
  "Engineers expect repairs to the bridge to last until May.",
  "Divers also found another crack.",
  "Ferries will carry commuters across the harbor while the bridge is closed.",
];
const text = LINES.join("\n\n");
const starts = LINES.map((line) => text.indexOf(line));
const sets = [{ name: "own", tasks: [{ id: "a", job: prepare(parseRequest({ text })) }] }];
const endOf = (words) => text.indexOf(words) + words.length;

/** The same verdicts from sixty readers. */
function verdictsOf(kind, labels, article = ["own", "a", 0]) {
  const folder = mkdtempSync(join(tmpdir(), "verdicts-"));
  const line = `${JSON.stringify({ article, ...labels })}\n`;
  writeFileSync(join(folder, `${kind}.jsonl`), line.repeat(60));
  return readVerdicts(folder, kind, sets);
}

test("the lasso weighs an amount, and leaves a feature that tells nothing at 0", () => {
  const rows = Array.from({ length: 400 }, (_, row) => ({
    label: row % 2,
    amounts: new Map([
      ["telling", row % 2 ? 0.5 : -0.5],
      ["idle", row % 4 < 2 ? 1 : 0],
    ]),
  }));
  const weights = fitLasso(rows, 2);
  expect(weights.get("telling")).toBeGreaterThan(4);
  expect(Math.abs(weights.get("idle"))).toBe(0);
});

test("impressions are learned for English and for other languages, without the sets' biases", async () => {
  const fitted = trainImpressions(
    await verdictsOf("openings", { starts, verdicts: "GXSDS" }),
    [],
    model,
  );
  expect(fitted.other.sign.question[1]).toBeGreaterThan(2);
  expect(Object.keys(fitted.other)).not.toContain("has");
  expect(Object.keys(fitted.english)).not.toContain("set");
  const openings = Object.values(fitted.english).flatMap(Object.values);
  expect(openings.some(([opening]) => opening > 0)).toBe(true);
});

test("understanding is learned for the footing on which a sentence was judged", async () => {
  const labels = { told: [0], starts: starts.slice(2), verdicts: "KDK" };
  const { jumps, opens } = trainUnderstanding(await verdictsOf("sequels", labels), model);
  expect(jumps.backward).toBeLessThan(-2);
  expect(Object.values(opens).some(Boolean)).toBe(false);
});

test("breaks are learned from the gaps that readers passed", async () => {
  const labels = { from: endOf("closed"), to: endOf("lorry"), clean: [endOf("Monday")] };
  const weights = trainBreaks(await verdictsOf("breaks", labels), model);
  const all = Object.values(weights).flatMap(Object.values).flatMap(Object.values);
  expect([Math.min(...all) < 0, Math.max(...all) > 0]).toEqual([true, true]);
});

test.each(["closed", "hit"])("the main verb is learned as it was labelled: %s", async (verb) => {
  const judged = await verdictsOf("verbs", { ends: [endOf(verb)] });
  const weigh = weighing(trainMainVerb(judged.flatMap((one) => parsedIn(one, model))));
  const { words } = outlineOf(...lastOf(LINES[0]));
  const guess = guessClauses(words, weighing(cutter.verb));
  const likely = candidatesIn(words).filter(
    (index) => mainOdds(words, index, guess, weighing(cutter.verb), weigh) > 0,
  );
  expect(likely.map((index) => words[index].text)).toEqual([verb]);
});

test.each(["KB", "BK"])("a form is learned to be printed or not: %s", async (verdicts) => {
  const ends = [endOf("bridge"), endOf("Monday")];
  const judged = await verdictsOf("teasers", { start: 0, ends, verdicts });
  const weigh = weighing(trainVerdicts(judged, model));
  const outline = outlineOf(...lastOf(LINES[0]));
  const learned = ends.map((offset) => {
    const gap = outline.words.findIndex(({ end }) => end === offset) + 1;
    return verdictOdds(breakOf(outline, gap, []), weigh) > 0 ? "K" : "B";
  });
  expect(learned.join("")).toBe(verdicts);
});

test("a verdict on an article that the data lacks is refused by name", async () => {
  await expect(
    verdictsOf("openings", { starts, verdicts: "GXSDS" }, ["own", "b", 0]),
  ).rejects.toThrow(/line 1.*the set own has no record b/);
});
