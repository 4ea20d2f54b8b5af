// @ts-check
// Two facts about an account that no wrangler command reports, read with wrangler's own login.
import { wrangler } from "../../cli/wrangler.ts";

const API = process.env.CLOUDFLARE_API_BASE_URL ?? "https://api.cloudflare.com/client/v4";
const NOT_FOUND = 10007;
const TIMEOUT_MILLISECONDS = 15_000;

/** @typedef {{ result?: { bindings?: { type: string }[] }, errors?: { code: number }[] }} Answer */

/**
 * What cannot be found out, as behind a proxy, counts as false. Wrangler then reports any trouble.
 * @param {{ name: string, account_id?: string }} config
 */
export async function readAccount({ name, account_id }) {
  const { token, key, email } = JSON.parse(await wrangler(["auth", "token", "--json"]));
  const id = account_id ?? process.env.CLOUDFLARE_ACCOUNT_ID ?? (await onlyAccount());
  /** @type {Record<string, string>} */
  const headers = token
    ? { authorization: `Bearer ${token}` }
    : { "x-auth-key": key, "x-auth-email": email };
  if (!id) return { id, lacksSubdomain: false, usesBucket: false };
  const get = (/** @type {string} */ path) =>
    getJson(`${API}/accounts/${id}/workers/${path}`, headers);
  const [subdomain, worker] = await Promise.all([
    get("subdomain"),
    get(`scripts/${name}/settings`),
  ]);
  return {
    id,
    lacksSubdomain: !worker.result && !!subdomain.errors?.some(({ code }) => code === NOT_FOUND),
    usesBucket: !!worker.result?.bindings?.some(({ type }) => type === "r2_bucket"),
  };
}

/** @returns {Promise<string | undefined>} */
async function onlyAccount() {
  const { accounts = [] } = JSON.parse(await wrangler(["whoami", "--json"]).catch(() => "{}"));
  return accounts.length === 1 ? accounts[0].id : undefined;
}

/**
 * @param {string} url
 * @param {Record<string, string>} headers
 * @returns {Promise<Answer>}
 */
async function getJson(url, headers) {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    return /** @type {Answer} */ (await (await fetch(url, { headers, signal })).json());
  } catch {
    return {};
  }
}
