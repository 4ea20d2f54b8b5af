// Checks each runtime against its own globals: every tsconfig.json in the repository is one runtime.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";

const projects = [".", ...readdirSync(".")].filter((path) => existsSync(`${path}/tsconfig.json`));
for (const project of projects) {
  const { status } = spawnSync(`npx tsc --project ${project}`, { stdio: "inherit", shell: true });
  if (status !== 0) process.exitCode = 1;
}
