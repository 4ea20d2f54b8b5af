import { expect, onTestFinished, test } from "vitest";
import { serveSampleFeed } from "../../scripts/sample-feed.js";
import { gistwire } from "../support/cli.js";
import { SAMPLE_FEED } from "../support/feeds.js";

const FILE = "samples/feed.xml";
const brief = (...args) => gistwire(["brief", "ferry strike", ...args], { input: SAMPLE_FEED });
const json = async (...args) => JSON.parse((await brief("--json", ...args)).stdout);

test("prints each sentence with its source, date and link", async () => {
  const { status, stdout } = await brief("--feed", FILE, "--since", "2026-12-17");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^- The Marrow Bay ferry strike ended on Friday/);
  expect(stdout).toContain("(fiction), 2026-12-18 https://courier.example/ferry-strike-ends");
  expect(stdout).not.toContain("2026-12-16");
});

test("gives the same brief from a file, standard input and a URL, and takes its cursor back", async () => {
  const feed = await serveSampleFeed();
  onTestFinished(feed.close);
  const briefs = await Promise.all([FILE, "-", feed.url].map((source) => json("--feed", source)));
  expect(briefs[0].status).toBe("ok");
  expect(new Set(briefs.map(({ summary }) => summary)).size).toBe(1);
  expect((await json("--feed", FILE, "--since", briefs[0].cursor)).status).toBe("nothing-new");
});

test("names a feed that cannot be read, and fails only when none can", async () => {
  const stderr = expect.stringContaining("package.json: not a readable RSS");
  expect(await brief("--feed", FILE, "package.json")).toMatchObject({ status: 0, stderr });
  expect(await brief("--feed", "package.json")).toMatchObject({ status: 1, stderr, stdout: "" });
});

test("takes the reader's time zone for its labels", async () => {
  const dates = async (...args) =>
    (await brief("--feed", FILE, ...args)).stdout.match(/2026-12-\d+/g);
  expect((await dates("--timeline"))[0]).toBe("2026-12-14");
  expect((await dates("--timeline", "--tz", "Pacific/Pago_Pago"))[0]).toBe("2026-12-13");
  expect(await brief("--feed", FILE, "--tz", "Oxley")).toMatchObject({
    stderr: expect.stringContaining("IANA"),
    stdout: "",
  });
});
