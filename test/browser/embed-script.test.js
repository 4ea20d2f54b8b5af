import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readConfig } from "../../scripts/config.js";

const script = readFileSync(`${readConfig().assets.directory}/gistwire.js`);

test("the embed script is under 7 KB gzipped", () => {
  expect(gzipSync(script).length).toBeLessThan(7000);
});
