// @ts-check
// The parts of the library that a browser loads only when a request needs them.
import { resolve } from "node:path";

/** Their imports within `core/`. */
export const ON_DEMAND_IMPORT = /^\.\/(markup|shortening|word-lists)\.ts$/;

/**
 * The module that takes the place of such an import.
 *
 * @param {string} specifier
 */
export function standInFor(specifier) {
  return resolve("web/library", specifier.replace(".ts", "-on-demand.ts"));
}
