// Runs in workerd, locally only, and does what Cloudflare does in front of a deployed Worker.
// Miniflare's own front is three more Workers, which would double the time of a summary.
import worker from "../../.wrangler/bundle/index.js";

/** `run_worker_first` in wrangler.toml. */
const WORKER_FIRST = /^http:\/\/[^/]+\/(v1\/|health$)/;
const LONGEST_DRAIN_MS = 1000;

export default {
  ...worker,
  async fetch(request, env, context) {
    if (!WORKER_FIRST.test(request.url) && !request.body) {
      const asset = await env.ASSETS.fetch(request, { redirect: "manual" });
      if (asset.status !== 404) return asset;
    }
    const response = await worker.fetch(request, env, context);
    if (!response.ok && request.body && !request.body.locked) await drain(request.body);
    return response;
  },
};

/** workerd resets a connection whose body is left unread, and the client would miss the refusal. */
async function drain(body) {
  const drained = body.pipeTo(new WritableStream()).catch(() => {});
  await Promise.race([drained, scheduler.wait(LONGEST_DRAIN_MS)]);
}
