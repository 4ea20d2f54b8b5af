import { decodeText } from "../core/read/decode.ts";
import { warmUp } from "../core/warm-up.ts";
import { app } from "./app.ts";
import { queue, scheduled } from "./briefs/index.ts";
import type { Env } from "./env.ts";

// Start-up has a second of CPU to itself, and a request on the Free plan has 10 ms.
warmUp();
await decodeText(new TextEncoder().encode("é"));

export default { fetch: app.fetch, scheduled, queue } satisfies ExportedHandler<Env>;
