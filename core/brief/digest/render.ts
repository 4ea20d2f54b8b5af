import { generateAtomFeed } from "feedsmith";
import { hashToken } from "../hash.ts";
import { inMarkdown, markdownLink, oneLine } from "../render.ts";
import { asEmail, storyBody } from "./email.ts";
import {
  creditsOf,
  DIGEST_TITLE,
  DIGEST_WORDS,
  latestTime,
  sectionsOfDigest,
  titleOf,
} from "./layout.ts";
import type { DigestRequest } from "./request.ts";
import type { Digest, Story } from "./result.ts";

/** A digest in a format. `address` is where an Atom feed can be fetched again. */
export function renderDigest(
  digest: Digest,
  { format, tz }: DigestRequest,
  address?: string,
): string {
  if (format === "html") return asEmail(digest, tz);
  if (format === "markdown") return asMarkdown(digest, tz);
  if (format === "atom") return asAtom(digest, address);
  return JSON.stringify(digest);
}

export function labelledTitle({ title, continuing }: Story): string {
  return oneLine(continuing ? `${DIGEST_WORDS.continuing}: ${title}` : title);
}

function asMarkdown(digest: Digest, zone?: string): string {
  const blocks = sectionsOfDigest(digest).flatMap(({ heading, stories, note = "" }) => [
    heading ? `## ${inMarkdown(heading)}` : "",
    ...stories.flatMap((story) => {
      const { links, more } = creditsOf(story);
      const credits = [...links.map(({ name, url }) => markdownLink(name, url)), more];
      return [
        `${heading ? "###" : "##"} ${inMarkdown(labelledTitle(story))}`,
        inMarkdown(story.summary),
        credits.filter(Boolean).join(" · "),
      ];
    }),
    inMarkdown(note),
  ]);
  return `${[`# ${titleOf(digest, zone)}`, ...blocks].filter(Boolean).join("\n\n")}\n`;
}

/** An entry for each story. It keeps its id as it grows, but each continuation is an entry of its own. */
function asAtom(digest: Digest, address?: string): string {
  const id = "urn:gistwire:digest";
  const entries = sectionsOfDigest(digest).flatMap(({ heading, stories }) =>
    stories.map((story) => ({
      id: `${id}:${story.id}${story.continuing ? `:${hashToken(story.title + story.summary)}` : ""}`,
      title: { value: labelledTitle(story) },
      updated: new Date(latestTime(story.documents)),
      links: story.documents[0].url ? [{ href: story.documents[0].url }] : [],
      categories: heading ? [{ term: oneLine(heading) }] : [],
      content: { type: "html", value: storyBody(story).join("\n") },
    })),
  );
  return generateAtomFeed({
    id,
    title: { value: DIGEST_TITLE },
    updated: new Date(Math.max(0, ...entries.map(({ updated }) => updated.getTime()))),
    authors: [{ name: "gistwire" }],
    links: address ? [{ rel: "self", href: address }] : [],
    entries,
  });
}
