// Runs in workerd, around the real bundle: counts its reads of model storage, and fails them on demand.
import worker from "../../.wrangler/bundle/index.js";

let fault = "none";
let artifactReads = 0;

function faulty(store) {
  return {
    async get(key, options) {
      if (fault === "error") throw new Error("storage is down");
      if (fault === "hang") await scheduler.wait(20_000);
      if (key.startsWith("models/")) artifactReads++;
      return store.get(key, options);
    },
  };
}

export default {
  fetch(request, env, context) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/fault") {
      fault = searchParams.get("set") ?? fault;
      return Response.json({ artifactReads });
    }
    const stores = {
      MODELS: faulty(env.MODELS),
      MODEL_BUCKET: env.MODEL_BUCKET && faulty(env.MODEL_BUCKET),
    };
    return worker.fetch(request, { ...env, ...stores }, context);
  },
};
