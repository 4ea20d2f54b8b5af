import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Shard } from "./shard.ts";

/** A shard, wherever it runs. Make one call at a time. */
export interface RemoteShard {
  call<Method extends keyof Shard>(
    method: Method,
    ...values: Parameters<Shard[Method]>
  ): Promise<ReturnType<Shard[Method]>>;
  close(): Promise<unknown>;
}

export function startShardThread(): RemoteShard {
  const worker = new Worker(new URL("./shard-thread.js", import.meta.url));
  return {
    async call(method, ...values) {
      worker.postMessage({ method, values });
      const [result] = await once(worker, "message");
      return result;
    },
    close: () => worker.terminate(),
  };
}
