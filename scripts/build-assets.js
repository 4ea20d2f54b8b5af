// Fills the Worker's static assets. Wrangler runs this before it bundles.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { buildWeb } from "./build-web.js";
import { readConfig, shippedModels } from "./config.js";
import { importSource } from "./import-source.js";

const { directory } = readConfig().assets;

mkdirSync(`${directory}/models`, { recursive: true });
for (const path of shippedModels()) cpSync(path, path.replace("artifacts", `${directory}/models`));

const { openApiDocument, referencePage } = await importSource("functions/openapi/index.ts");
writeFileSync(`${directory}/openapi.json`, JSON.stringify(openApiDocument(), null, 2));
writeFileSync(`${directory}/reference.html`, referencePage());

await buildWeb(directory);
