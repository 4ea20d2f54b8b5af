import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { LIMITS } from "../../core/request/limits.ts";
import { ARTICLE, expectOk, expectProblem } from "./fixtures.js";
import { startWorker } from "./harness.js";

const textOf = (length) => "".padEnd(length, `${ARTICLE}\n\n`);

describe.each([
  ["free", undefined],
  ["paid", "paid"],
])("the %s plan", (plan, PLAN) => {
  let worker, limits;
  beforeAll(async () => {
    worker = await startWorker({ vars: { PLAN } });
    const health = await expectOk(worker.fetch("/health"));
    expect(health.plan).toBe(plan);
    limits = health.limits;
  });
  afterAll(() => worker.close());

  const post = (request) => worker.post("/v1/summarize", request);
  async function expectTooLarge(response) {
    const { detail } = await expectProblem(response, 413, "too-large");
    expect(detail.includes("--plan paid")).toBe(plan === "free");
  }

  test("takes text up to its limit, counting what was already read", async () => {
    await expectOk(post({ text: textOf(limits.text) }));
    await expectTooLarge(post({ text: textOf(limits.text + 1) }));
    await expectTooLarge(post({ text: ARTICLE, alreadyRead: textOf(limits.text) }));
  });

  test("counts the text inside markup, and the markup", async () => {
    const paragraph = (index) => `<p>Report ${index} says that ${ARTICLE}</p>`;
    const count = Math.ceil(limits.text / ARTICLE.length);
    const html = Array.from({ length: count }, (_, index) => paragraph(index)).join("");
    await expectProblem(post({ html }), 413, "too-large");
    await expectTooLarge(post({ html: `<p>${ARTICLE}</p>`.padEnd(limits.markup + 1) }));
  });

  test("refuses a large body, with or without a length", async () => {
    const padded = (length) => JSON.stringify({ text: ARTICLE }).padEnd(length);
    const headers = { "content-type": "application/json" };
    const send = (body) =>
      worker.fetch("/v1/summarize", { method: "POST", headers, body, duplex: "half" });
    const chunked = (text) => new Blob([text]).stream();
    await expectOk(send(chunked(padded(limits.bodyBytes))));
    await expectTooLarge(send(padded(limits.bodyBytes + 1)));
    await expectTooLarge(send(chunked(padded(limits.bodyBytes + 1))));
  });

  test("bounds documents, URLs and nesting", async () => {
    const many = (count, document) => post({ documents: Array(count).fill(document) });
    await expectProblem(many(LIMITS.documents + 1, { text: "Short." }), 413, "too-large");
    await expectTooLarge(many(limits.urls + 1, { url: "http://unlisted.invalid/" }));
    await expectProblem(
      post({ html: "<div>".repeat(LIMITS.nesting + 1) }),
      422,
      "too-deeply-nested",
    );
  });

  test("bounds what is small to send but large to hold", async () => {
    const problem = await expectProblem(
      post({ documents: Array(limits.jsonValues).fill(1) }),
      413,
      "too-large",
    );
    expect(problem.detail).toContain("JSON values");
    await expectOk(post({ text: `${ARTICLE} \\"${"[,".repeat(limits.jsonValues)}` }));
    await expectTooLarge(post({ text: "Go on now. ".repeat(limits.explained + 1), explain: true }));
  });

  test("reads an encoding whether or not it is declared", async () => {
    const text =
      "Le café de la rue Saint-Étienne a rouvert lundi, après la crue qui a inondé la vallée.";
    const send = (type, body) =>
      worker.fetch("/v1/summarize", { method: "POST", headers: { "content-type": type }, body });
    const latin = (content) => Buffer.from(content, "latin1");
    for (const [type, body] of [
      ["text/plain", text],
      ["text/plain", Buffer.from(`\ufeff${text}`, "utf16le")],
      ["text/plain", latin(text)],
      ["text/plain; charset=latin1", latin(text)],
      ["text/html", latin(`<meta charset="windows-1252"><p>${text}</p>`)],
    ]) {
      expect((await expectOk(send(type, body))).summary).toBe(text);
    }
  });

  test("makes the requests of a batch share the limits", async () => {
    const batch = (requests) => worker.post("/v1/summarize/batch", { requests });
    const large = { text: textOf(Math.ceil(limits.text * 0.6)) };
    const { results } = await expectOk(batch([large, large, { text: ARTICLE }]));
    expect(results.map((it) => it.error?.code ?? it.status)).toEqual(["ok", "too-large", "ok"]);
    await expectTooLarge(batch(Array(limits.requests + 1).fill({ text: "Short." })));
  });
});
