// The build puts this in the place of core/text/word-lists.ts, so that a visitor who gives English
// does not download the lists of every other language.
import type * as WordLists from "../../core/text/word-lists.ts";

const NOT_LOADED = new Error("the word lists are not loaded");

let lists: typeof WordLists | undefined;

export const stopListOf = (code: string) => loaded().stopListOf(code);
export const simplify = (character: string) => loaded().simplify(character);

function loaded(): typeof WordLists {
  if (!lists) throw NOT_LOADED;
  return lists;
}

/** Only reading a text tells whether it needs the lists. If so, `work` is done again with them. */
export async function withWordLists<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error !== NOT_LOADED) throw error;
    lists = await import("../../core/text/word-lists.ts");
    return work();
  }
}
