import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";

/** wrangler.toml, the one description of the Worker for local runs, tests and deployment. */
export function readConfig(path = "wrangler.toml") {
  return parse(new TextDecoder().decode(readFileSync(path)));
}

/** The paths of the artifacts that ship with the project. */
export function shippedModels() {
  const names = existsSync("artifacts") ? readdirSync("artifacts") : [];
  return names.filter((name) => name.endsWith(".msgpack")).map((name) => `artifacts/${name}`);
}
