// @ts-check
import { NOT_PERMITTED, wrangler } from "../../cli/wrangler.ts";
import { readAccount } from "./api.js";

/** As the dashboard names them. */
export const PERMISSIONS = {
  scripts: "Workers Scripts",
  kv: "Workers KV Storage",
  d1: "D1",
  queues: "Queues",
  r2: "Workers R2 Storage",
};

/**
 * Refuses, with all that is missing at once, an account on which a deployment would stop halfway.
 * @param {{ name: string, account_id?: string, r2_buckets?: unknown[] }} config
 */
export async function checkAccount(config) {
  // This comes first and alone, since it may renew the login that the others share.
  const account = await readAccount(config);
  const probes = new Map([
    [PERMISSIONS.scripts, ["secret", "list"]],
    [PERMISSIONS.kv, ["kv", "namespace", "list"]],
    [PERMISSIONS.d1, ["d1", "list"]],
    [PERMISSIONS.queues, ["queues", "list"]],
  ]);
  // A new Worker can keep its models in KV, but this one would lose those in its bucket.
  if (account.usesBucket && config.r2_buckets) probes.set(PERMISSIONS.r2, ["r2", "bucket", "list"]);
  const refusals = await Promise.all([...probes.values()].map(isRefused));
  const missing = [...probes.keys()].filter((_, index) => refusals[index]);
  const problems = [];
  if (missing.length > 0) problems.push(permissionAdvice(missing));
  if (account.lacksSubdomain) problems.push(subdomainAdvice(account.id));
  if (problems.length > 0)
    throw new Error(`nothing was created or changed.\n${problems.join("\n")}`);
}

/** @param {string[]} command */
function isRefused(command) {
  // Any other failure, such as a Worker that does not exist yet, is for the later steps to judge.
  return wrangler(command).then(
    () => false,
    (error) => NOT_PERMITTED.test(error.message),
  );
}

/** @param {string[]} permissions */
export function permissionAdvice(permissions) {
  return `The API token needs Edit permission on the account for: ${permissions.join(", ")}.
  Add that at https://dash.cloudflare.com/profile/api-tokens, and check that the token has not
  expired. Or unset CLOUDFLARE_API_TOKEN and run \`npx wrangler login\`.`;
}

/** @param {string | undefined} accountId */
function subdomainAdvice(accountId) {
  return `The account has no workers.dev subdomain. Choose one, at no cost, at
  https://dash.cloudflare.com/${accountId}/workers/onboarding`;
}
