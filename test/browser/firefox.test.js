// Playwright drives only its own build of Firefox, so here the page drives itself and reports.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { refreshFeeds } from "../../scripts/sample-feed.js";
import { FIRE, rss } from "../support/feeds.js";
import { PARAGRAPHS, paragraphsHtml } from "../support/news-page.js";
import { useEmbedding } from "./embedding.js";
import { describeWith } from "./harness.js";

const FIREFOX = { programs: ["firefox-esr"], variable: "FIREFOX_PATH" };

const PREFERENCES = {
  "browser.dom.window.dump.enabled": true,
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  // The test's servers have numeric addresses, and Firefox should call nothing else.
  "network.dns.disabled": true,
};

const BODY = `<gistwire-brief topic="granary fire"></gistwire-brief>
  <gistwire-summary method="lead" sentences="1"></gistwire-summary>
  <script src="/reader.js"></script>${paragraphsHtml()}`;

/** Runs in the page. */
async function actAsReader() {
  const linkIn = (tag) => document.querySelector(tag).shadowRoot?.querySelector("a");
  const isReady = () => linkIn("gistwire-summary") && localStorage.length > 0;
  while (!isReady() && performance.now() < 30_000) await new Promise((go) => setTimeout(go, 100));
  linkIn("gistwire-summary")?.click();
  const report = {
    headline: linkIn("gistwire-brief")?.textContent,
    positions: localStorage.length,
    highlighted: `${[...(CSS.highlights.get("gistwire") ?? [])]}`,
  };
  window.dump(`report ${JSON.stringify(report)}\n`);
}

async function reportFrom(program, url) {
  const profile = mkdtempSync(join(tmpdir(), "gistwire-firefox-"));
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});`,
  );
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const firefox = spawn(program, ["--headless", "--no-remote", "--profile", profile, url], {
    env: { ...process.env, HOME: profile },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(firefox, "exit");
  onTestFinished(async () => {
    firefox.kill();
    await exited;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  for await (const line of createInterface({ input: firefox.stdout })) {
    if (line.startsWith("report ")) return JSON.parse(line.slice("report ".length));
  }
}

describeWith(FIREFOX, "the elements in Firefox", (program) => {
  const embedding = useEmbedding();

  test("a brief is shown and remembered, and a point leads to its sentence", async () => {
    const { site, worker, publish } = embedding;
    site.files["/feed.xml"] = rss([FIRE]);
    site.files["/reader.js"] = `(${actAsReader})()`;
    const policy = site.headers["content-security-policy"];
    site.headers["content-security-policy"] = policy.replace("script-src", "$& 'self'");
    await refreshFeeds(worker.origin);
    expect(await reportFrom(program, publish({ body: BODY }))).toEqual({
      headline: FIRE.title,
      positions: 1,
      highlighted: PARAGRAPHS[0],
    });
  });
});
