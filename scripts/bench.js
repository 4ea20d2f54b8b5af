// npm run bench -- [NAME] [DATA] runs bench/NAME.ts. Without a name it runs those on speed.
import "./build.js";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

const SPEED = ["library", "worker", "isolate", "cli", "scaling"];

const [first, ...rest] = process.argv.slice(2);
const isNamed = first !== undefined && existsSync(`bench/${first}.ts`);
const parameters = isNamed ? rest : process.argv.slice(2);

const { build } = await import("esbuild");
for (const name of isNamed ? [first] : SPEED) {
  const outfile = `node_modules/.cache/gistwire/bench-${name}.mjs`;
  const format = { format: "esm", platform: "node", packages: "external" };
  await build({ entryPoints: [`bench/${name}.ts`], outfile, bundle: true, ...format });
  // A process each, so that one benchmark's heap and compiled code do not colour the next.
  execFileSync(process.execPath, [outfile, ...parameters], { stdio: "inherit" });
}
