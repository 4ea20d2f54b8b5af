// The reading test: npm run bench -- reading DATA FOLDER [SEED] [TASKS] [SPLIT] [KIND...]
// The first run writes shuffled items for a blind reader into FOLDER. Once the reader has written
// KIND.verdicts there, a line such as "7B dangling" or "7A ok" for each summary, it prints the rates.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawItems, type Item, KINDS, type Kind } from "./reading/items.ts";

const [folder, seed = "1", count = "100", split = "dev", ...named] = process.argv.slice(3);
const kinds = (named.length > 0 ? named : Object.keys(KINDS)) as Kind[];
const LETTERS = "AB";

mkdirSync(folder, { recursive: true });
for (const kind of kinds) {
  const path = (extension: string) => join(folder, `${kind}.${extension}`);
  if (existsSync(path("verdicts"))) {
    report(
      kind,
      JSON.parse(readFileSync(path("key"), "utf8")),
      readFileSync(path("verdicts"), "utf8"),
    );
  } else if (!existsSync(path("key"))) {
    const items = await drawItems(kind, split, Number(seed), Number(count));
    writeFileSync(path("md"), `# Use: ${KINDS[kind].use}\n\n${items.map(render).join("\n\n")}\n`);
    writeFileSync(path("key"), JSON.stringify(items));
  }
}

function render({ source, summaries }: Item, place: number): string {
  const lines = summaries.map(({ text }, letter) => `${place + 1}${LETTERS[letter]}: ${text}`);
  return [`## ${place + 1}`, source, ...lines].join("\n\n");
}

function report(kind: Kind, items: Item[], verdicts: string): void {
  const tallies: Record<string, Record<string, number>> = {};
  for (const [, number, letter, verdict] of verdicts.matchAll(/^(\d+)([AB]):? +([\w-]+)/gm)) {
    const { system } = items[Number(number) - 1].summaries[LETTERS.indexOf(letter)];
    tallies[system] ??= { read: 0, ok: 0 };
    tallies[system].read++;
    tallies[system][verdict] = (tallies[system][verdict] ?? 0) + 1;
  }
  for (const [system, { read, ok, ...faults }] of Object.entries(tallies).sort()) {
    const listed = Object.entries(faults).map(([fault, times]) => `${fault} ${times}`);
    console.log(
      `${kind}, ${system}: ${Math.round((100 * ok) / read)}% of ${read} (${listed.join(", ")})`,
    );
  }
}
