/** 32-bit FNV-1a over UTF-16 units. Cursors and Atom ids hold its values, so it must not change. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value >>> 0;
}

export const TOKEN_LENGTH = 7;

/** The hash as letters and digits. */
export function hashToken(text: string): string {
  return hash(text).toString(36).padStart(TOKEN_LENGTH, "0");
}

/** The tokens that a cursor holds end to end. */
export function tokensIn(tokens = ""): string[] {
  return tokens.match(new RegExp(`.{${TOKEN_LENGTH}}`, "g")) ?? [];
}

/** What `documents[].id` and Atom entries call an article. */
export function articleId(feed: string, key: string): string {
  return hashToken(feed) + hashToken(key);
}
