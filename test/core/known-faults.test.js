import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ERROR_STATUS } from "../../core/request/errors.ts";
import { candidatesOf, errorOf, METHODS, run, textsOf } from "../support/summaries.js";

// One small fictional input for each kind of fault that was reported against other summarizers.
const CASES = readFileSync(new URL("known-faults.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const collapse = (text) => text.replace(/\s+/g, " ");
const expecting = (field) => CASES.filter((entry) => entry.expect[field]);

test.each(expecting("sentences"))("$id is split rightly", ({ request, expect: wanted }) => {
  expect(candidatesOf(request).map(({ text }) => collapse(text))).toEqual(wanted.sentences);
});

describe.each(METHODS)("%s", (method) => {
  test.each(expecting("mustContain"))("$id keeps what matters", ({ request, expect: wanted }) => {
    const { summary } = run({ ...request, method });
    for (const part of wanted.mustContain) expect(summary).toContain(part);
  });

  test.each(expecting("mustNotContain"))("$id leaves a flaw out", ({ request, expect: wanted }) => {
    const { summary } = run({ ...request, method });
    for (const part of wanted.mustNotContain) expect(summary).not.toContain(part);
  });

  test.each(expecting("noRepeats"))("$id says nothing twice", ({ request }) => {
    expect(new Set(textsOf(run({ ...request, method }))).size).toBe(request.length.sentences);
  });

  test.each(expecting("status"))("$id is refused", ({ request, expect: wanted }) => {
    expect(ERROR_STATUS[errorOf(() => run({ ...request, method })).code]).toBe(wanted.status);
  });
});
