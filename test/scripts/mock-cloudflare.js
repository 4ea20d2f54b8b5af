// As much of Cloudflare's API as the real wrangler calls in a deployment, on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { Hono } from "hono";
import { failure, ok, startMockDatabase } from "./mock-d1.js";

/** The permission that each part of the API needs. */
const PERMISSION_OF_PATH = {
  storage: "kv",
  d1: "d1",
  queues: "queues",
  r2: "r2",
  workers: "scripts",
};

function storageRoutes(account) {
  const { namespaces, databases, queues, buckets, values, objects } = account;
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
    if (!account.subdomain) return failure(403, 10063, "You need a workers.dev subdomain");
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
    .get(`${script}/subdomain`, () => ok({ enabled: true, previews_enabled: account.previews }))
    .post(`${script}/subdomain`, async ({ req }) => {
      account.previews = (await req.json()).previews_enabled ?? account.previews;
      return ok({ enabled: true, previews_enabled: account.previews });
    })
    .get("/workers/subdomain", () =>
      account.subdomain
        ? ok({ subdomain: account.subdomain })
        : failure(404, 10007, "no subdomain"),
    );
}

/** What wrangler asks when it is not told the account, and after a refusal. */
function userRoutes() {
  const account = { id: "mock", name: "Mock" };
  return new Hono()
    .get("/user/tokens/verify", () => ok({ status: "active" }))
    .get("/user", () => ok({ email: "owner@example.com" }))
    .get("/accounts", () => ok([account]))
    .get("/memberships", () => ok([{ account, roles: [] }]));
}

/** `account.token` gives each permission as "edit", "read" or "none". The default is "edit". */
function checkToken(account) {
  return ({ req }, next) => {
    const level = account.token[PERMISSION_OF_PATH[req.path.split("/")[3]]] ?? "edit";
    const allowed = level === "edit" || (level === "read" && req.method === "GET");
    return allowed ? next() : failure(403, 10000, "Authentication error");
  };
}

/** Starts an empty account without R2 or a subdomain. `variables` point wrangler at it. */
export async function startMockCloudflare() {
  const account = {
    ...{ hasR2: false, namespaces: [], databases: [], queues: [], buckets: [] },
    ...{ subdomain: undefined, previews: true, token: {} },
    ...{ values: new Map(), objects: new Map(), secrets: [], calls: [], unknownCalls: [] },
  };
  const d1 = await startMockDatabase();
  const api = new Hono()
    .use(checkToken(account))
    .route("/", userRoutes())
    .route("/accounts/mock/d1/database/d1-id", d1.routes)
    .route("/accounts/mock", storageRoutes(account))
    .route("/accounts/mock", workerRoutes(account));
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
    CLOUDFLARE_API_TOKEN: "mock",
  };
  const close = () => Promise.all([server.close(), d1.close()]);
  return { account, database: d1.database, variables, close };
}
