import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ERROR_STATUS } from "../../core/request/errors.ts";
import { candidatesOf, errorOf, METHODS, run, textsOf } from "../support/summaries.js";

// One small fictional input for each kind of fault that was reported, against us or against others.
const CASES = ["text", "news"].flatMap((name) =>
  readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);

const collapse = (text) => text.replace(/\s+/g, " ");
const expecting = (field) => CASES.filter((entry) => entry.expect[field]);

test.each(expecting("sentences"))("$id is split rightly", ({ request, expect: wanted }) => {
  expect(candidatesOf(request).map(({ text }) => collapse(text))).toEqual(wanted.sentences);
});

describe.each(METHODS)("%s", (method) => {
  // Which of two facts matters more is for each method to say, where it has room for only some.
  const asksForChoice = ({ kind, request }) => kind === "other-fact" && request.length;
  const kept = expecting("mustContain").filter((one) => method === "auto" || !asksForChoice(one));

  test.each(kept)("$id keeps what matters", ({ request, expect: wanted }) => {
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

  test.each(expecting("status"))("$id has its status", ({ request, expect: { status } }) => {
    const attempt = () => run({ ...request, method });
    const isRefusal = typeof status === "number";
    expect(isRefusal ? ERROR_STATUS[errorOf(attempt).code] : attempt().status).toBe(status);
  });
});
