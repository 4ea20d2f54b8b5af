/** The most that one request may hold. Characters are UTF-16 units. */
export const LIMITS = {
  /** An HTTP body, a fetched page or the markup of all documents together. */
  bodyBytes: 8_000_000,
  /** In `documents` and `alreadyRead` together. */
  documents: 500,
  /** Of text, after markup is removed, in `documents` and `alreadyRead` together. */
  characters: 2_000_000,
  /** These two keep the strangest text within a Worker's memory. Real text stays far below them. */
  sentences: 200_000,
  differentWords: 400_000,
  /** Of `query`, `narrative` and each `title`, `id` or `url`. */
  fieldCharacters: 4000,
  /** HTML elements open at once. */
  nesting: 512,
} as const;
