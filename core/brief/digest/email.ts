// Mail programs drop style sheets and most layout, so the page is one column with inline styles.
import { inHtml } from "../render.ts";
import { creditsOf, DIGEST_WORDS, type Section, sectionsOfDigest, titleOf } from "./layout.ts";
import type { Digest, Story } from "./result.ts";

const SANS = "Helvetica,Arial,sans-serif";
const STYLES = {
  body: "margin:0;padding:24px 16px;background:#ffffff;color:#1c1c1c",
  column: "max-width:620px;margin:0 auto;font:17px/1.5 Georgia,serif;overflow-wrap:break-word",
  title: `margin:0;padding-bottom:12px;border-bottom:3px solid #1c1c1c;font:bold 24px/1.2 ${SANS}`,
  topic: `margin:36px 0 0;padding-bottom:6px;border-bottom:2px solid #1c1c1c;font:bold 17px/1.2 ${SANS}`,
  story: "padding:18px 0;border-bottom:1px solid #dddddd",
  label: `margin:0 0 4px;color:#9a3412;font:bold 12px/1.2 ${SANS};text-transform:uppercase`,
  headline: "margin:0 0 6px;font:bold 20px/1.3 Georgia,serif",
  headlineLink: "color:#1c1c1c;text-decoration:none",
  summary: "margin:0 0 8px",
  credits: `margin:0;color:#595959;font:14px/1.5 ${SANS}`,
  creditLink: "color:#1a56a0",
  note: `margin:14px 0 0;color:#595959;font:14px/1.5 ${SANS}`,
};

export function asEmail(digest: Digest, zone?: string): string {
  const title = inHtml(titleOf(digest, zone));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
</head>
<body style="${STYLES.body}">
<div style="${STYLES.column}">
<h1 style="${STYLES.title}">${title}</h1>
${sectionsOfDigest(digest).flatMap(sectionLines).join("\n")}
</div>
</body>
</html>
`;
}

function sectionLines({ heading, stories, note }: Section): string[] {
  return [
    heading && `<h2 style="${STYLES.topic}">${inHtml(heading)}</h2>`,
    ...stories.flatMap((story) => storyLines(story, heading ? "h3" : "h2")),
    note && `<p style="${STYLES.note}">${inHtml(note)}</p>`,
  ].flatMap((line) => line || []);
}

function storyLines(story: Story, tag: string): string[] {
  const headline = link(story.title, story.documents[0].url, STYLES.headlineLink);
  return [
    `<div lang="${inHtml(story.language)}" dir="auto" style="${STYLES.story}">`,
    story.continuing ? `<p lang="en" style="${STYLES.label}">${DIGEST_WORDS.continuing}</p>` : "",
    `<${tag} style="${STYLES.headline}">${headline}</${tag}>`,
    ...storyBody(story),
    "</div>",
  ];
}

/** A story's summary and sources. Mail allows 998 characters a line, so each piece has its own. */
export function storyBody(story: Story): string[] {
  const { links, more } = creditsOf(story);
  const credits = [...links.map(({ name, url }) => link(name, url, STYLES.creditLink)), more];
  return [
    story.summary && `<p style="${STYLES.summary}">\n${inHtml(story.summary)}\n</p>`,
    `<p style="${STYLES.credits}">\n${credits.filter(Boolean).join(" ·\n")}\n</p>`,
  ];
}

function link(text: string, url: string | null, style: string): string {
  return url ? `<a href="${inHtml(url)}" style="${style}">${inHtml(text)}</a>` : inHtml(text);
}
