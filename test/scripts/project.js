import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stringify } from "smol-toml";
import { readConfig } from "../../scripts/config.js";
import { OFFLINE } from "../../scripts/local/bundle.js";
import { tinyModel } from "../support/tiny-model.js";

/**
 * A stand-in for a fresh clone, with a tiny shipped model. It shares the checkout's code, but not
 * its local data, its settings or the developer's Cloudflare login.
 */
export async function temporaryProject(variables = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gistwire-"));
  for (const name of readdirSync(".").filter((it) => !/^(\.|wrangler\.|artifacts$)/.test(it))) {
    symlinkSync(resolve(name), join(folder, name));
  }
  writeFileSync(join(folder, "wrangler.toml"), stringify({ ...readConfig(), vars: {} }));
  mkdirSync(join(folder, "artifacts"));
  writeFileSync(join(folder, "artifacts/en.msgpack"), await tinyModel({ seed: 1 }));
  writeFileSync(join(folder, "own.msgpack"), await tinyModel({ seed: 2 }));

  const home = { HOME: folder, WRANGLER_CACHE_DIR: join(folder, ".cache") };
  const options = {
    cwd: folder,
    env: { PATH: process.env.PATH, ...home, ...OFFLINE, ...variables },
  };
  return {
    folder,
    options,
    /** Runs a script with Node, and returns its exit status and all that it printed. */
    run: (...args) =>
      new Promise((done) => {
        execFile(process.execPath, args, options, (error, stdout, stderr) => {
          done({ status: error?.code ?? 0, output: stdout + stderr });
        }).stdin.end();
      }),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
