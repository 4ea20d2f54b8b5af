import { creditsOf, sectionsOfDigest, titleOf } from "../core/brief/digest/layout.ts";
import { labelledTitle } from "../core/brief/digest/render.ts";
import type { Digest, Story } from "../core/brief/digest/result.ts";
import { oneLine } from "../core/brief/render.ts";

const WIDEST = 88;

/** A digest for a terminal or a plain e-mail. Lines are wrapped only for a terminal, which has `columns`. */
export function digestText(digest: Digest, zone?: string, columns?: number): string {
  let count = 0;
  const blocks = sectionsOfDigest(digest).flatMap(({ heading, stories, note = "" }) => [
    heading ? `== ${oneLine(heading)} ==` : "",
    ...stories.map((story) => storyText(story, `${++count}. `, columns)),
    oneLine(note),
  ]);
  const title = digest.status === "ok" ? titleOf(digest, zone) : "";
  return [title, ...blocks].filter(Boolean).join("\n\n");
}

function storyText(story: Story, number: string, columns?: number): string {
  const wrap = (text: string) =>
    columns ? wrapped(text, Math.max(20, Math.min(columns, WIDEST) - number.length)) : [text];
  const { links, more } = creditsOf(story);
  const lines = [
    ...wrap(labelledTitle(story)),
    ...wrap(oneLine(story.summary)),
    ...links.map(({ name, url }) => `- ${oneLine(url ? `${name}: ${url}` : name)}`),
    more && `- and ${more}`,
  ];
  return number + lines.filter(Boolean).join(`\n${" ".repeat(number.length)}`);
}

function wrapped(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "gu")) ?? [];
}
