import { app } from "./app.ts";
import { queue, scheduled, warmUpFeeds } from "./briefs/index.ts";
import type { Env } from "./env.ts";
import { reserveModelMemory } from "./models/read-artifact.ts";
import { warmUp } from "./warm-up.ts";

// Start-up has a second of CPU to itself, and a request on the Free plan has 10 ms.
reserveModelMemory();
warmUp();
warmUpFeeds();
app.router.match("POST", "/v1/summarize"); // The first match builds the routing table.

export default { fetch: app.fetch, scheduled, queue } satisfies ExportedHandler<Env>;
