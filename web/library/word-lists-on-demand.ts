// The build puts this in the place of core/text/word-lists.ts, so that a visitor who gives English
// does not download the lists of every other language.
import { onDemand } from "./on-demand.ts";

const lists = onDemand(() => import("../../core/text/word-lists.ts"));

export const stopListOf = (code: string) => lists().stopListOf(code);
export const simplify = (character: string) => lists().simplify(character);
