// Past D1's daily quota, every query of a Free account fails, ingest included. So callers without a
// key share an allowance that refills steadily, and the rest of the quota is out of their reach.
// It is kept as one number, `spent_until`: the time by which all that was spent will have refilled.
import { GistwireError } from "../../core/request/errors.ts";
import { DAY } from "../../core/time.ts";
import type { AppContext } from "../env.ts";

/** With a full allowance to start from, a day can cost 3 million of the quota's 5 million rows. */
const ROWS = { refilledDaily: 2_000_000, full: 1_000_000 };
/** So the same day can write 30,000 of the quota's 100,000 rows. */
const READS_A_WRITE = 100;
const MS_A_ROW = DAY / ROWS.refilledDaily;

/** Runs a statement, and gives its rows. */
export type Query = <Row>(sql: string, ...values: unknown[]) => Promise<Row[]>;

/** Queries whose cost is counted, and `charge` to take it from the allowance. */
export function metered(database: D1Database) {
  let cost = READS_A_WRITE; // Of the charge itself.
  const query: Query = async <Row>(sql: string, ...values: unknown[]) => {
    const { results, meta } = await database
      .prepare(sql)
      .bind(...values)
      .all<Row>();
    cost += meta.rows_read + READS_A_WRITE * meta.rows_written;
    return results;
  };
  const charge = () =>
    database
      .prepare("UPDATE counters SET spent_until = max(spent_until, ?) + ?")
      .bind(Date.now(), Math.ceil(cost * MS_A_ROW))
      .run();
  return { query, charge };
}

export function checkAllowance(context: AppContext, spentUntil: number): void {
  const wait = spentUntil - Date.now() - ROWS.full * MS_A_ROW;
  if (wait <= 0) return;
  context.header("retry-after", `${Math.ceil(wait / 1000)}`);
  const problem = "callers without a key have used their share of the Free plan's database quota";
  throw new GistwireError("rate-limited", `${problem}; try again shortly, or send a key`);
}
