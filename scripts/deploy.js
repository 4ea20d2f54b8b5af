import "./install.js";
import { parseArgs } from "node:util";

const USAGE = "usage: npm run deploy -- [--plan free|paid] [--dry-run]";

try {
  const options = {
    plan: { type: "string" },
    "dry-run": { type: "boolean" },
    help: { type: "boolean" },
  };
  const { values } = parseArgs({ options });
  // Typed without the "--", an option goes to npm, which passes it on in the environment only.
  const dryRun = values["dry-run"] || process.env.npm_config_dry_run === "true";
  const plan = values.plan ?? process.env.npm_config_plan;
  if (![undefined, "free", "paid"].includes(plan)) throw new Error(USAGE);
  if (values.help) console.log(USAGE);
  else {
    const { importSource } = await import("./import-source.js");
    const { deploy } = await importSource("scripts/deploy/steps.js");
    await deploy({ plan, dryRun });
  }
} catch (error) {
  console.error(`gistwire: ${error.message}`);
  process.exitCode = 1;
}
