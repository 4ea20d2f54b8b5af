// The cutter against trees that it was not trained on: npm run bench -- cutter DATA
import { join } from "node:path";
import { parse, trainCutter } from "../build-model/train/cutter/train-cutter.ts";
import { isCompleteAt, isStatement, readTreebanks } from "../build-model/train/cutter/treebank.ts";
import { isBoundary } from "../core/edit/boundaries.ts";
import { cutOdds, mayEndBefore } from "../core/edit/cutter/cuts.ts";
import { lexiconOf } from "../core/edit/cutter/lexicon.ts";
import { weighing } from "../core/edit/cutter/weigh.ts";
import { SAFE_CHANCE } from "../core/edit/endings.ts";
import { exactSigmoid } from "../core/model/sigmoid.ts";

/** One document in this many is held out. */
const FOLDS = 5;

interface Gap {
  isComplete: boolean;
  isBoundary: boolean;
  chance: number;
}

async function heldOutGaps(data: string): Promise<Gap[]> {
  const trees = await readTreebanks(join(data, "treebanks"));
  const cutter = trainCutter(trees.filter(({ document }) => document % FOLDS !== 0));
  const lexicon = lexiconOf(cutter.kinds);
  const weighVerb = weighing(cutter.verb);
  const weigh = weighing(cutter.cut);
  const heldOut = trees.filter((tree) => tree.document % FOLDS === 0 && isStatement(tree));
  return heldOut.flatMap((tree) => {
    const { words, main } = parse(tree, lexicon, weighVerb);
    return words.slice(1).map((word, before) => ({
      isComplete: isCompleteAt(tree, word.start),
      isBoundary: main <= before && isBoundary(words, before + 1, main),
      chance: mayEndBefore(word) ? exactSigmoid(cutOdds(words, before + 1, main, weigh)) : 0,
    }));
  });
}

function rowOf(name: string, gaps: Gap[]): string {
  const cuts = gaps.filter(({ chance }) => chance >= SAFE_CHANCE);
  const right = cuts.filter(({ isComplete }) => isComplete).length;
  const complete = gaps.filter(({ isComplete }) => isComplete).length;
  return `| ${name} | ${gaps.length} | ${(right / cuts.length).toFixed(3)} | ${(right / complete).toFixed(3)} |`;
}

if (process.argv[2]) {
  const gaps = await heldOutGaps(process.argv[2]);
  const boundaries = gaps.filter((gap) => gap.isBoundary);
  console.log("| Gaps between words | Number | Precision | Recall |\n|---|--:|--:|--:|");
  console.log(rowOf("All", gaps));
  console.log(rowOf("Those at which a sentence may be closed", boundaries));
} else console.log("Skipped: this benchmark needs a data folder that holds treebanks/.");
