// npm run bench -- digests DATA [SEED] [DAYS] prints digests of real days, for reading as an editor
// would. Each story comes with the openings of its articles.
import { type LabelledReport, readStorySets } from "../build-model/story-sets.ts";
import { composeDigest } from "../core/brief/digest/digest.ts";
import { entriesOfDocuments } from "../core/brief/digest/entries.ts";
import { feedDesk } from "../core/brief/digest/feed-desk.ts";
import { opening } from "../core/brief/excerpt.ts";
import { hash } from "../core/brief/hash.ts";
import { oneLine } from "../core/brief/render.ts";
import { modelLoader } from "../node/model-loader.ts";

const [data, seed = "1", count = "10"] = process.argv.slice(2);
const LEAST_ARTICLES = 6;
const OPENING_CHARACTERS = 700;
const SHOWN_ARTICLES = 4;

const modelFor = modelLoader("artifacts/en.msgpack");
const byDay = new Map<string, LabelledReport[]>();
for (const report of (await readStorySets(data)).flatMap((set) => [
  ...set.fitting,
  ...set.heldOut,
])) {
  const day = report.date?.slice(0, 10);
  if (day && report.text) byDay.set(day, [...(byDay.get(day) ?? []), report]);
}
const days = [...byDay]
  .filter(([, reports]) => reports.length >= LEAST_ARTICLES)
  .sort(([a], [b]) => hash(`${seed} ${a} ${seed}`) - hash(`${seed} ${b} ${seed}`))
  .slice(0, Number(count));

let told = 0;
let twice = 0;
for (const [day, reports] of days) {
  const documents = reports.map(({ title, text, date, source }, id) => ({
    id,
    title,
    text,
    date,
    source,
  }));
  const desk = await feedDesk({ entries: entriesOfDocuments(documents) }, {}, modelFor);
  const { stories } = await composeDigest({}, desk, { modelFor });
  console.log(`# ${day}: ${reports.length} articles\n`);
  const labels = new Set<string>();
  for (const story of stories) {
    const members = story.documents.map(({ id }) => reports[Number(id)]);
    twice += Number(labels.has(members[0].story));
    for (const member of members) labels.add(member.story);
    console.log(`## ${++told}. ${story.title}\n\n${story.summary}\n`);
    const quoted = story.sentences.map(({ document }) => members[document]);
    for (const { source, title, text } of [...new Set([...quoted, ...members])].slice(
      0,
      SHOWN_ARTICLES,
    )) {
      console.log(`> ${source}, "${title}": ${oneLine(opening(text, OPENING_CHARACTERS))}\n`);
    }
  }
}
console.error(`${told} stories; by people's labels, ${twice} repeat a story above them`);
