import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { LIMITS } from "../../core/request/limits.ts";
import { ARTICLE, expectOk, expectProblem, PAGE, SENTENCES } from "./fixtures.js";
import { startWorker } from "./harness.js";

const HTML = { "content-type": "text/html" };
const send = (status, headers, body) => (response) => response.writeHead(status, headers).end(body);
const redirect = (location) => send(302, { location });

const PATHS = {
  "/story": send(200, HTML, PAGE),
  "/story.txt": send(200, { "content-type": "text/plain" }, ARTICLE),
  "/one-line": send(200, { "content-type": "text/plain" }, SENTENCES[0]),
  "/empty": send(200, { "content-type": "text/plain" }, "\n"),
  "/large": send(
    200,
    { "content-type": "text/html; charset=utf-8" },
    PAGE.padEnd(LIMITS.bodyBytes * 0.6),
  ),
  "/moved": redirect("/story"),
  "/loop": redirect("/loop"),
  "/to-other": (response) => redirect(`${other.origin}/story`)(response),
  "/to-partner": (response) => redirect(`${partner.origin}/story`)(response),
  "/gone": send(410, HTML, PAGE),
  "/report.pdf": send(200, { "content-type": "application/pdf" }, "%PDF-1.7"),
  "/menu": send(200, HTML, "<nav><a href='/'>Home</a></nav>"),
  "/bomb": send(
    200,
    { ...HTML, "content-encoding": "gzip" },
    gzipSync(" ".repeat(LIMITS.bodyBytes + 1)),
  ),
  "/silent": () => {},
  "/stalls": (response) => response.writeHead(200, HTML).write("<p>"),
  "/drops": (response) => response.destroy(),
};

