// Fills the Worker's static assets. Wrangler runs this before it bundles.
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { readConfig, shippedModels } from "./config.js";

const { directory } = readConfig().assets;

mkdirSync(`${directory}/models`, { recursive: true });
for (const path of shippedModels()) cpSync(path, path.replace("artifacts", `${directory}/models`));
if (existsSync("scripts/build-web.js")) {
  const { buildWeb } = await import("./build-web.js");
  await buildWeb(directory);
}
