// @ts-check
// The licences of the libraries in a bundle, which must be passed on with it.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";

/** The innermost installed package. A copy elsewhere in a package, as in its dist/, is part of it. */
const PACKAGE_FOLDER = /^.*?(\/?node_modules\/(@[^/]+\/)?[^/]+)+/;
const NOTICE_NAME = /^(licen[cs]e|copying|notice|(third|3rd)[-_]party)/i;
const RULE = "=".repeat(80);

/**
 * A text that gives the notices of every package that one of the modules is from.
 *
 * @param {string[]} modulePaths
 */
export function noticesOf(modulePaths) {
  const folders = modulePaths.flatMap(
    (path) => path.replaceAll("\\", "/").match(PACKAGE_FOLDER)?.[0] ?? [],
  );
  const notices = new Set([...new Set(folders)].map(noticeOf).sort());
  return ["gistwire includes code and data from these packages.", ...notices].join(`\n\n${RULE}\n`);
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  const texts = noticeFiles(folder).map((path) => readFileSync(path, "utf8").trim());
  // A few packages name their licence and do not include its text.
  if (texts.length === 0)
    texts.push(`Copyright ${author?.name ?? author ?? `the authors of ${name}`}`);
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/**
 * A package may hold the notices of what it took from others, as opencc-js does for OpenCC.
 *
 * @param {string} folder
 */
function noticeFiles(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => NOTICE_NAME.test(path) || NOTICE_NAME.test(basename(path)))
    .filter((path) => !/node_modules|\.([cm]?[jt]s|map|json)$/.test(path))
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile())
    .sort();
}
