import { decodeHTMLStrict } from "entities/decode";
import { GistwireError } from "../request/errors.ts";
import { splitSentences } from "../text/sentences.ts";
import { readDocument } from "./document.ts";
import type { FeedItem } from "./feed.ts";

/** Fewer letters than this are a teaser, whichever field holds them. */
const SHORTEST_ARTICLE = 500;
/** A summary field holds a whole article in many feeds, but then it is seldom shorter than this. */
const SHORTEST_ARTICLE_AS_SUMMARY = 1000;
/** How publishers end a teaser: an ellipsis, or a short line that invites a click. */
const CUT_SHORT = /(\.\.\.|…)[\])]?$/;
const INVITATION = "(Continue [Rr]eading|Read ([Mm]ore|on|the (full|rest))|To read this)\\b";
const INVITING_LINE = new RegExp(`\\s${INVITATION}.{0,60}$`);
const INVITING_LINK = new RegExp(`>${INVITATION}[^<]{0,60}</a>(\\s|</\\w+>){0,20}$`);
const WORDPRESS_FOOTER = /\sThe post .{1,300} (appeared first|first appeared) on .{1,100}$/;
/** Lines such as "Comments: 12", "Subscribe: https://…" or "submitted by /u/name [link]". */
const POINTER_LINE =
  /^(?:[^.!?。\n]{0,80}(?:(?:https?:\/\/|www\.)\S*[^\s.]|\[\p{L}+\]| \/u\/\S+)|[^\d:.\n]{1,20}: ?\d+|[#@]\S+(?: [#@]\S+)*)[ \t]*$/gmu;
/** What is left of a tag or an entity when HTML was escaped once too often. */
const ESCAPED_MARKUP = /&lt;(?:\/[a-z]\w*&gt;|(?:p|br|img)\b)|&amp;#?\w+;/i;
const CLOSING_TAG = /<\/(?:p|a|div)>/i;

/** An item's plain text, which is its headline if it has no other, and whether its page has more. */
export function readItem({ body, title, url, summaryOnly }: FeedItem) {
  const { value = "", isHtml } = body;
  const whole = isHtml || CLOSING_TAG.test(value) ? textOfMarkup(value) : value;
  const given = whole.replace(POINTER_LINE, "").trimEnd().replace(WORDPRESS_FOOTER, "").trim();
  const text = given.replace(INVITING_LINE, "").trimEnd();
  const isShort =
    lengthInLetters(text) < (summaryOnly ? SHORTEST_ARTICLE_AS_SUMMARY : SHORTEST_ARTICLE);
  const isCut = CUT_SHORT.test(text);
  const invites = text !== given || INVITING_LINK.test(value);
  // What an ellipsis cut short is no sentence, and must not be quoted as one.
  const end =
    isCut && (isShort || summaryOnly) ? splitSentences(text, "en").at(-2)?.end : undefined;
  return {
    text: text.slice(0, end) || (title ?? ""),
    teaser: url !== null && (isShort || isCut || invites),
  };
}

/** A Chinese character says about as much as three letters. */
function lengthInLetters(text: string): number {
  return text.length + 2 * (text.match(/\p{Script=Han}/gu)?.length ?? 0);
}

function textOfMarkup(written: string): string {
  const isEscaped = !written.includes("<") && ESCAPED_MARKUP.test(written);
  const markup = isEscaped ? decodeHTMLStrict(written) : written;
  // RSS descriptions are HTML by convention, yet many are plain text with blank lines.
  const html = /<(p|br|div)\b/i.test(markup) ? markup : markup.replace(/\n\s*\n/g, "<p>");
  try {
    return readDocument({ html }).text;
  } catch (error) {
    // A lone picture or broken markup in one item must not cost the rest of the feed.
    if (error instanceof GistwireError) return "";
    throw error;
  }
}
