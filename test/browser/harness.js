// Finds and starts a browser.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";

const CHROMIUM = {
  programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
  variable: "CHROMIUM_PATH",
};

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };
export const MARKUP = `<img src=x onerror="window.ran=true"><b>bold</b>`;
/** For `expect.poll`, whose default of a second is too short for a busy machine. */
export const PATIENTLY = { timeout: 20_000 };

let browser;

function findProgram({ programs, variable }) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[variable] || paths.find(existsSync);
}

/** A suite that needs a program. Without it it is skipped aloud, except in CI, where it fails. */
export function describeWith(browser, name, define) {
  const path = findProgram(browser);
  const missing = `no ${browser.programs[0]} on PATH; install it, or set ${browser.variable}`;
  const skipped = !path && !process.env.CI;
  if (skipped) process.stderr.write(`Skipped the browser tests of ${name}: ${missing}\n`);
  describe.skipIf(skipped)(name, () => {
    beforeAll(() => {
      if (!path) throw new Error(missing);
    });
    define(path);
  });
}

export function describeInBrowser(name, define) {
  describeWith(CHROMIUM, name, (executablePath) => {
    beforeAll(async () => {
      const args = ["--disable-gpu", "--disable-quic"];
      browser = await chromium.launch({ executablePath, args });
    });
    afterAll(() => browser?.close());
    define();
  });
}

/** A page in a fresh profile. `problems` collects uncaught errors and breaches of its policy. */
export async function newPage(options) {
  const page = await browser.newPage({ locale: "en-US", ...options });
  onTestFinished(() => page.close());
  const [problems, warnings] = [[], []];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (/Content Security Policy|Trusted/.test(message.text())) problems.push(message.text());
    if (message.type() === "warning") warnings.push(message.text());
  });
  return Object.assign(page, { problems, warnings });
}

export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}
