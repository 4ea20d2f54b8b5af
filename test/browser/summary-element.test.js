import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { escapeHtml } from "../../core/escape-html.ts";
import { FALSE_CLAIMS, PARAGRAPHS, paragraphsHtml } from "../support/news-page.js";
import { settled, useEmbedding } from "./embedding.js";
import {
  describeInBrowser,
  MARKUP,
  newPage,
  PATIENTLY,
  PHONE,
  scrollsSideways,
} from "./harness.js";

const element = (attributes = "", inside = "") =>
  `<gistwire-summary ${attributes}>${inside}</gistwire-summary>`;
const FIRST_SENTENCE = element('method="lead" sentences="1"');
const ARTICLE_OUT_OF_SIGHT = "gistwire-summary { margin-bottom: 200vh }";

const points = (page) => page.locator("gistwire-summary").getByRole("link");
const withLead = (lead) => paragraphsHtml([lead, ...PARAGRAPHS.slice(1)]);

function highlighted(page) {
  return page.evaluate(() => {
    const [range] = CSS.highlights.get("gistwire");
    const { top, bottom } = range.getBoundingClientRect();
    return { text: `${range}`, inView: top >= 0 && bottom <= innerHeight };
  });
}

describeInBrowser("<gistwire-summary>", () => {
  const embedding = useEmbedding();
  const { publish, visit } = embedding;

  test("shows the Worker's key points as a named region, under a strict policy", async () => {
    const page = await visit({ body: element() + paragraphsHtml() });
    expect(await settled(page)).toBe("ready");
    const answer = await embedding.worker.fetch(`/v1/summarize?url=${page.url()}`);
    const expected = (await answer.json()).sentences.map((it) => (it.edited ?? it).text);
    const box = page.getByRole("region", { name: "Key points" });
    expect(expected).toHaveLength(3);
    expect(await box.getByRole("listitem").allTextContents()).toEqual(expected);
    expect(page.problems).toEqual([]);
  });

  test("a list's items share one point with their label", async () => {
    const [lead, ...rest] = PARAGRAPHS;
    const article = paragraphsHtml([lead]) + FALSE_CLAIMS.html + paragraphsHtml(rest);
    const page = await visit({ body: element('method="lead"') + article });
    await settled(page);
    expect(await points(page).allTextContents()).toEqual([lead, FALSE_CLAIMS.point]);
  });

  test("a click scrolls to the sentence and highlights it, leaving the page as it was", async () => {
    const page = await visit({
      body: element('edit="false"') + paragraphsHtml(),
      css: ARTICLE_OUT_OF_SIGHT,
    });
    await settled(page);
    const before = await page.locator("article").innerHTML();
    for (const point of [0, 1, 2].map((index) => points(page).nth(index))) {
      await point.click();
      expect(await highlighted(page)).toEqual({ text: await point.textContent(), inView: true });
    }
    await page.getByRole("link", { name: "Sport" }).focus();
    expect(await page.locator("article").innerHTML()).toBe(before);
    expect(page.problems).toEqual([]);
  });

  test.each([
    [
      "inline markup",
      'The <a href="/c">council</a> voted to <em>re</em>build the <b>sea wall</b>.',
    ],
    ["wrapped lines", "The council\n    voted&nbsp;on Tues&shy;day to rebuild\tthe sea wall."],
    ["wide characters", "The council of 𠮷田 voted 🌊 on Tuesday to rebuild the sea wall."],
    [
      "a button inside",
      "The council voted on Tuesday <button>Share</button>to rebuild the sea wall.",
    ],
  ])("finds a sentence with %s", async (_, lead) => {
    const page = await visit({ body: FIRST_SENTENCE + withLead(lead) });
    await points(page).click();
    const text = await page.locator("article > p:not(.byline)").first().textContent();
    expect(await highlighted(page)).toMatchObject({ text });
  });

  test("passes over hidden and ignored copies of the sentence", async () => {
    const copies = `<p hidden>${PARAGRAPHS[0]}</p><p data-gistwire-ignore>${PARAGRAPHS[0]}</p>`;
    const page = await visit({ body: FIRST_SENTENCE + copies + paragraphsHtml() });
    await points(page).click();
    expect(await page.locator("p:focus:not([hidden], [data-gistwire-ignore])").count()).toBe(1);
  });

  test("works by keyboard, and the focus moves to the sentence", async () => {
    const page = await visit({
      body: FIRST_SENTENCE + paragraphsHtml(),
      css: ARTICLE_OUT_OF_SIGHT,
    });
    await settled(page);
    await page.getByRole("link", { name: "Sport" }).focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    expect(await highlighted(page)).toEqual({ text: PARAGRAPHS[0], inView: true });
    expect(await page.locator(":focus").textContent()).toBe(PARAGRAPHS[0]);
  });

  test("with a url, a point opens that page at its sentence", async () => {
    const article = publish({ css: "figure { height: 300vh }" });
    const page = await visit({ body: element(`url="${new URL(article).pathname}"`) });
    await points(page).last().click();
    await page.waitForURL((url) => url.href.startsWith(article));
    await expect.poll(() => page.evaluate(() => scrollY), PATIENTLY).toBeGreaterThan(1000);
  });

  test("shows a shortened sentence, and leads to the whole one", async () => {
    const body = element('method="lead" characters="80"') + paragraphsHtml();
    const page = await visit({ body });
    expect((await points(page).textContent()).length).toBeLessThanOrEqual(80);
    expect(decodeURIComponent(await points(page).getAttribute("href"))).toContain(PARAGRAPHS[0]);
    await points(page).click();
    expect(await highlighted(page)).toMatchObject({ text: PARAGRAPHS[0] });
  });

  const toll = (words) =>
    `The storm caused ${words} pounds of damage to the sea wall of Port Ansel.`;

  test("shows a correction at once, though the Worker had cached the page", async () => {
    const page = await visit({ body: FIRST_SENTENCE + withLead(toll("two million")) });
    expect(await points(page).textContent()).toBe(toll("two million"));
    const { files } = embedding.site;
    const { pathname } = new URL(page.url());
    files[pathname] = files[pathname].replace("two million", "three million");
    await page.reload();
    expect(await points(page).textContent()).toBe(toll("three million"));
  });

  test.each([
    toll("one million"),
    toll("twenty-two million"),
    toll("<del>two</del> <ins>one</ins> million"),
    toll("<b>under</b> two million"),
  ])("leaves out a point when the page now says: %s", async (corrected) => {
    const body = element('method="lead" sentences="2"') + withLead(toll("two million"));
    const url = publish({ body });
    const { files, forBrowsers } = embedding.site;
    const { pathname } = new URL(url);
    forBrowsers[pathname] = files[pathname].replace(toll("two million"), corrected);
    const page = await newPage();
    await page.goto(url);
    expect(await points(page).textContent()).toMatch(/^The work will cost/);
  });

  test("leaves out a point whose edit took a name that the page has since corrected", async () => {
    const text = "Marsh said that the wall would be ready by spring.";
    const named = (name) => ({ text, edited: { text: `${name} ${text}`, ranges: [] } });
    const json = { sentences: [named("Ida"), named("Ada")], language: "en" };
    const page = await newPage();
    await page.route("**/v1/**", (route) => route.fulfill({ json }));
    await page.goto(publish({ body: element() + withLead(`The mayor is Ada Marsh. ${text}`) }));
    expect(await points(page).textContent()).toBe(`Ada ${text}`);
  });

  test("shows markup in an article as text", async () => {
    const lead = `The council's website showed ${MARKUP} to every visitor on Tuesday.`;
    const page = await visit({ body: FIRST_SENTENCE + withLead(escapeHtml(lead)) });
    expect(await points(page).textContent()).toBe(lead);
    expect(await page.locator("gistwire-summary").locator("img, b").count()).toBe(0);
    await points(page).click();
    expect(await highlighted(page)).toMatchObject({ text: lead });
  });

  test("inherits the site's font and colour, and takes a theme", async () => {
    const css = `body { font: 21px monospace; color: rgb(1, 2, 3); --gistwire-accent: rgb(9, 0, 0) }
      gistwire-summary::part(box) { background: rgb(0, 0, 9) }`;
    const page = await visit({ body: element('heading="In short"') + paragraphsHtml(), css });
    const style = (locator, name) => locator.evaluate((it, key) => getComputedStyle(it)[key], name);
    expect(await style(points(page).first(), "font")).toBe("21px monospace");
    expect(await style(points(page).first(), "color")).toBe("rgb(1, 2, 3)");
    expect(await style(page.getByText("In short"), "color")).toBe("rgb(9, 0, 0)");
    expect(await style(page.getByRole("region"), "backgroundColor")).toBe("rgb(0, 0, 9)");
  });

  test("fits a phone, even with a very long word", async () => {
    const lead = `The council voted on Tuesday to rebuild the ${"sea".repeat(40)} wall.`;
    const css = "article > p { overflow: hidden }";
    const page = await visit({ body: FIRST_SENTENCE + withLead(lead), css }, PHONE);
    await points(page).tap();
    expect(await highlighted(page)).toEqual({ text: lead, inView: true });
    expect(await scrollsSideways(page)).toBe(false);
  });

  test("speaks the article's language", async () => {
    const paragraphs = readFileSync("samples/sea-bridge.zh.txt", "utf8").split("\n\n");
    const page = await visit({
      body: element('edit="false"') + paragraphsHtml(paragraphs),
      lang: "zh-CN",
    });
    const point = page.getByRole("region", { name: "要点" }).locator("[lang=zh] a").last();
    await point.click();
    expect(await highlighted(page)).toMatchObject({ text: await point.textContent() });
  });

  test("asks once on load and once for a change, without tracking parameters", async () => {
    const url = publish({
      body: element('sentences="2"') + paragraphsHtml(),
      script: 'type="module"',
    });
    const page = await newPage();
    const asked = [];
    page.on("request", (request) => asked.push(new URL(request.url()).searchParams.get("url")));
    await page.goto(`${url}?id=7&utm_source=mail#top`);
    await expect.poll(() => points(page).count(), PATIENTLY).toBe(2);
    await page.locator("gistwire-summary").evaluate((it) => {
      it.setAttribute("sentences", "1");
      it.setAttribute("method", "lead");
    });
    await expect.poll(() => points(page).allTextContents(), PATIENTLY).toEqual([PARAGRAPHS[0]]);
    expect(asked.filter(Boolean)).toEqual([`${url}?id=7`, `${url}?id=7`]);
  });

  test("a site can serve its own copy of the script, and name the Worker", async () => {
    const { site, worker } = embedding;
    const page = await newPage({ bypassCSP: true });
    site.files["/copy.js"] = await (await worker.fetch("/gistwire.js")).text();
    const body = element(`endpoint="${worker.origin}"`) + paragraphsHtml();
    await page.goto(publish({ body, head: '<script src="/copy.js"></script>'.repeat(2) }));
    expect(await settled(page)).toBe("ready");
    expect(page.problems).toEqual([]);
  });

  test.each([
    ["a missing page", 'url="/missing.html"', "error"],
    ["a bad option", 'sentences="many"', "error"],
    ["a malformed url", 'url="http://"', "error"],
    ["a query that matches nothing", 'query="volcano eruption"', "empty"],
  ])("takes no room after %s", async (_, attributes, state) => {
    const page = await visit({ body: element(attributes) + paragraphsHtml() });
    expect(await settled(page)).toBe(state);
    expect(await page.locator("gistwire-summary").boundingBox()).toMatchObject({ height: 0 });
    expect(page.problems).toEqual([]);
  });

  test("keeps the page's own fallback when the Worker cannot be reached", async () => {
    const page = await newPage();
    await page.route("**/v1/**", (route) => route.abort());
    await page.goto(publish({ body: element("", "<p>Our own words.</p>") + paragraphsHtml() }));
    expect(await settled(page)).toBe("error");
    expect(await page.getByText("Our own words.").isVisible()).toBe(true);
    expect(page.problems).toEqual([]);
  });
});
