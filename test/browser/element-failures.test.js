import { expect, test } from "vitest";
import { paragraphsHtml } from "../support/news-page.js";
import { settled, useEmbedding } from "./embedding.js";
import { describeInBrowser, newPage } from "./harness.js";

const SUMMARY = "<gistwire-summary></gistwire-summary>";
const BRIEF = '<gistwire-brief topic="granary fire"></gistwire-brief>';

describeInBrowser("an element that fails", () => {
  const embedding = useEmbedding();
  const publish = (element) => embedding.publish({ body: element + paragraphsHtml() });

  async function outcome(page) {
    return [await settled(page), ...page.warnings.filter((text) => text.startsWith("<gistwire"))];
  }
  const failure = (cause) => ["error", expect.stringMatching(cause)];

  test.each([SUMMARY, BRIEF])("gives up on a Worker that hangs: %s", async (element) => {
    const page = await newPage();
    await page.clock.install();
    await page.route("**/v1/**", () => page.clock.runFor(12_000));
    await page.goto(publish(element));
    expect(await outcome(page)).toEqual(failure("timed out"));
  });

  test.each([SUMMARY, BRIEF])("names a host that is not listed: %s", async (element) => {
    const page = await newPage();
    await page.goto(publish(element).replace("127.0.0.1", "localhost"));
    expect(await outcome(page)).toEqual(failure("SITE_HOSTS must list localhost"));
  });

  test.each([
    ["a gateway's page", "**/v1/**", (it) => it.fulfill({ status: 502, body: "<h1>" }), "502"],
    ["a Worker that is down", /\/(v1|health)/, (it) => it.abort(), "cannot be reached"],
  ])("names %s", async (_, routes, answer, cause) => {
    const page = await newPage();
    await page.route(routes, answer);
    await page.goto(publish(BRIEF));
    expect(await outcome(page)).toEqual(failure(cause));
  });

  test.each([
    ['<gistwire-summary url="/missing.html"></gistwire-summary>', failure("502: .*404")],
    ["<gistwire-brief></gistwire-brief>", ["empty", expect.stringContaining("needs a topic")]],
  ])("says what is wrong with %s", async (element, expected) => {
    const page = await newPage();
    await page.goto(publish(element));
    expect(await outcome(page)).toEqual(expected);
  });
});
