import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { POINTER_PREFIX } from "../io/models/layout.ts";
import type { ModelStorage } from "../io/models/registry.ts";
import {
  DEPLOYED_CONFIG,
  R2_UNAVAILABLE,
  readWranglerConfig,
  unless,
  wrangler,
} from "./wrangler.ts";

export interface StorageOptions {
  remote?: boolean;
  config?: string;
}

/** The stores of the Worker in the current project, local or deployed, reached through wrangler. */
export function wranglerStorage({ remote, config }: StorageOptions) {
  if (remote && existsSync(DEPLOYED_CONFIG)) config ??= DEPLOYED_CONFIG;
  const place = [remote ? "--remote" : "--local", ...(config ? ["--config", config] : [])];
  const kv = (...args: string[]) => wrangler(["kv", "key", ...args, "--binding=MODELS", ...place]);

  async function upload(key: string, file: string) {
    const bucket = readWranglerConfig(config).r2_buckets.find(
      (it) => it.binding === "MODEL_BUCKET",
    );
    const put = ["r2", "object", "put", `${bucket?.bucket_name}/${key}`, "--file", file, ...place];
    const output = bucket && (await wrangler(put).catch(unless(R2_UNAVAILABLE)));
    if (output === undefined) await kv("put", key, "--path", file);
  }

  const storage: ModelStorage = {
    async readPointer(key) {
      // For an absent key, wrangler fails remotely and prints a sentence locally.
      const value = await kv("get", key).catch(unless(/ - 404: /));
      return value === undefined || value.trim() === "Value not found" ? null : value;
    },
    async writePointer(key, json) {
      await withFile(json, (file) => kv("put", key, "--path", file));
    },
    writeArtifact: (key, bytes) => withFile(bytes, (file) => upload(key, file)),
  };

  async function languages(): Promise<string[]> {
    const keys: { name: string }[] = JSON.parse(await kv("list", "--prefix", POINTER_PREFIX));
    return keys.map(({ name }) => name.slice(POINTER_PREFIX.length));
  }
  return { ...storage, languages };
}

export async function withFile<Result>(
  content: string | Uint8Array,
  use: (path: string) => Promise<Result>,
) {
  const folder = await mkdtemp(join(tmpdir(), "gistwire-"));
  try {
    await writeFile(join(folder, "value"), content);
    return await use(join(folder, "value"));
  } finally {
    await rm(folder, { recursive: true });
  }
}
