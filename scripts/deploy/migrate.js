// @ts-check
// `wrangler d1 migrations apply --remote` sends a file to D1's query API, which splits it at
// semicolons and can cut a trigger in two. The import API takes it whole, and in one transaction.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withFile } from "../../cli/model-storage.ts";
import { DEPLOYED_CONFIG, wrangler } from "../../cli/wrangler.ts";

/** Wrangler's own record, so that either of us knows what the other has applied. */
const CREATE_RECORD = `CREATE TABLE IF NOT EXISTS d1_migrations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT UNIQUE,
  applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
)`;

/** @param {{ d1_databases: { binding: string, migrations_dir: string }[] }} config */
export async function migrate({ d1_databases: [{ binding, migrations_dir: folder }] }) {
  const execute = (/** @type {string[]} */ ...args) =>
    wrangler(["d1", "execute", binding, "--remote", "--yes", "--config", DEPLOYED_CONFIG, ...args]);
  const listing = `${CREATE_RECORD}; SELECT name FROM d1_migrations`;
  /** @type {{ name: string }[]} */
  const applied = JSON.parse(await execute("--json", "--command", listing)).at(-1).results;
  for (const name of readdirSync(folder).sort()) {
    if (!name.endsWith(".sql") || applied.some((row) => row.name === name)) continue;
    const record = `INSERT INTO d1_migrations (name) VALUES ('${name.replaceAll("'", "''")}');`;
    const sql = `${readFileSync(join(folder, name), "utf8")}\n${record}\n`;
    await withFile(sql, (file) => execute("--file", file));
    console.log(`  ${name}`);
  }
}
