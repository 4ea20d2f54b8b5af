import { markClauses, verbOdds } from "../../../core/edit/cutter/clauses.ts";
import { cutOdds, mayEndBefore } from "../../../core/edit/cutter/cuts.ts";
import { type Lexicon, lexiconOf, lookUp } from "../../../core/edit/cutter/lexicon.ts";
import { findClauses } from "../../../core/edit/cutter/main-verb.ts";
import mainWeights from "../../../core/edit/cutter/main-weights.json" with { type: "json" };
import { type Weigh, type Weights, weighing } from "../../../core/edit/cutter/weigh.ts";
import { type Word, wordsOf } from "../../../core/edit/words.ts";
import { parseRequest, prepare } from "../../../core/read/prepare.ts";
import { analyze } from "../../../core/text/analysis.ts";
import { type Example, fitSparse } from "./fit-sparse.ts";
import { isCompleteAt, isStatement, type Tree } from "./treebank.ts";
import { listKinds } from "./word-kinds.ts";

/** The content of core/edit/cutter/weights.json. */
export interface Cutter {
  kinds: Record<string, string>;
  verb: Weights;
  cut: Weights;
}

/** Chosen to keep the file small: halving it doubles the weights for little gain. */
const PENALTY = 6;
const weighMain = weighing(mainWeights);

/** Learns the parts of speech, then which words are verbs, and then where a sentence may end. */
export function trainCutter(trees: Tree[]): Cutter {
  const kinds = listKinds(trees);
  const lexicon = lexiconOf(kinds);
  const statements = trees.filter(isStatement);
  const verb = fitSparse(
    statements.flatMap((tree) => verbExamples(tree, lexicon)),
    PENALTY,
  );
  const weighVerb = weighing(verb);
  const cuts = statements.flatMap((tree) => cutExamples(tree, lexicon, weighVerb));
  return { kinds, verb, cut: fitSparse(cuts, PENALTY) };
}

function wordsOfTree({ text }: Tree, lexicon: Lexicon): Word[] {
  const analysis = analyze(prepare(parseRequest({ text, language: "en", unit: "paragraph" })));
  const words = analysis.sentences.length === 1 ? wordsOf(analysis, analysis.sentences[0]) : [];
  lookUp(words, lexicon);
  return words;
}

/** A tree's words and the place of their main verb, as serving would find them, mistakes included. */
export function parse(tree: Tree, lexicon: Lexicon, weigh: Weigh): { words: Word[]; main: number } {
  const words = wordsOfTree(tree, lexicon);
  return { words, main: findClauses(words, weigh, weighMain) };
}

function verbExamples(tree: Tree, lexicon: Lexicon): Example[] {
  const words = wordsOfTree(tree, lexicon);
  const examples: Example[] = [];
  markClauses(words, (index, hasMain) => {
    const { start, end } = words[index];
    const label = tree.nodes.some(
      (node) => node.isTensed && node.start >= start && node.end <= end,
    );
    examples.push({ label, score: (weigh) => verbOdds(words, index, hasMain, weigh) });
    return label;
  });
  return examples;
}

function cutExamples(tree: Tree, lexicon: Lexicon, weighVerb: Weigh): Example[] {
  const { words, main } = parse(tree, lexicon, weighVerb);
  return words.flatMap((word, gap) => {
    if (gap === 0 || !mayEndBefore(word)) return [];
    return {
      label: isCompleteAt(tree, word.start),
      score: (weigh) => cutOdds(words, gap, main, weigh),
    };
  });
}
