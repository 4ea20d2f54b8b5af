// How well and how fast groupStories finds stories. The figures are of stories it was not fitted on.
import { bCubed } from "../build-model/evaluate/b-cubed.ts";
import { type LabelledReport, readStorySets } from "../build-model/story-sets.ts";
import { groupStories } from "../core/index.ts";
import { loadModel } from "../node/load-model.ts";

const model = await loadModel("artifacts/en.msgpack");
const sets = await readStorySets(process.argv[2]);
const documentsOf = (reports: LabelledReport[]) =>
  reports.map(({ title, text, date }) => ({ title, text, date }));

function scoreOf(reports: LabelledReport[], withModel = true) {
  const groups = groupStories(documentsOf(reports), withModel ? model : undefined);
  return bCubed(
    groups,
    reports.map(({ story }) => story),
  );
}

const percent = (share: number) => (100 * share).toFixed(1);

console.log(
  "| Set | Articles | Precision | Recall | B-cubed F1 | Without a model |\n|---|--:|--:|--:|--:|--:|",
);
// The split parts the look-alike events of ECB+, so the whole set shows whether they are told apart.
const lookAlikes = sets
  .filter(({ name }) => name === "ecb-plus")
  .map(({ fitting, heldOut }) => ({
    name: "ecb-plus, with the fitted half",
    heldOut: [...fitting, ...heldOut],
  }));
for (const { name, heldOut } of [...sets, ...lookAlikes]) {
  const { precision, recall, f1 } = scoreOf(heldOut);
  const figures = [precision, recall, f1, scoreOf(heldOut, false).f1].map(percent);
  console.log(`| ${name} | ${heldOut.length} | ${figures.join(" | ")} |`);
}

/** Full articles. Past the last one they come again, each time without one more paragraph. */
function articles(count: number) {
  const all = sets
    .flatMap(({ fitting, heldOut }) => [...fitting, ...heldOut])
    .filter(({ text }) => text);
  return Array.from({ length: count }, (_, place) => {
    const { title, text, date } = all[place % all.length];
    return {
      title,
      date,
      text: text
        .split("\n\n")
        .slice(Math.floor(place / all.length))
        .join("\n\n"),
    };
  });
}

console.log(
  "\n| Articles | Seconds | CPU seconds | Peak memory of the process, MB |\n|--:|--:|--:|--:|",
);
for (const count of [1000, 10_000]) {
  const documents = articles(count);
  const [started, before] = [performance.now(), process.cpuUsage()];
  groupStories(documents, model);
  const { user, system } = process.cpuUsage(before);
  const seconds = [(performance.now() - started) / 1e3, (user + system) / 1e6].map((value) =>
    value.toFixed(2),
  );
  console.log(
    `| ${count} | ${seconds.join(" | ")} | ${Math.round(process.resourceUsage().maxRSS / 1024)} |`,
  );
}
