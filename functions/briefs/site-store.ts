// What the sites of articles' pages ask of us: their robots.txt, and any Retry-After.
import { GistwireError } from "../../core/request/errors.ts";
import { DAY } from "../../core/time.ts";
import type { FetchOptions } from "../../io/fetch/bounded-fetch.ts";
import { refusalOf } from "../../io/fetch/refusal.ts";
import { fetchRobots, obeying } from "../../io/fetch/robots.ts";
import type { Env } from "../env.ts";
import { ingestOptions } from "./tasks.ts";

/** Runs fetches of pages as their sites ask. A publisher's failure is returned, not thrown. */
export function politeVisitor(env: Env) {
  const { ARTICLES: database } = env;
  const bounds = ingestOptions(env);
  const permit = obeying((origin) => robotsOf(database, origin, bounds));
  return async <Page>(url: string, visit: (options: FetchOptions) => Promise<Page>) => {
    try {
      return await visit({ ...bounds, permit });
    } catch (error) {
      if (!(error instanceof GistwireError)) throw error;
      const { retryAt } = refusalOf(error);
      if (retryAt) await pause(database, new URL(url).origin, retryAt);
      return error;
    }
  };
}

/** The origins that have asked us to wait. */
export async function pausedSites(database: D1Database): Promise<Set<string>> {
  const sql = "SELECT origin FROM sites WHERE retry_at > ?";
  return new Set((await database.prepare(sql).bind(Date.now()).raw<string[]>()).flat());
}

/** Ends the pauses that are over, and has each robots.txt read again after a day. */
export async function expireSites(database: D1Database, now: number): Promise<void> {
  const sql = `DELETE FROM sites WHERE retry_at <= ?1 AND (retry_at > 0 OR made_at < ?1 - ${DAY})`;
  await database.prepare(sql).bind(now).run();
}

async function robotsOf(database: D1Database, origin: string, options: FetchOptions) {
  const site = await database
    .prepare("SELECT robots, retry_at AS retryAt FROM sites WHERE origin = ?")
    .bind(origin)
    .first<{ robots: string | null; retryAt: number }>();
  if (site && site.retryAt > Date.now()) {
    const until = new Date(site.retryAt).toISOString();
    throw new GistwireError("rate-limited", `${origin} asked for no requests until ${until}`);
  }
  if (typeof site?.robots === "string") return site.robots;
  const robots = await fetchRobots(origin, options);
  const sql = `INSERT INTO sites (origin, made_at, robots) VALUES (?1, ?2, ?3)
    ON CONFLICT (origin) DO UPDATE SET robots = ?3`;
  await database.prepare(sql).bind(origin, Date.now(), robots).run();
  return robots;
}

function pause(database: D1Database, origin: string, until: number) {
  const sql = `INSERT INTO sites (origin, made_at, retry_at) VALUES (?1, ?2, ?3)
    ON CONFLICT (origin) DO UPDATE SET retry_at = ?3`;
  return database.prepare(sql).bind(origin, Date.now(), until).run();
}
