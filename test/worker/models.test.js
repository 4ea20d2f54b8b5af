import { pack, unpack } from "msgpackr";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { decodeModel } from "../../core/model/artifact.ts";
import { encodeModel } from "../../core/model/encode.ts";
import { artifactKey, pointerKey } from "../../io/models/layout.ts";
import { publish, rollBack } from "../../io/models/registry.ts";
import { loadModel } from "../../node/load-model.ts";
import { BUNDLE_PATH } from "../../scripts/local/bundle.js";
import { modulesOf } from "../../scripts/local/worker.js";
import { tinyModel } from "../support/tiny-model.js";
import { ARTICLE, expectOk, expectProblem } from "./fixtures.js";
import { startWorker } from "./harness.js";

let first, second;
beforeAll(async () => {
  [first, second] = [await tinyModel({ seed: 1 }), await tinyModel({ seed: 2 })];
});
const idOf = (bytes) => decodeModel(bytes).id;

/** A fresh isolate that looks at storage on nearly every request. */
async function start(options) {
  const modules = modulesOf("test/worker/faulty-storage.js", BUNDLE_PATH);
  const worker = await startWorker({ vars: { MODEL_REFRESH_SECONDS: 0.001 }, modules, ...options });
  onTestFinished(worker.close);
  const post = () => worker.post("/v1/summarize", { text: ARTICLE });
  return {
    storage: await worker.storage(),
    logs: worker.logs,
    post,
    served: async () => (await expectOk(post())).model,
    fault: (name) => expectOk(worker.fetch(`/fault?set=${name}`)),
  };
}

test("with nothing published, the shipped model is served", async () => {
  expect(await (await start()).served()).toBe((await loadModel("en")).id);
});

test.each([
  ["R2", {}],
  ["KV when no bucket is bound", { r2Buckets: {} }],
])("many first requests at once share one read from %s", async (_, options) => {
  const { storage, served, fault } = await start(options);
  const id = await publish(storage, first);
  expect(await Promise.all(Array.from({ length: 50 }, served))).toEqual(Array(50).fill(id));
  expect((await fault("none")).artifactReads).toBe(1);
});

test("an artifact of several blocks is read whole", async () => {
  const { storage, served } = await start();
  const model = decodeModel(first);
  const card = { ...model.card, licence: "".padEnd(7_000_000, "MIT ") };
  const id = await publish(storage, await encodeModel({ ...model, card }));
  expect(await served()).toBe(id);
});

describe("a model that cannot be loaded", () => {
  const overwrite = (change) => (storage) =>
    storage.writeArtifact(artifactKey(idOf(second)), change());
  const point = (pointer) => (storage) => storage.writePointer(pointerKey("en"), pointer);
  const DAMAGE = [
    [
      "missing",
      "model-unavailable",
      point('{"version":1,"active":"en-0","previous":[],"published":[]}'),
    ],
    ["truncated", "model-corrupt", overwrite(() => second.slice(0, second.length >> 1))],
    ["another model", "model-corrupt", overwrite(() => first)],
    ["too new", "model-too-new", overwrite(() => pack({ ...unpack(second), format: 999 }))],
    ["named by a damaged pointer", "model-corrupt", point("en-0")],
    ["named by a pointer from the future", "model-too-new", point('{"version":999}')],
  ];

  test.each(DAMAGE)(
    "%s: a 503 that is not cached, or else the model at hand",
    async (_, code, damage) => {
      const { storage, post, served, logs } = await start();
      const breakSecond = async () => {
        await publish(storage, second);
        await damage(storage);
      };
      await breakSecond();
      await Promise.all([1, 2, 3].map(() => expectProblem(post(), 503, code)));

      await storage.writePointer(
        pointerKey("en"),
        '{"version":1,"active":null,"previous":[],"published":[]}',
      );
      await publish(storage, first);
      expect(await served()).toBe(idOf(first));

      await breakSecond();
      await vi.waitFor(async () => {
        expect(await served()).toBe(idOf(first));
        expect(logs.find((line) => line.includes("model-kept"))).toContain(code);
      }, 5000);
    },
  );
});

test("a storage outage fails only an isolate that has no model", async () => {
  const { storage, post, served, fault } = await start();
  const id = await publish(storage, first);
  await fault("error");
  await expectProblem(post(), 503, "storage-unavailable");
  for (const state of ["none", "error", "hang"]) {
    await fault(state);
    for (let count = 0; count < 2; count++) expect(await served()).toBe(id);
  }
});

test("under steady load, a switch and a rollback fail no request", async () => {
  const { storage, served } = await start();
  await publish(storage, first);
  let latest;
  let running = true;
  const clients = Array.from({ length: 8 }, async () => {
    while (running) latest = await served();
  });
  const until = (bytes) => vi.waitFor(() => expect(latest).toBe(idOf(bytes)), 10_000);
  try {
    await until(first);
    await publish(storage, second);
    await until(second);
    await rollBack(storage, "en");
    await until(first);
  } finally {
    running = false;
    await Promise.all(clients);
  }
});
