import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";

const PAGES = [".", "docs", "samples"].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? [join(folder, name)] : [])),
);

const htmlOf = (page) => new MarkdownIt({ html: true }).render(readFileSync(page, "utf8"));

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...htmlOf(page).matchAll(/<h\d>(.*?)<\/h\d>/g)].map(([, heading]) =>
    heading
      .replace(/<.*?>|&\w+;|[^\p{L}\p{N}_ -]/gu, "")
      .toLowerCase()
      .replaceAll(" ", "-"),
  );
}

function resolves(page, link) {
  const [path, anchor] = decodeURI(link).split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const links = [...htmlOf(page).matchAll(/<(?:a|img) [^>]*?(?:href|src)="(?!\w+:)(.*?)"/g)];
  expect(links.map(([, link]) => link).filter((link) => !resolves(page, link))).toEqual([]);
});
