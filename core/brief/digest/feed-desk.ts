import type { Model } from "../../model/model.ts";
import { judgeArticles } from "../../relevance/articles.ts";
import { opening, paragraphsOf } from "../excerpt.ts";
import { fullerText } from "../feed-article.ts";
import { JUDGED, type ModelFor, modelsFor } from "../find.ts";
import { hashToken, tokensIn } from "../hash.ts";
import { signatureOf, termsOf } from "../terms.ts";
import type { Coverage, Desk, Listing, Reading, Text } from "./desk.ts";
import type { Entry } from "./entries.ts";
import { CURSOR_PREFIX, cursorOf, readMemory, rememberSeen, rememberTold } from "./memory.ts";
import { leadKeyOf } from "./rank.ts";
import { groupWithTold } from "./recognize.ts";
import { type DigestRequest, parseDigestSince } from "./request.ts";

interface DigestSources {
  entries: Entry[];
  /** The text of a teaser's page, or nothing if it cannot be had. */
  readPage?(url: string): Promise<string | undefined>;
}

const DEPTH = { articles: 6, characters: 4000 };
/** Teasers' pages that are fetched for one story. */
const PAGES_A_STORY = 3;
const SIGNED_CHARACTERS = 1000;

/** Articles that were just read, grouped with each other and with the stories that the reader was told. */
export async function feedDesk(
  { entries: listed, readPage }: DigestSources,
  request: DigestRequest,
  modelFor: ModelFor,
): Promise<Desk> {
  const since = parseDigestSince(request, CURSOR_PREFIX);
  const memory = readMemory(since.position);
  const seen = new Set(memory.seen.flatMap(([, tokens]) => tokensIn(tokens)));
  const entries = withoutRelistings(listed);
  const languages = entries.map(({ language }) => language);
  const models = await modelsFor(languages, modelFor);
  const isFresh = (entry: Entry) =>
    !seen.has(tokenOf(entry)) &&
    (entry.time ?? Number.POSITIVE_INFINITY) >= (since.time ?? Number.NEGATIVE_INFINITY);

  const stories = groupWithTold(entries, memory.told, (code) => models.get(code)).flatMap(
    ({ rows, told }) => {
      if (!rows.some((row) => isFresh(entries[row]))) return [];
      const listings = rows.map((row) =>
        listingOf(entries[row], row, isFresh(entries[row]), rows.length > 1),
      );
      // A reader who gives a date is taken to know all that came before it.
      const continuing =
        told.length > 0 || (since.time !== undefined && listings.some(({ fresh }) => !fresh));
      const id = told.at(-1)?.id ?? idOf(rows.map((row) => entries[row]));
      const known = told.flatMap(({ title, text }) => [title, text]).join("\n\n");
      return [{ id, listings, continuing, told: known }];
    },
  );

  const readParagraphs = new Set(memory.told.flatMap(({ read }) => tokensIn(read)));
  /** By story: the texts that were summarized. */
  const read = new Map<string, string[]>();

  async function load(readings: Reading[]): Promise<Map<number, Text>> {
    const pages = await fetchPages(readings, entries, readPage);
    const textOf = ({ row }: Listing) => pages.get(row) ?? entries[row].text;
    const texts = new Map<number, Text>();
    for (const { coverage, quoted, background } of readings) {
      read.set(coverage.id, quoted.map(textOf));
      for (const listing of [...quoted, ...background]) {
        const text = textOf(listing);
        const paragraphs = coverage.continuing ? paragraphsOf(text) : [];
        const known = paragraphs.filter((paragraph) => readParagraphs.has(hashToken(paragraph)));
        texts.set(listing.row, { text, known: known.join("\n\n") || null });
      }
    }
    return texts;
  }

  const cursorAfter: Desk["cursorAfter"] = (shown) => {
    const tokens = new Map(listed.map(({ feed }): [string, string[]] => [feed, []]));
    for (const entry of listed) tokens.get(entry.feed)?.push(tokenOf(entry));
    return cursorOf({
      seen: rememberSeen(memory, tokens),
      told: rememberTold(memory, shown, read),
    });
  };

  const storiesAbout = async (topic: string) => storiesOnTopic(topic, stories, entries, models);
  return { stories, storiesAbout, load, cursorAfter, depth: DEPTH };
}

/** The stories of which some article is about the topic. */
function storiesOnTopic(
  topic: string,
  stories: Coverage[],
  entries: Entry[],
  models: Map<string, Model | undefined>,
) {
  const candidates = stories.flatMap(({ listings }) => listings.map(({ row }) => entries[row]));
  const matches = new Set(
    [...models].flatMap(([language, model]) => {
      const own = candidates.filter((entry) => entry.language === language);
      const openings = own.map(({ title, text }) => ({
        title,
        text: opening(text, JUDGED.opening),
      }));
      const verdicts = judgeArticles(topic, openings, language, model);
      return own.filter((_, index) => verdicts[index].isAbout);
    }),
  );
  return stories.filter(({ listings }) => listings.some(({ row }) => matches.has(entries[row])));
}

const tokenOf = ({ title, text }: Entry) => hashToken(`${title}\n${text}`);

/** An article that two feeds list counts once, with the fuller text. */
function withoutRelistings(entries: Entry[]): Entry[] {
  const fullest = new Map<string | Entry, Entry>();
  for (const entry of entries) {
    const key = entry.url ? `${entry.url} ${entry.title}` : entry;
    if (entry.text.length > (fullest.get(key)?.text.length ?? 0)) fullest.set(key, entry);
  }
  return [...fullest.values()];
}

function listingOf(entry: Entry, row: number, fresh: boolean, hasCompany: boolean): Listing {
  const { text, language, teaser, ...about } = entry;
  const wording = hasCompany
    ? [leadKeyOf(text), signatureOf(termsOf(text.slice(0, SIGNED_CHARACTERS)))]
    : [];
  return { ...about, row, wording, bare: text === entry.title, fresh };
}

/** Named after its first article. */
function idOf(entries: Entry[]): string {
  const { url, title, text } = entries.reduce((a, b) => ((b.time ?? 0) < (a.time ?? 0) ? b : a));
  return hashToken(`${url} ${title}`) + hashToken(text);
}

/** The best articles by row, a teaser giving way to its page. Each story's first is asked for before any story's second. */
async function fetchPages(
  readings: Reading[],
  entries: Entry[],
  readPage: DigestSources["readPage"],
) {
  const wanted = readings
    .flatMap(({ quoted }) =>
      quoted.slice(0, PAGES_A_STORY).map(({ row }, place) => ({ row, place })),
    )
    .sort((a, b) => a.place - b.place);
  const pages = new Map<number, string>();
  const loads = wanted.map(async ({ row }) => {
    const { teaser, url, text } = entries[row];
    const page = teaser && url ? await readPage?.(url) : undefined;
    pages.set(row, fullerText(text, page));
  });
  await Promise.all(loads);
  return pages;
}
