import { fetch, type Miniflare } from "miniflare";

/** Connects to a Worker's isolate. Miniflare must have been given an `inspectorPort`. */
export async function inspect(miniflare: Miniflare, name = "gistwire") {
  const { host } = await miniflare.getInspectorURL();
  const headers = { upgrade: "websocket" };
  const { webSocket } = await fetch(`http://${host}/core:user:${name}`, { headers });
  if (!webSocket) throw new Error("workerd's inspector did not answer");
  webSocket.accept();
  /** By how the awaited message starts. */
  const waiting = new Map<string, (result: Record<string, number>) => void>();
  webSocket.addEventListener("message", ({ data }) => {
    for (const [start, resolve] of waiting) {
      if (`${data}`.startsWith(start) && waiting.delete(start))
        resolve(JSON.parse(`${data}`).result);
    }
  });
  const next = (start: string) =>
    new Promise<Record<string, number>>((resolve) => waiting.set(start, resolve));
  let id = 0;
  const call = (method: string, params = {}) => {
    webSocket.send(JSON.stringify({ id: ++id, method, params }));
    return next(`{"id":${id},`);
  };
  return {
    call,
    event: (method: string) => next(`{"method":"${method}"`),
    close: () => webSocket.close(),
    /**
     * What the isolate holds after a full garbage collection: its heap and its buffers. The
     * process's own size says little, since local workerd collects only when it must.
     */
    async megabytes() {
      // A snapshot collects first. workerd never answers HeapProfiler.collectGarbage.
      await call("HeapProfiler.takeHeapSnapshot");
      const usage = await call("Runtime.getHeapUsage");
      return (usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize) / 1e6;
    },
  };
}

export async function isolateMegabytes(miniflare: Miniflare): Promise<number> {
  const inspector = await inspect(miniflare);
  return inspector.megabytes().finally(inspector.close);
}
