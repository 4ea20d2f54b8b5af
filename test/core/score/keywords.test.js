import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../../support/summaries.js";

const keywordsOf = (text) => run({ text }).keywords;

test("a name is whole, and stands without its bearer's office", () => {
  const keywords = keywordsOf(
    `Harbor Security Administration Officer Gerardo Vale was hurt at the port. Talk show host Opal Winter
    visited Vale in hospital. Winter said the Harbor Security Administration had failed Vale. Talk show host
    Opal Winter also met Pieter van Orm of the Bank of Hythe. The Bank of Hythe will pay, van Orm said.`.replace(
      /\s+/g,
      " ",
    ),
  );
  const names = [
    "Gerardo Vale",
    "Harbor Security Administration",
    "Pieter van Orm",
    "Bank of Hythe",
  ];
  expect(keywords).toEqual(expect.arrayContaining(names));
  expect(keywords.filter((keyword) => /Officer|host Opal/.test(keyword))).toEqual([]);
});

test("a phrase takes the place of its last word", () => {
  const keywords = keywordsOf(readFileSync("samples/flood-wall.txt", "utf8"));
  expect(keywords.filter((keyword) => keyword.endsWith("wall"))).toEqual(["flood wall"]);
});

test("a noun phrase ends before its verb", () => {
  const keywords = keywordsOf(
    "The dogfighting operation began in May. Police say the dogfighting operation began on a farm. Officers seized a dozen dogs.",
  );
  expect(keywords[0]).toBe("dogfighting operation");
  expect(keywords.filter((keyword) => /began|seized/.test(keyword))).toEqual([]);
});

test("a foreign name in Chinese is whole, though the dictionary splits it", () => {
  const keywords = keywordsOf(
    "顿涅茨克的一座水库昨天发生溃坝。救援队已经抵达现场，水库附近的居民全部撤离。",
  );
  expect(keywords).toEqual(expect.arrayContaining(["顿涅茨克", "水库"]));
  expect(keywords).not.toContain("发生");
});
