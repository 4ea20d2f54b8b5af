// Imported first by the scripts that must work on a fresh clone, so it needs Node alone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { packages } = readJson("package-lock.json");

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
}

if (
  !Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies }).every(isInstalled)
) {
  console.log("Installing dependencies...");
  const command = "npm ci --include=dev --prefer-offline --no-audit --no-fund";
  const { status } = spawnSync(command, { stdio: "inherit", shell: true });
  if (status !== 0) process.exit(status ?? 1);
}
