// Publishing and switching models, over any storage: wrangler's commands or Miniflare's bindings.

import { verifyModel } from "../../core/model/model-id.ts";
import { GistwireError } from "../../core/request/errors.ts";
import { artifactKey, type Pointer, parsePointer, pointerKey } from "./layout.ts";

export interface ModelStorage {
  readPointer(key: string): Promise<string | null>;
  writePointer(key: string, json: string): Promise<void>;
  writeArtifact(key: string, bytes: Uint8Array): Promise<void>;
}

export async function pointerOf(storage: ModelStorage, language: string): Promise<Pointer> {
  return parsePointer(await storage.readPointer(pointerKey(language)));
}

/** Checks an artifact and uploads it. Only then does the pointer learn of it. */
export async function publish(
  storage: ModelStorage,
  bytes: Uint8Array,
  { activate = true, shipped = false } = {},
): Promise<string> {
  const { id, language } = await verifyModel(bytes);
  await storage.writeArtifact(artifactKey(id), bytes);
  const pointer = await pointerOf(storage, language);
  const others = pointer.published.filter((entry) => entry.id !== id);
  const published = [...others, { id, date: new Date().toISOString(), shipped }];
  await save(storage, language, { ...(activate ? switchTo(id, pointer) : pointer), published });
  return id;
}

/** Publishes a shipped model once. It replaces an older shipped model, never the operator's own. */
export async function publishShipped(storage: ModelStorage, bytes: Uint8Array): Promise<void> {
  const { id, language } = await verifyModel(bytes);
  const { active, published } = await pointerOf(storage, language);
  if (published.some((entry) => entry.id === id)) return;
  const ownIsActive = published.some((entry) => entry.id === active && !entry.shipped);
  await publish(storage, bytes, { activate: !ownIsActive, shipped: true });
}

export async function activate(storage: ModelStorage, id: string): Promise<void> {
  const [language] = id.split("-");
  const pointer = await pointerOf(storage, language);
  if (!pointer.published.some((entry) => entry.id === id)) {
    throw new GistwireError("not-found", `${id} is not published; see \`gistwire model list\``);
  }
  await save(storage, language, switchTo(id, pointer));
}

/** Undoes the latest switch, and returns what is active again. */
export async function rollBack(storage: ModelStorage, language: string): Promise<string | null> {
  const pointer = await pointerOf(storage, language);
  const active = pointer.previous.at(-1);
  if (active === undefined) {
    throw new GistwireError("not-found", `"${language}" has no earlier model to go back to`);
  }
  await save(storage, language, { ...pointer, active, previous: pointer.previous.slice(0, -1) });
  return active;
}

function switchTo(id: string, pointer: Pointer): Pointer {
  if (pointer.active === id) return pointer;
  return { ...pointer, active: id, previous: [...pointer.previous, pointer.active] };
}

function save(storage: ModelStorage, language: string, pointer: Pointer): Promise<void> {
  return storage.writePointer(pointerKey(language), JSON.stringify(pointer));
}
