import { decodeModel } from "../../core/model/artifact.ts";
import type { Model } from "../../core/model/model.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { artifactKey, parsePointer, pointerKey, shippedPath } from "../../io/models/layout.ts";
import type { Env } from "../env.ts";
import { readArtifact } from "./read-artifact.ts";

/** What a language's pointer led to. */
export interface Loaded {
  /** The pointer's value at the time. */
  active: string | null;
  model: Model | undefined;
}

/** KV may answer from its edge cache for this long: the least that it allows. */
const POINTER_CACHE_SECONDS = 30;

/** Follows a language's pointer. While that is unchanged, `held` is returned and no artifact read. */
export async function loadActive(env: Env, language: string, held?: Loaded): Promise<Loaded> {
  try {
    const json = await env.MODELS?.get(pointerKey(language), { cacheTtl: POINTER_CACHE_SECONDS });
    const { active } = parsePointer(json ?? null);
    if (active === held?.active) return held;
    const model = active ? await readPublished(env, active) : await readShipped(env, language);
    if (model && model.language !== language) {
      throw new GistwireError("model-corrupt", `${model.id} is not a model for "${language}"`);
    }
    return { active, model };
  } catch (cause) {
    if (cause instanceof GistwireError) throw cause;
    throw new GistwireError("storage-unavailable", "model storage failed; try again", { cause });
  }
}

async function readPublished({ MODEL_BUCKET, MODELS }: Env, id: string): Promise<Model> {
  const key = artifactKey(id);
  const object = await MODEL_BUCKET?.get(key);
  // KV also holds whatever was published before a bucket was bound.
  const body = object?.body ?? (await MODELS?.get(key, "stream"));
  if (!body) {
    const message = `the active model ${id} is missing from storage; publish it again or roll back`;
    throw new GistwireError("model-unavailable", message);
  }
  const model = decodeModel(await readArtifact(body));
  if (model.id !== id) throw new GistwireError("model-corrupt", `${key} holds ${model.id}`);
  return model;
}

async function readShipped({ ASSETS }: Env, language: string): Promise<Model | undefined> {
  const response = await ASSETS?.fetch(`https://assets.local${shippedPath(language)}`);
  // A Worker that mounts the app may answer every unknown path with its own front page.
  const isPage = response?.headers.get("content-type")?.startsWith("text/html");
  if (!response || response.status === 404 || (response.ok && isPage)) return undefined;
  if (!response.ok || !response.body) {
    throw new Error(`static assets answered with status ${response.status}`);
  }
  return decodeModel(await readArtifact(response.body));
}
