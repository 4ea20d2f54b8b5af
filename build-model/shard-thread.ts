import { parentPort } from "node:worker_threads";
import { Shard } from "./shard.ts";

const shard = new Shard();

parentPort?.on("message", ({ method, values }: { method: keyof Shard; values: unknown[] }) => {
  parentPort?.postMessage(Reflect.apply(shard[method], shard, values));
});
