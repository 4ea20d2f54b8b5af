import { kindByEnding } from "../../../core/edit/cutter/lexicon.ts";
import type { Node, Tree } from "./treebank.ts";

const KIND_OF_PENN_TAG: Record<string, string> = {
  CC: "conjunction",
  CD: "number",
  DT: "determiner",
  EX: "pronoun",
  IN: "preposition",
  JJ: "adjective",
  JJR: "adjective",
  JJS: "adjective",
  NN: "noun",
  NNS: "plural",
  PRP: "pronoun",
  PRP$: "possessive",
  RB: "adverb",
  RBR: "adverb",
  RBS: "adverb",
  RP: "particle",
  VB: "verb",
  VBD: "past",
  VBG: "gerund",
  VBN: "past",
  VBP: "verb",
  VBZ: "verbs",
  WDT: "relative",
  WP: "relative",
  WP$: "relative",
  WRB: "relative",
};
/** Common in news, and missing or mistaken in small treebanks. */
const NEWS_PRETERITES =
  "dug fled forbade froze overcame oversaw overthrew overtook sank shook shrank slid sprang stole strode swept swore swung tore undercut underwent upheld withdrew withheld";
/** A word that is seen less often than this is not worth its bytes. */
const FEWEST_USES = 4;
/** A word that is a noun and a verb at least this often each is listed as either. */
const LEAST_SHARE = 0.15;

function kindOfNode({ form, universal, penn, isTensed }: Node): string | undefined {
  if (form === "to" || form === "that") return form;
  if (universal === "AUX") return isTensed ? "auxiliary" : "be";
  if (universal === "SCONJ")
    return /^(?:after|as|before|since|until)$/.test(form) ? "preposition" : "subordinator";
  if (penn === "VBD" && !form.endsWith("ed")) return "preterite";
  return KIND_OF_PENN_TAG[penn];
}

/** By part of speech, the common words whose endings do not give it away, separated by spaces. */
export function listKinds(trees: Tree[]): Record<string, string> {
  const uses = new Map<string, string[]>();
  for (const node of trees.flatMap(({ nodes }) => nodes)) {
    const kind = /^[a-z]+$/.test(node.form) && kindOfNode(node);
    if (!kind) continue;
    if (!uses.has(node.form)) uses.set(node.form, []);
    uses.get(node.form)?.push(kind);
  }
  for (const word of NEWS_PRETERITES.split(" ")) uses.set(word, ["preterite"]);
  const lists: Record<string, string> = {};
  for (const [word, kinds] of [...uses].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const kind = usualKind(kinds);
    // Nothing but a list can tell "shook" from a noun.
    if ((kinds.length < FEWEST_USES && kind !== "preterite") || kind === kindByEnding(word))
      continue;
    lists[kind] = lists[kind] ? `${lists[kind]} ${word}` : word;
  }
  return lists;
}

function usualKind(kinds: string[]): string {
  const share = (wanted: string) => kinds.filter((kind) => kind === wanted).length / kinds.length;
  if (Math.min(share("noun"), share("verb")) >= LEAST_SHARE) return "either";
  if (Math.min(share("plural"), share("verbs")) >= LEAST_SHARE) return "eithers";
  if (Math.min(share("preterite"), share("past")) >= LEAST_SHARE / 2) return "past";
  return [...new Set(kinds)].reduce((best, kind) => (share(kind) > share(best) ? kind : best));
}
