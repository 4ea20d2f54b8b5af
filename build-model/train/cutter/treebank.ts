import type { Range } from "../../../core/text/paragraphs.ts";
import { fileError, listFiles, readText } from "../../../node/files.ts";

/** A word of a dependency tree, with its place in the sentence's text. */
export interface Node extends Range {
  form: string;
  /** Its Universal Dependencies and Penn Treebank tags. */
  universal: string;
  penn: string;
  isTensed: boolean;
  /** The index of its head, or -1 for the root. */
  head: number;
  relation: string;
}

export interface Tree {
  text: string;
  nodes: Node[];
  /** Its document's number in the file. */
  document: number;
}

/** The trees of a folder's CoNLL-U files, which may be gzipped. */
export async function readTreebanks(folder: string): Promise<Tree[]> {
  const files = (await listFiles(folder)).filter((file) => /\.conllu(\.gz)?$/.test(file));
  if (files.length === 0) throw fileError(folder, new Error("holds no .conllu file"));
  const texts = await Promise.all(files.map((file) => readText(file, "utf-8")));
  return texts.flatMap(parseTreebank);
}

/** Reads CoNLL-U. A sentence whose words cannot be found in its text is left out. */
function parseTreebank(conllu: string): Tree[] {
  let document = 0;
  return conllu.split(/\r?\n\r?\n/).flatMap((block) => {
    if (/^# newdoc/m.test(block)) document++;
    const text = /^# text = (.+)$/m.exec(block)?.[1] ?? "";
    let end = 0;
    const nodes = (block.match(/^\d+\t.*/gm) ?? []).map((line): Node => {
      const [, form, , universal, penn, features, head, relation] = line.split("\t");
      const start = text.indexOf(form, end);
      end = start + form.length;
      const isTensed = features.includes("VerbForm=Fin") && !features.includes("Mood=Imp");
      return { start, end, form, universal, penn, isTensed, head: Number(head) - 1, relation };
    });
    return nodes.length > 0 && nodes.every(({ start }) => start >= 0)
      ? [{ text, nodes, document }]
      : [];
  });
}

/** Relations whose dependent its head cannot do without. */
const NEEDED =
  /^(?:[nc]subj|i?obj|[cx]comp|aux|cop|expl|fixed|flat|compound|goeswith|case|mark|det|nummod)/;

/** Whether the words before `offset` are a whole tree, from which nothing needed hangs past it. */
export function isCompleteAt({ nodes }: Tree, offset: number): boolean {
  return nodes.every((node, index) => {
    if (node.universal === "PUNCT") return true;
    const isKept = node.start < offset;
    if (node.head < 0) return isKept;
    const isHeadKept = nodes[node.head].start < offset;
    return isKept ? isHeadKept : !isHeadKept || !isNeeded(nodes, index);
  });
}

function isNeeded(nodes: Node[], index: number): boolean {
  const { relation, head, universal } = nodes[index];
  // Part of a list is no list: "France, Spain."
  if (relation === "conj")
    return universal !== "VERB" && nodes[head].universal !== "VERB" && nodes[head].head >= 0;
  if (relation === "nmod") return nodes.some((node) => node.head === index && node.form === "of");
  return NEEDED.test(relation);
}

/** Whether it is a statement as news has them: some length, a subject, a capital and a full stop. */
export function isStatement({ text, nodes }: Tree): boolean {
  const root = nodes.findIndex(({ head }) => head < 0);
  const hasSubject = nodes.some(
    ({ head, relation }) => head === root && /subj|expl/.test(relation),
  );
  return hasSubject && nodes.length >= 10 && /^\W?[A-Z].*\.\W?$/.test(text);
}
