// @ts-check
// Builds the package into dist/.
import "./install.js";
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { writeDeclarations } from "./package/declarations.js";
import { noticesOf } from "./package/notices.js";

// Imported only now, since they need what may just have been installed.
const { writeBundles } = await import("./package/bundles.js");
const { buildWeb } = await import("./build-web.js");

rmSync("dist", { recursive: true, force: true });
const modules = await Promise.all([writeBundles(), buildWeb("dist/web")]);
writeFileSync("dist/NOTICES.txt", noticesOf(modules.flat()));
chmodSync("dist/cli.js", 0o755);
writeDeclarations();
cpSync("functions/briefs/migrations", "dist/migrations", { recursive: true });
