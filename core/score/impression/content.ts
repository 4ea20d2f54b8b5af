import { voiceOf } from "../../clean/voice.ts";
import type { Sentence } from "../../text/analysis.ts";
import { MARK } from "../../text/tokens.ts";
import { TRAIT, type TraitName } from "../../text/traits.ts";
import type { Evidence } from "../evidence.ts";
import { headlineShare } from "../headline.ts";
import type { Note } from "./note.ts";

const TELLING_NAMES: TraitName[] = [
  "weekday",
  "calendar",
  "reporting",
  "number",
  "deaths",
  "forecast",
  "backward",
  "speaker",
  "personal",
  "demonstrative",
  "hedge",
  "name",
];
const TELLING = TELLING_NAMES.map((name) => ({ name, trait: TRAIT[name] }));
const PLACES = ["first", "second", "third", "fourth"];
/** By steps of this many words. */
const LENGTHS = ["0", "6", "12", "18", "24", "30", "36", "42", "48"];
const LENGTH_STEP = 6;

/** What a sentence of any language holds, and how that stands to its headline. */
export function noteContent(evidence: Evidence, sentence: Sentence, group: string, note: Note) {
  note(group, "headline", headlineShare(evidence, sentence));
  note(group, "titled", Number(Boolean(evidence.documents[sentence.document].title)));
  note("sign", "repeats", Math.log1p(repeatsIn(evidence, sentence)));
  note("place", PLACES[evidence.positions[sentence.index]] ?? "further");
  note("length", LENGTHS[Math.floor(sentence.words / LENGTH_STEP)] ?? "longer");
}

/** The kinds of word that it has outside quotations. Few languages have lists of them all. */
export function noteTraits(evidence: Evidence, sentence: Sentence, group: string, note: Note) {
  const { tokens } = evidence;
  const { firstToken, endToken } = sentence;
  const { quotedShare, narration } = voiceOf(evidence, sentence);
  let capitals = 0;
  for (let token = firstToken; token < endToken; token++)
    capitals += tokens.marks[token] & MARK.capital;
  for (const { name, trait } of TELLING) if (narration & trait) note(group, name);
  note(group, "quoted", quotedShare);
  note(group, "capitals", capitals / (endToken - firstToken));
}

/** A headline that was run into its lead has many of the same words. */
function repeatsIn({ bags }: Evidence, { firstEntry, endEntry }: Sentence): number {
  let repeats = 0;
  for (let entry = firstEntry; entry < endEntry; entry++) repeats += bags.counts[entry] - 1;
  return repeats;
}
