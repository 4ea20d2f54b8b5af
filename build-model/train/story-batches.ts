// The labelled sets are large, of one length of text each, and short of look-alike events. What
// people group is none of these, so training also sees batches that are made from them.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { opening } from "../../core/brief/excerpt.ts";
import { hash } from "../../core/brief/hash.ts";
import { DAY } from "../../core/time.ts";
import type { LabelledReport } from "../story-sets.ts";

type Story = LabelledReport[];
type Random = () => number;

const BATCHES = 150;
const MOST_STORIES = 12;
const MOST_REPORTS = 6;
/** Across many feeds most articles are alone on their story, and a few shared words are mere chance. */
const WIDE = { every: 7, stories: 200, loneShare: 0.8 };
const TEASER_CHARACTERS = 300;
const LOOK_ALIKE_SHARE = 0.6;
/** Look-alike events share some of their names, such as the town's. */
const SHARED_NAMES = 0.35;

/** Small batches, as a few feeds give in a day: some undated, some with teasers or bare headlines. */
export function dayBatches(reports: LabelledReport[], seed: number): LabelledReport[][] {
  const generator = xoroshiro128plus(seed);
  const random = () => uniformFloat64(generator);
  const byStory = new Map<string, Story>();
  for (const report of reports)
    byStory.set(report.story, [...(byStory.get(report.story) ?? []), report]);
  const stories = [...byStory.values()];
  return Array.from({ length: BATCHES }, (_, batch) => {
    const isWide = batch % WIDE.every === 0;
    const count = isWide ? WIDE.stories : 1 + random() * MOST_STORIES;
    const chosen = sample(stories, count, random).flatMap((story) => {
      if (isWide && random() < WIDE.loneShare) return sample(story, 1, random);
      return withLookAlike(sample(story, 1 + random() * MOST_REPORTS, random), random);
    });
    const [isDated, shortShare] = [random() < 0.75, Math.floor(random() * 3) / 2];
    return chosen.map((report) => ({
      ...(random() < shortShare ? shortened(report, random) : report),
      time: isDated ? random() * DAY : undefined,
    }));
  });
}

function sample<Item>(items: Item[], count: number, random: Random): Item[] {
  const shuffled = items.map((item) => ({ item, key: random() })).sort((a, b) => a.key - b.key);
  return shuffled.slice(0, count).map(({ item }) => item);
}

function shortened(report: LabelledReport, random: Random): LabelledReport {
  const isHeadline = report.title !== null && random() < 0.3;
  return { ...report, text: isHeadline ? "" : opening(report.text, TEASER_CHARACTERS) };
}

/** Sometimes turns half of a story's reports into another event: the same words, other names and figures. */
function withLookAlike(story: Story, random: Random): Story {
  if (random() > LOOK_ALIKE_SHARE) return story;
  const found = story.flatMap(
    ({ title, text }) => (text || (title ?? "")).match(/(?<=[a-z,] )[A-Z][a-z]{2,}|\d+/g) ?? [],
  );
  const changed = new Set([...new Set(found)].filter(() => random() > SHARED_NAMES));
  const rename = (text: string) =>
    text.replace(/[A-Z][a-z]+|\d+/g, (word) =>
      changed.has(word) ? word + (hash(word) % 10) : word,
    );
  const twinOf = ({ story, title, text }: LabelledReport) => ({
    story: `like ${story}`,
    title: title && rename(title),
    text: rename(text),
  });
  // A newsroom writes up each crash or match in the same sentences.
  if (story.length === 1) return [story[0], twinOf(story[0])];
  return story.map((report, place) => (place % 2 === 0 ? report : twinOf(report)));
}