async function startPublisher() {
  const hits = [];
  const server = createServer((request, response) => {
    hits.push(request.url);
    PATHS[request.url.split("?")[0]](response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  return {
    host,
    origin: `http://${host}`,
    hits,
    close: () => server.close().closeAllConnections(),
  };
}

/** The operator's own site, a host that is allowed for fetching, and one that is not listed. */
let site, partner, other, worker;
beforeAll(async () => {
  [site, partner, other] = await Promise.all([1, 2, 3].map(startPublisher));
  const vars = { SITE_HOSTS: site.host, ALLOWED_HOSTS: partner.host, FETCH_TIMEOUT_SECONDS: 2 };
  worker = await startWorker({ vars });
});
afterAll(() => Promise.all([worker, site, partner, other].map((it) => it.close())));

const post = (request) => worker.post("/v1/summarize", request);

describe("url input", () => {
  test.each(["/story", "/moved", "/story.txt"])(
    "%s is summarized, with the text that offsets refer to",
    async (path) => {
      const url = partner.origin + path;
      const { sentences, documents, errors } = await expectOk(post({ url }));
      expect(sentences).toHaveLength(3);
      for (const { text, start, end } of sentences) {
        expect(documents[0].text.slice(start, end)).toBe(text);
      }
      expect(documents[0].url).toBe(url);
      expect(errors).toBeUndefined();
    },
  );

  test("an unlisted host is never contacted, even through a redirect", async () => {
    for (const url of [`${other.origin}/story`, `${partner.origin}/to-other`]) {
      const { detail } = await expectProblem(post({ url }), 403, "host-not-allowed");
      expect(detail).toContain("ALLOWED_HOSTS");
    }
    expect(other.hits).toEqual([]);
  });

  test.concurrent.each([
    ["/gone", 502, "fetch-status"],
    ["/loop", 502, "fetch-failed"],
    ["/drops", 502, "fetch-failed"],
    ["/silent", 504, "fetch-timeout"],
    ["/stalls", 504, "fetch-timeout"],
    ["/report.pdf", 422, "unsupported-content"],
    ["/menu", 422, "no-article"],
    ["/empty", 422, "no-article"],
    ["/bomb", 413, "too-large"],
  ])("%s gets %i %s", async (path, status, code) => {
    const problem = await expectProblem(post({ url: partner.origin + path }), status, code);
    expect(problem.field).toBe("url");
  });

  test("only whole http URLs without credentials are taken", async () => {
    for (const url of [
      "story",
      `ftp://${partner.host}/`,
      `http://me:secret@${partner.host}/story`,
    ]) {
      expect((await expectProblem(post({ url }), 400, "invalid-request")).field).toBe("url");
    }
  });

  test("failures are reported beside the summary of the rest", async () => {
    const documents = ["/gone", "/story", "/menu"].map((path) => ({ url: partner.origin + path }));
    const result = await expectOk(post({ documents }));
    expect(result.errors).toMatchObject([
      { document: 0, url: documents[0].url, code: "fetch-status" },
      { document: 2, code: "no-article" },
    ]);
    expect(new Set(result.sentences.map(({ document }) => document))).toEqual(new Set([1]));
    await expectProblem(post({ documents: [documents[0], documents[2]] }), 502, "fetch-status");
  });

  test("the pages of a request share one size limit", async () => {
    const large = { url: `${partner.origin}/large` };
    await expectOk(post(large));
    await expectProblem(post({ documents: [large, large] }), 413, "too-large");
  });

  test("what was already read is fetched too, and must not fail", async () => {
    const having = (path) => post({ text: ARTICLE, alreadyRead: [{ url: partner.origin + path }] });
    expect((await expectOk(having("/story"))).status).toBe("nothing-new");
    expect((await expectProblem(having("/gone"), 502, "fetch-status")).field).toBe(
      "alreadyRead.0.url",
    );
  });

  test("a document with content is not fetched", async () => {
    await expectOk(post({ documents: [{ text: ARTICLE, url: `${other.origin}/story` }] }));
    expect(other.hits).toEqual([]);
  });
});

describe("the keyless GET", () => {
  const get = (url, options = "", headers = {}) =>
    worker.fetch(`/v1/summarize?url=${encodeURIComponent(url)}${options}`, { headers });

  test("serves the operator's own sites only", async () => {
    expect((await expectOk(get(`${site.origin}/story`))).sentences).toHaveLength(3);
    for (const url of [`${partner.origin}/story`, `${site.origin}/to-partner`]) {
      expect((await expectProblem(get(url), 403, "host-not-allowed")).detail).toContain(
        "SITE_HOSTS",
      );
    }
  });

  test.each(["&sentences=99", "&ratio=1", "&words=9999", "&characters=99999&method=lead"])(
    "%s gives at most half of the article",
    async (options) => {
      const { sentences, ...rest } = await expectOk(get(`${site.origin}/story`, options));
      const quoted = SENTENCES.filter((sentence) =>
        JSON.stringify([sentences, rest]).includes(sentence),
      );
      expect(quoted.length).toBeGreaterThan(0);
      expect(quoted.join("").length).toBeLessThanOrEqual(ARTICLE.length / 2);
    },
  );

  test("has no other way to the full text", async () => {
    for (const options of ["&explain=true", "&unit=paragraph", "&text=x"]) {
      await expectProblem(get(`${site.origin}/story`, options), 400, "invalid-request");
    }
    await expectProblem(get(`${site.origin}/one-line`), 422, "no-article");
  });

  test("fetches a page once, follows each option, and revalidates by ETag", async () => {
    const url = `${site.origin}/story?cached`;
    const first = await get(url, "&sentences=1");
    const etag = first.headers.get("etag");
    expect(first.headers.get("cache-control")).toBe("public, max-age=300");
    expect((await get(url, "&sentences=1", { "if-none-match": `W/${etag}` })).status).toBe(304);
    const longer = await expectOk(get(url, "&sentences=2", { "if-none-match": etag }));
    expect(longer.sentences).toHaveLength(2);
    expect(site.hits.filter((path) => path.endsWith("cached"))).toHaveLength(1);
  });
});
