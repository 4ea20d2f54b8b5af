import { fetch, type Miniflare } from "miniflare";

/**
 * The megabytes that a Worker's isolate holds after a full garbage collection: its heap and its
 * buffers. The process's own size says little, since local workerd collects only when it must.
 * Miniflare must have been given an `inspectorPort`.
 */
export async function isolateMegabytes(miniflare: Miniflare, name = "gistwire"): Promise<number> {
  const { host } = await miniflare.getInspectorURL();
  const headers = { upgrade: "websocket" };
  const { webSocket } = await fetch(`http://${host}/core:user:${name}`, { headers });
  if (!webSocket) throw new Error("workerd's inspector did not answer");
  webSocket.accept();
  const call = (id: number, method: string) =>
    new Promise<Record<string, number>>((resolve) => {
      webSocket.addEventListener("message", ({ data }) => {
        if (`${data}`.startsWith(`{"id":${id},`)) resolve(JSON.parse(`${data}`).result);
      });
      webSocket.send(JSON.stringify({ id, method }));
    });
  // A snapshot collects first. workerd never answers HeapProfiler.collectGarbage.
  await call(1, "HeapProfiler.takeHeapSnapshot");
  const usage = await call(2, "Runtime.getHeapUsage");
  webSocket.close();
  return (usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize) / 1e6;
}
