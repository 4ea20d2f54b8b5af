import { beforeAll, expect, test } from "vitest";
import { decodeModel } from "../../../core/model/artifact.ts";
import {
  activate,
  pointerOf,
  publish,
  publishShipped,
  rollBack,
} from "../../../io/models/registry.ts";
import { tinyModel } from "../../support/tiny-model.js";

let models, ids;
beforeAll(async () => {
  models = await Promise.all([1, 2, 3].map((seed) => tinyModel({ seed })));
  ids = models.map((bytes) => decodeModel(bytes).id);
});

function memoryStorage() {
  const values = new Map();
  const write = async (key, value) => void values.set(key, value);
  return {
    values,
    readPointer: async (key) => values.get(key) ?? null,
    writePointer: write,
    writeArtifact: write,
  };
}
const activeIn = async (storage) => (await pointerOf(storage, "en")).active;

test("a damaged file is refused before anything is written", async () => {
  const storage = memoryStorage();
  const damaged = Uint8Array.from(models[0]);
  damaged[damaged.length >> 1] ^= 1;
  await expect(publish(storage, damaged)).rejects.toMatchObject({ code: "model-corrupt" });
  expect(storage.values.size).toBe(0);
});

test("a failed upload leaves the pointer alone", async () => {
  const storage = memoryStorage();
  await publish(storage, models[0]);
  const failing = { ...storage, writeArtifact: () => Promise.reject(new Error("down")) };
  await expect(publish(failing, models[1])).rejects.toThrow("down");
  expect(await activeIn(storage)).toBe(ids[0]);
});

test("rollbacks retrace the switches, back to nothing published", async () => {
  const storage = memoryStorage();
  await publish(storage, models[0]);
  await publish(storage, models[0]);
  await publish(storage, models[1], { activate: false });
  expect(await activeIn(storage)).toBe(ids[0]);
  await activate(storage, ids[1]);
  await expect(activate(storage, ids[2])).rejects.toThrow("is not published");
  expect([await rollBack(storage, "en"), await rollBack(storage, "en")]).toEqual([ids[0], null]);
  await expect(rollBack(storage, "en")).rejects.toThrow("no earlier model");
});

test("a new shipped model replaces an old one, but no choice of the operator's", async () => {
  const storage = memoryStorage();
  await publishShipped(storage, models[0]);
  await publishShipped(storage, models[1]);
  expect(await activeIn(storage)).toBe(ids[1]);
  await rollBack(storage, "en");
  await publishShipped(storage, models[1]);
  expect(await activeIn(storage)).toBe(ids[0]);

  const withOwn = memoryStorage();
  await publish(withOwn, models[2]);
  await publishShipped(withOwn, models[0]);
  expect(await activeIn(withOwn)).toBe(ids[2]);
});
