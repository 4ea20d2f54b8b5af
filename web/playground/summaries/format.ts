/** How each format shows itself, first match first. A stray tag in prose does not make it HTML. */
const SIGNS = {
  url: /^\s*https?:\/\/\S+\s*$/i,
  html: /^\s*<(!|\?xml|[a-z][a-z1-6]*[\s>])|<\/(p|div)>/i,
  markdown: /^(---\n\w|\+\+\+\n|#{1,6} \S|```)|\]\([^\s()]+\)|\*\*[^\s*][^*\n]*\*\*/m,
};

export type Format = keyof typeof SIGNS | "text";

export const FORMAT_NOTES: Record<Format, string> = {
  url: "A page to fetch",
  html: "Read as HTML",
  markdown: "Read as Markdown",
  text: "",
};

/** The request field that takes what was pasted. */
export function formatOf(content: string): Format {
  const formats = Object.keys(SIGNS) as (keyof typeof SIGNS)[];
  return formats.find((format) => SIGNS[format].test(content)) ?? "text";
}
