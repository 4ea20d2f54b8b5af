// Wrangler is large and only operators need it, so it comes from their project, not from this package.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";

const requireFromProject = createRequire(resolve("package.json"));

/** Cloudflare's error code for a token that lacks a permission. */
export const NOT_PERMITTED = /code"?: ?10000\b/;
/** That code, or the one for an account that has not subscribed to R2. */
export const R2_UNAVAILABLE = /code"?: ?(10000|10042)\b/;

/** What `npm run deploy` writes: wrangler.toml, completed with the account's resource ids and plan. */
export const DEPLOYED_CONFIG = "wrangler.deploy.toml";

function wranglerPath(): string {
  try {
    return requireFromProject.resolve("wrangler");
  } catch {
    throw new Error("wrangler is not installed here; run this in the Worker's project");
  }
}

/** The project's Worker configuration, in whichever format it is written. */
export function readWranglerConfig(path?: string): import("wrangler").Unstable_Config {
  return requireFromProject(wranglerPath()).unstable_readConfig({ config: path });
}

/** Runs a wrangler command and returns its output. Arguments never pass through a shell. */
export async function wrangler(args: string[], input?: string | Uint8Array): Promise<string> {
  const env = { ...process.env, WRANGLER_HIDE_BANNER: "true", FORCE_COLOR: "0" };
  const child = spawn(process.execPath, [wranglerPath(), ...args], { env });
  child.stdin.on("error", () => {}).end(input); // Its exit status tells why it stopped reading.
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (status === 0) return output;
  const reason = stripVTControlCharacters(errors).trim() || output.trim();
  if (/set a CLOUDFLARE_API_TOKEN|Not logged in/.test(reason)) {
    throw new Error("not logged in; run `npx wrangler login`, or set CLOUDFLARE_API_TOKEN");
  }
  throw new Error(`wrangler ${args.slice(0, 3).join(" ")} failed:\n${reason}`);
}

/** Turns the one failure that is expected into undefined, and lets every other through. */
export function unless(expected: RegExp) {
  return (error: Error): undefined => {
    if (!expected.test(error.message)) throw error;
  };
}
