import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { METHOD_NAMES } from "../../core/request/request.ts";
import { summarize } from "../../core/summarize.ts";
import { createClient } from "../../functions/client.ts";
import { loadModel } from "../../node/load-model.ts";
import { ARTICLE, expectOk, expectProblem, PAGE, SENTENCES } from "./fixtures.js";
import { startWorker } from "./harness.js";

let worker;
beforeAll(async () => {
  worker = await startWorker();
});
afterAll(() => worker.close());

const post = (request) => worker.post("/v1/summarize", request);
const postRaw = (type, body, query = "") =>
  worker.fetch(`/v1/summarize${query}`, {
    method: "POST",
    headers: { "content-type": type },
    body,
  });

describe("JSON requests", () => {
  test.each(METHOD_NAMES)("%s answers as the library does", async (method) => {
    const request = { text: ARTICLE, query: "ferry repairs", method };
    const expected = summarize(request, await loadModel("en"));
    expect(await expectOk(post(request))).toEqual(JSON.parse(JSON.stringify(expected)));
  });

  test("Chinese gets the Chinese model", async () => {
    const text = "马洛湾渡轮将于周一停航。检查人员在船体上发现了裂缝。港务局表示维修至少需要六周。";
    expect((await expectOk(post({ text }))).model).toMatch(/^zh-/);
  });

  test("a language with no model is summarized without one", async () => {
    const text =
      "Le ferry de la baie sera arrêté lundi pour des réparations. Les inspecteurs ont trouvé des fissures dans la coque.";
    expect(await expectOk(post({ text }))).toMatchObject({
      status: "ok",
      language: "fr",
      model: null,
    });
    await expectProblem(post({ text, method: "lsa-kmeans" }), 422, "model-required");
  });

  test.each([
    [{}, "text"],
    [[], "request"],
    [{ text: " " }, "text"],
    [{ text: ARTICLE, lenght: 3 }, "lenght"],
    [{ text: ARTICLE, length: { words: 0 } }, "length.words"],
    [{ documents: [{ text: ARTICLE }, { text: 7 }] }, "documents.1.text"],
  ])("bad request %# names its field", async (request, field) => {
    expect((await expectProblem(post(request), 400, "invalid-request")).field).toBe(field);
  });

  test("a byte-order mark is fine, but broken JSON and other encodings are refused", async () => {
    const json = JSON.stringify({ text: "The café reopened on Monday after the flood." });
    expect((await expectOk(postRaw("application/json", `\ufeff${json}`))).summary).toContain(
      "café",
    );
    await expectProblem(postRaw("application/json", json.slice(1)), 400, "invalid-json");
    await expectProblem(
      postRaw("application/json", Buffer.from(json, "latin1")),
      400,
      "invalid-json",
    );
  });

  test("options in the query string are not silently ignored", async () => {
    const response = worker.post("/v1/summarize?sentences=1", { text: ARTICLE });
    expect((await expectProblem(response, 400, "invalid-request")).field).toBe("sentences");
  });
});

describe("raw bodies", () => {
  test.each([
    ["text/plain", "text", ARTICLE],
    ["text/html; charset=utf-8", "html", PAGE],
    ["Text/Markdown", "markdown", `# Ferry\n\n${ARTICLE.replace("cracks", "**cracks**")}`],
  ])("%s equals the same request as JSON", async (type, field, body) => {
    const options = { length: { sentences: 2 }, method: "mmr", lambda: 0.5, explain: true };
    const raw = await expectOk(postRaw(type, body, "?sentences=2&method=mmr&lambda=0.5&explain"));
    expect(raw).toEqual(await expectOk(post({ [field]: body, ...options })));
    expect(raw.sentences).toHaveLength(2);
  });

  test.each([
    ["text/plain; charset=iso-8859-1", "latin1", ""],
    ["text/plain", "utf16le", "\ufeff"],
    ["text/plain", "utf8", ""],
  ])("%s in %s is decoded", async (type, encoding, mark) => {
    const text = "The café on the Rue Saint-Étienne reopened on Monday after the flood.";
    expect((await expectOk(postRaw(type, Buffer.from(mark + text, encoding)))).summary).toBe(text);
  });

  test.each([
    ["?words=many", "length.words"],
    ["?words=", "length.words"],
    ["?method=lead&lambda=0.5", "lambda"],
    ["?words=20&words=30", "words"],
    ["?explain=maybe", "explain"],
    ["?text=other", "text"],
  ])("%s is refused", async (query, field) => {
    const problem = await expectProblem(
      postRaw("text/plain", ARTICLE, query),
      400,
      "invalid-request",
    );
    expect(problem.field).toBe(field);
  });

  test.each(["application/x-www-form-urlencoded", "text/plain"])(
    "JSON sent as %s gets advice",
    async (type) => {
      const response = postRaw(type, JSON.stringify({ text: ARTICLE }));
      expect((await expectProblem(response, 415, "unsupported-media-type")).detail).toContain(
        "application/json",
      );
    },
  );
});

test("in a batch, a bad request fails alone", async () => {
  const requests = [{ text: ARTICLE }, { text: ARTICLE, method: "magic" }, null, { html: PAGE }];
  const { results } = await expectOk(worker.post("/v1/summarize/batch", { requests }));
  expect(results.map(({ status }) => status)).toEqual(["ok", "error", "error", "ok"]);
  expect(results[0]).toEqual(await expectOk(post(requests[0])));
  expect(results[1].error).toMatchObject({ status: 400, code: "invalid-request", field: "method" });
  await expectProblem(worker.post("/v1/summarize/batch", { requests: [] }), 400, "invalid-request");
});

test("unknown routes and methods get problem details", async () => {
  await expectProblem(worker.fetch("/v1/summarise"), 404, "not-found");
  await expectProblem(worker.fetch("/elsewhere"), 404, "not-found");
  const response = await worker.fetch("/v1/summarize/batch");
  await expectProblem(response, 405, "method-not-allowed");
  expect(response.headers.get("allow")).toBe("POST");
});

test("the typed client reaches the Worker", async () => {
  const json = { text: ARTICLE, method: "lead", length: { sentences: 1 } };
  const result = await expectOk(createClient(worker.origin).v1.summarize.$post({ json }));
  expect(result.summary).toBe(SENTENCES[0]);
});
