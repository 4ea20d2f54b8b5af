// Real feeds through the Worker's ingest: how well a brief keeps to its story, and what another look
// at each feed costs. npm run bench -- stored-feeds DATA
import { bundleWorker } from "../scripts/local/bundle.js";
import { measureFeeds } from "./briefs/feeds.ts";
import { measureStories } from "./briefs/stories.ts";

const folder = process.argv[2];
if (!folder) throw new Error("this benchmark needs a data folder that holds feeds/");

await bundleWorker();
await measureStories(`${folder}/wikinews-stories.jsonl`);
await measureFeeds(`${folder}/feeds`);
