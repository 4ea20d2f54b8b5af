import { readdirSync, readFileSync } from "node:fs";
import { decodeText } from "../../core/read/decode.ts";
import { readFeed } from "../../core/read/feed.ts";
import { startNewsroom, storeWhole } from "./newsroom.ts";

const LOOKS = 10;

/** Ingests saved feeds, served with no charset, and times one more look at each. */
export async function measureFeeds(folder: string): Promise<void> {
  console.log(
    "\n| Feed | KB | Items | Dated | Stored | Worker CPU ms |\n|---|--:|--:|--:|--:|--:|",
  );
  const newsroom = await startNewsroom();
  try {
    for (const name of readdirSync(folder).sort()) {
      const bytes = readFileSync(`${folder}/${name}`);
      const { items } = readFeed(await decodeText(bytes));
      const dated = items.filter(({ time }) => time !== null).length;
      const stored = await storeWhole(newsroom, bytes);
      const { worker } = await newsroom.measure(LOOKS, () => newsroom.publish(bytes));
      const cells = [
        name,
        Math.round(bytes.length / 1000),
        items.length,
        dated,
        stored,
        worker.toFixed(1),
      ];
      console.log(`| ${cells.join(" | ")} |`);
    }
  } finally {
    await newsroom.close();
  }
}
