// A site that embeds the script, under a strict content security policy.
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll } from "vitest";
import { newsPage } from "../support/news-page.js";
import { startWorker } from "../worker/harness.js";
import { newPage } from "./harness.js";

const TYPES = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  xml: "application/rss+xml",
};

/** Starts a Worker and a site of another origin for a suite, and returns what its tests need. */
export function useEmbedding() {
  let pages = 0;
  const embedding = {
    /** Publishes a news page that has the script, and returns its address. */
    publish({ css = "", script = "defer", ...parts }) {
      const { site, worker } = embedding;
      const path = `/${++pages}`;
      const head = `<link rel="stylesheet" href="${path}.css">
        <script src="${worker.origin}/gistwire.js" ${script}></script>`;
      site.files[`${path}.css`] = css;
      // The page's own inline script would breach the policy.
      site.files[`${path}.html`] = newsPage({ head, ...parts }).replace(/<script>.*/, "");
      return `${site.origin}${path}.html`;
    },
    async visit(parts, pageOptions) {
      const page = await newPage(pageOptions);
      await page.goto(embedding.publish(parts));
      return page;
    },
  };
  beforeAll(async () => {
    const site = await startSite();
    const vars = { SITE_HOSTS: "127.0.0.1", FEEDS: `${site.origin}/feed.xml` };
    const worker = await startWorker({ vars, database: true });
    site.headers["content-security-policy"] = [
      "default-src 'none'; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'",
      `script-src ${worker.origin}; connect-src ${worker.origin}`,
    ].join("; ");
    Object.assign(embedding, { site, worker });
  });
  afterAll(() => Promise.all([embedding.site?.close(), embedding.worker?.close()]));
  return embedding;
}

/** Waits for the page's element to finish loading, and returns its state. */
export function settled(page) {
  return page.locator("[state]:not([state=loading])").getAttribute("state");
}

/**
 * Serves `files`, by path, on a free loopback port, with `headers` on every answer. Those in
 * `forBrowsers` go to browsers alone, as when a cache goes on giving the Worker an old page.
 */
async function startSite() {
  const [files, forBrowsers, headers] = [{}, {}, {}];
  const server = createServer(({ url, headers: asked }, response) => {
    const [path] = url.split("?");
    const type = `${TYPES[path.split(".").pop()]}; charset=utf-8`;
    response.writeHead(path in files ? 200 : 404, { "content-type": type, ...headers });
    response.end((asked["sec-fetch-dest"] && forBrowsers[path]) ?? files[path]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { files, forBrowsers, headers, origin, close: () => server.close().closeAllConnections() };
}
