// D1's query and import APIs, over a real database.
import { createHash } from "node:crypto";
import { Hono } from "hono";
import { Miniflare } from "miniflare";

export const ok = (result) => Response.json({ success: true, errors: [], messages: [], result });
export const failure = (status, code, message) =>
  Response.json({ success: false, errors: [{ code, message }], result: null }, { status });

export async function startMockDatabase() {
  const options = { modules: true, script: "export default {}", d1Databases: ["DB"], cf: false };
  const miniflare = new Miniflare(options);
  const database = await miniflare.getD1Database("DB");
  let uploaded;

  /** The worst that has been reported of the real one: it splits at every semicolon. */
  async function query({ req }) {
    const statements = (await req.json()).sql.split(";").filter((sql) => sql.trim());
    return database
      .batch(statements.map((sql) => database.prepare(sql)))
      .then(ok, ({ message }) => failure(400, 7500, message));
  }

  async function importFile({ req }) {
    if ((await req.json()).action === "init") {
      return ok({ upload_url: `http://${req.header("host")}${req.path}`, filename: "upload.sql" });
    }
    const [{ meta }] = await database.batch([database.prepare(uploaded)]);
    return ok({ success: true, status: "complete", messages: [], result: { meta } });
  }

  async function upload({ req }) {
    uploaded = await req.text();
    return new Response("", {
      headers: { etag: createHash("md5").update(uploaded).digest("hex") },
    });
  }

  const routes = new Hono()
    .post("/query", query)
    .post("/import", importFile)
    .put("/import", upload);
  return { database, routes, close: () => miniflare.dispose() };
}
