// Finds and starts Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const NO_BROWSER = "no Chromium on PATH; install it, or set CHROMIUM_PATH";

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };
export const MARKUP = `<img src=x onerror="window.ran=true"><b>bold</b>`;
/** For `expect.poll`, whose default of a second is too short for a busy machine. */
export const PATIENTLY = { timeout: 20_000 };

const executablePath =
  process.env.CHROMIUM_PATH ||
  BROWSER_NAMES.flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  ).find(existsSync);

let browser;

/** A suite that needs a browser. Without one it is skipped aloud, except in CI, where it fails. */
export function describeInBrowser(name, define) {
  const skipped = !executablePath && !process.env.CI;
  if (skipped) process.stderr.write(`Skipped the browser tests of ${name}: ${NO_BROWSER}\n`);
  describe.skipIf(skipped)(name, () => {
    beforeAll(async () => {
      if (!executablePath) throw new Error(NO_BROWSER);
      browser = await chromium.launch({
        executablePath,
        args: ["--disable-gpu", "--disable-quic"],
      });
    });
    afterAll(() => browser?.close());
    define();
  });
}

/** A page in a fresh profile. `problems` collects uncaught errors and breaches of its policy. */
export async function newPage(options) {
  const page = await browser.newPage({ locale: "en-US", ...options });
  onTestFinished(() => page.close());
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (/Content Security Policy|Trusted/.test(message.text())) problems.push(message.text());
  });
  return Object.assign(page, { problems });
}

export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}
