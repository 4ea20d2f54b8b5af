import { fetch, type Miniflare } from "miniflare";

/** Connects to a Worker's isolate. Miniflare must have been given an `inspectorPort`. */
export async function inspect(miniflare: Miniflare, name = "gistwire") {
  const { host } = await miniflare.getInspectorURL();
  const headers = { upgrade: "websocket" };
  const { webSocket } = await fetch(`http://${host}/core:user:${name}`, { headers });
  if (!webSocket) throw new Error("workerd's inspector did not answer");
  webSocket.accept();
  /** The result of the next message that starts so. */
  const next = (start: string) =>
    new Promise<Record<string, number>>((resolve) => {
      webSocket.addEventListener("message", ({ data }) => {
        if (`${data}`.startsWith(start)) resolve(JSON.parse(`${data}`).result);
      });
    });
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
