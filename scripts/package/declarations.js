// @ts-check
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** Where tsconfig.package.json puts them. */
const TYPES = "dist/types";
const ZOD_IMPORT = /(?<=(?:from |import\()")zod\/(?:v4\/)?(mini|core)(?=")/g;

/**
 * Writes the package's types. Those of requests and results are inferred from zod schemas, so the
 * part of zod's declarations that they need is copied in, which spares users 8 MB of zod.
 */
export function writeDeclarations() {
  // Declarations only: type errors are for `npm run typecheck` to report.
  execSync("npx tsc --project tsconfig.package.json", { stdio: "inherit" });
  for (const name of readdirSync(TYPES, { recursive: true, encoding: "utf8" })) {
    if (name.endsWith(".d.ts")) pointAtCopy(join(TYPES, name));
  }
  for (const part of ["mini", "core", "locales"]) {
    cpSync(`node_modules/zod/v4/${part}`, `${TYPES}/zod/${part}`, {
      recursive: true,
      filter: (path) =>
        path.endsWith(".d.ts") || (statSync(path).isDirectory() && !path.endsWith("tests")),
    });
  }
}

/** @param {string} path */
function pointAtCopy(path) {
  const copy = relative(dirname(path), `${TYPES}/zod`).replaceAll("\\", "/");
  writeFileSync(path, readFileSync(path, "utf8").replace(ZOD_IMPORT, `./${copy}/$1/index.js`));
}
