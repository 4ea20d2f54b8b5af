// What a reader of feeds has seen. Nothing else records it, so the cursor holds it all:
//   "d1." + base64url(JSON of Memory). State files keep cursors, so this is a stored format.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import * as z from "zod/mini";
import { shownText } from "../../request/shown-text.ts";
import { DAY } from "../../time.ts";
import { opening, paragraphsOf } from "../excerpt.ts";
import { hashToken, TOKEN_LENGTH, tokensIn } from "../hash.ts";
import { damagedCursor } from "./request.ts";
import type { Story } from "./result.ts";

const memorySchema = z.object({
  /** For each feed, the latest read first: the hash of its address, and those of its articles end to end. */
  seen: z.array(z.tuple([z.string(), z.string()])),
  /** The stories that were shown, the latest first, with hashes of the paragraphs that were read. */
  told: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      language: z.string(),
      time: z.number(),
      text: z.string(),
      read: z.string(),
    }),
  ),
});

type Memory = z.infer<typeof memorySchema>;
export type ToldStory = Memory["told"][number];

export const CURSOR_PREFIX = "d1.";
/** Articles that are remembered after they left a feed, in case a stale cache brings them back. */
const DEPARTED_ARTICLES = 50;
/** Articles that are remembered of feeds that were not read this time. */
const ABSENT_ARTICLES = 10_000;
/** A story is forgotten when this many others were shown after it, or it has been quiet this long. */
const TOLD = { stories: 100, age: 14 * DAY };
/** How much is kept of the latest stories, and of the others. */
const RECENT = { stories: 20, characters: 1200, paragraphs: 100 };
const OLDER_CHARACTERS = 400;
const TITLE_CHARACTERS = 200;

export function readMemory(position?: string): Memory {
  if (position === undefined) return { seen: [], told: [] };
  try {
    const memory = memorySchema.parse(
      JSON.parse(new TextDecoder().decode(fromBase64url(position))),
    );
    return { ...memory, told: memory.told.slice(0, TOLD.stories) };
  } catch {
    throw damagedCursor();
  }
}

export function cursorOf(memory: Memory): string {
  return CURSOR_PREFIX + toBase64url(new TextEncoder().encode(JSON.stringify(memory)));
}

/** `listed` has each feed's articles. A feed that gave none, perhaps because it failed, keeps what it had. */
export function rememberSeen({ seen }: Memory, listed: Map<string, string[]>): Memory["seen"] {
  const absent = new Map(seen);
  const present = [...listed].map(([address, tokens]): [string, string] => {
    const feed = hashToken(address);
    const all = [...new Set([...tokens, ...tokensIn(absent.get(feed))])];
    absent.delete(feed);
    return [feed, all.slice(0, tokens.length + DEPARTED_ARTICLES).join("")];
  });
  let room = ABSENT_ARTICLES;
  const kept = [...absent].filter(([, tokens]) => {
    room -= tokens.length / TOKEN_LENGTH;
    return room >= 0;
  });
  return [...present, ...kept];
}

/** `read` has the whole text of each article that was read, by the story's id. */
export function rememberTold(
  { told }: Memory,
  shown: Story[],
  read: Map<string, string[]>,
): ToldStory[] {
  const earlier = new Map(told.map((story) => [story.id, story]));
  const latest = shown.map((story) =>
    toldStory(story, read.get(story.id) ?? [], earlier.get(story.id)),
  );
  for (const { id } of shown) earlier.delete(id);
  const newest = Math.max(0, ...latest.map(({ time }) => time));
  return [...latest, ...[...earlier.values()].filter(({ time }) => time > newest - TOLD.age)]
    .slice(0, TOLD.stories)
    .map((story, place) =>
      place < RECENT.stories
        ? story
        : { ...story, text: opening(story.text, OLDER_CHARACTERS), read: "" },
    );
}

function toldStory(story: Story, texts: string[], before?: ToldStory): ToldStory {
  const lines = [...story.sentences.map(shownText), ...paragraphsOf(before?.text ?? "")];
  // Each article's first paragraph, then each one's second, and so on.
  const paragraphs = texts
    .flatMap((text) => paragraphsOf(text).map((paragraph, place) => ({ paragraph, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ paragraph }) => paragraph);
  const tokens = new Set([...paragraphs.map(hashToken), ...tokensIn(before?.read)]);
  const times = story.documents.flatMap(({ date }) => (date ? [Date.parse(date)] : []));
  return {
    id: story.id,
    title: story.title.slice(0, TITLE_CHARACTERS),
    language: story.language,
    time: times.length > 0 ? Math.max(...times) : Date.now(),
    text: opening(
      [...new Set([...lines, ...paragraphs])].filter(Boolean).join("\n\n"),
      RECENT.characters,
    ),
    read: [...tokens].slice(0, RECENT.paragraphs).join(""),
  };
}
