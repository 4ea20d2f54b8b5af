import { join } from "node:path";
import { readJsonLines } from "../node/files.ts";

/** The records of a JSON Lines file in the data folder that the command line names. */
export async function readRecords<Entry>(name: string): Promise<Entry[]> {
  const records: Entry[] = [];
  for await (const record of readJsonLines(join(process.argv[2], name)))
    records.push(record as Entry);
  return records;
}
