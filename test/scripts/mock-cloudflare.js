// As much of Cloudflare's API as the real wrangler calls in a deployment, on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { Hono } from "hono";

const ok = (result) => Response.json({ success: true, errors: [], messages: [], result });
const failure = (status, code, message) =>
  Response.json({ success: false, errors: [{ code, message }], result: null }, { status });

function storageRoutes(account) {
  const { namespaces, databases, queues, buckets, values, objects, migrations } = account;
  const create =
    (list, idFields) =>
    async ({ req }) => {
      list.push({ ...(await req.json()), ...idFields });
      return ok(list.at(-1));
    };
  const firstPage =
    (list) =>
    ({ req }) =>
      ok(Number(req.query("page") ?? 1) === 1 ? list : []);
  return new Hono()
    .get("/storage/kv/namespaces", firstPage(namespaces))
    .post("/storage/kv/namespaces", create(namespaces, { id: "kv-id" }))
    .get("/storage/kv/namespaces/kv-id/values/:key", ({ req }) => {
      const value = values.get(req.param("key"));
      return value ? new Response(value) : failure(404, 10009, "key not found");
    })
    .put("/storage/kv/namespaces/kv-id/values/:key", async ({ req }) => {
      values.set(req.param("key"), Buffer.from(await req.arrayBuffer()));
      return ok(null);
    })
    .get("/d1/database", firstPage(databases))
    .post("/d1/database", create(databases, { uuid: "d1-id" }))
    .post("/d1/database/d1-id/query", async ({ req }) => {
      const name = /values \('(.*\.sql)'\)/.exec((await req.json()).sql)?.[1];
      if (name) migrations.push({ name });
      return ok([{ success: true, results: migrations, meta: { duration: 0 } }]);
    })
    .get("/queues", firstPage(queues))
    .post("/queues", create(queues, { queue_id: "queue-id", producers: [], consumers: [] }))
    .post("/queues/queue-id/consumers", () => ok({}))
    .all("/r2/*", (_, next) => (account.hasR2 ? next() : failure(403, 10042, "Please enable R2")))
    .get("/r2/buckets", () => ok({ buckets }))
    .post("/r2/buckets", create(buckets))
    .get("/r2/buckets/:name", () =>
      buckets[0] ? ok(buckets[0]) : failure(404, 10006, "no bucket"),
    )
    .put("/r2/buckets/:name/objects/:key{.+}", async ({ req }) => {
      objects.set(req.param("key"), Buffer.from(await req.arrayBuffer()));
      return ok({});
    });
}

function workerRoutes(account) {
  const ifDeployed = (answer) => () =>
    account.worker ? ok(answer()) : failure(404, 10007, "This Worker does not exist");
  const upload = async ({ req }) => {
    account.worker = JSON.parse((await req.formData()).get("metadata"));
    return ok({ id: "0".repeat(32), deployment_id: "0".repeat(32), resources: { script: {} } });
  };
  const script = "/workers/scripts/:name";
  return new Hono()
    .get(
      "/workers/services/:name",
      ifDeployed(() => ({ default_environment: { script: {} } })),
    )
    .get(
      `${script}/settings`,
      ifDeployed(() => account.worker),
    )
    .get(
      `${script}/deployments`,
      ifDeployed(() => ({ deployments: [] })),
    )
    .post(`${script}/assets-upload-session`, () => ok({ jwt: "assets-token", buckets: [] }))
    .put(script, upload)
    .post(`${script}/versions`, upload)
    .post(`${script}/deployments`, () => ok({ id: "deployment" }))
    .patch(`${script}/script-settings`, () => ok({}))
    .get(
      `${script}/secrets`,
      ifDeployed(() => account.secrets.map(({ name }) => ({ name }))),
    )
    .put(`${script}/secrets`, async ({ req }) => ok(account.secrets.push(await req.json())))
    .put(`${script}/schedules`, async ({ req }) => {
      account.schedules = await req.json();
      return ok({});
    })
    .on(["GET", "POST"], `${script}/subdomain`, () => ok({ enabled: true, previews_enabled: true }))
    .get("/workers/subdomain", () => ok({ subdomain: "mock" }));
}

/** Starts an empty account without R2. `variables` point wrangler at it. */
export async function startMockCloudflare() {
  const account = {
    ...{ hasR2: false, namespaces: [], databases: [], queues: [], buckets: [], migrations: [] },
    ...{ values: new Map(), objects: new Map(), secrets: [], calls: [], unknownCalls: [] },
  };
  const api = new Hono().basePath("/accounts/mock");
  api.route("/", storageRoutes(account)).route("/", workerRoutes(account));
  api.notFound(({ req }) => {
    account.unknownCalls.push(`${req.method} ${req.path}`);
    return failure(400, 7003, "not in the mock");
  });
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    account.calls.push(`${method} ${url}`);
    const body = method === "GET" ? undefined : await buffer(request);
    const answer = await api.request(url, { method, headers, body });
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    response.end(Buffer.from(await answer.arrayBuffer()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const variables = {
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${server.address().port}`,
    CLOUDFLARE_ACCOUNT_ID: "mock",
    CLOUDFLARE_API_TOKEN: "mock",
  };
  return { account, variables, close: () => server.close() };
}
