import { rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** Imports one of the project's TypeScript files, which Node 20 cannot do by itself. */
export async function importSource(path) {
  const outfile = resolve(`node_modules/.cache/gistwire/${basename(path)}-${process.pid}.mjs`);
  const format = { format: "esm", platform: "node", packages: "external" };
  await build({ entryPoints: [path], outfile, bundle: true, ...format });
  try {
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(outfile);
  }
}
