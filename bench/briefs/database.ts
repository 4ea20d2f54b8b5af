import { migrate, startMiniflare } from "../../scripts/local/worker.js";

const SERVER = "export default { fetch: (request, env) => env.ARTICLES.fetcher.fetch(request) }";
const CLIENT = 'export { default } from "cloudflare-internal:d1-api"';

/**
 * Starts D1 in a workerd of its own, since Cloudflare does not count a database's time against a
 * Worker's limit. `binding` and `client` connect a Worker to it through workerd's own D1 client.
 */
export async function startDatabase() {
  const server = { modules: true, script: SERVER, d1Databases: ["ARTICLES"] };
  const { miniflare, origin } = await startMiniflare(server);
  await migrate(miniflare);
  const fetcher = { external: { address: new URL(origin).host, http: {} } };
  return {
    miniflare,
    binding: { d1Databases: {}, wrappedBindings: { ARTICLES: "d1-client" } },
    client: {
      name: "d1-client",
      modules: [{ type: "ESModule", path: "d1-client.js", contents: CLIENT }],
      serviceBindings: { fetcher },
    },
  };
}
