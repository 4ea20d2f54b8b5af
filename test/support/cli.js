import { execFile } from "node:child_process";
import { resolve } from "node:path";

/** Built once for each test run. */
const cli = resolve("dist/cli.js");

/** Runs the CLI as a process of its own. */
export function gistwire(args, { cwd, input = "" } = {}) {
  return new Promise((done) => {
    const child = execFile(process.execPath, [cli, ...args], { cwd }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}
