// Type-checked by scripts/check-package.js, against the installed package.
import { createClient } from "gistwire/client";

const { v1 } = createClient("http://127.0.0.1:8787", { apiKey: "key" });

const response = await v1.summarize.$post({ json: { text: "Text.", length: { words: 50 } } });
if (response.ok) (await response.json()).sentences[0].rank.toFixed();

const brief = await v1.brief.$get({ query: { q: "ferry" } });
if (brief.ok) (await brief.json()).cursor.trim();

// @ts-expect-error: there is no such unit of length.
await v1.summarize.batch.$post({ json: { requests: [{ text: "Text.", length: { pages: 1 } }] } });
// @ts-expect-error: a result has no such field.
(await response.json()).abstract;
