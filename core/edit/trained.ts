// The cutter's weights.
import breakWeights from "./cutter/break-weights.json" with { type: "json" };
import { type Lexicon, lexiconOf } from "./cutter/lexicon.ts";
import mainWeights from "./cutter/main-weights.json" with { type: "json" };
import narrowingWeights from "./cutter/narrowing-weights.json" with { type: "json" };
import verdictWeights from "./cutter/verdict-weights.json" with { type: "json" };
import { type Weigh, weighing } from "./cutter/weigh.ts";
import weights from "./cutter/weights.json" with { type: "json" };

type Scorer = "verb" | "main" | "cut" | "break" | "verdict" | "narrowing";
let cutter: ({ lexicon: Lexicon } & Record<Scorer, Weigh>) | undefined;

export function trained() {
  cutter ??= {
    lexicon: lexiconOf(weights.kinds),
    verb: weighing(weights.verb),
    main: weighing(mainWeights),
    cut: weighing(weights.cut),
    break: weighing(breakWeights),
    verdict: weighing(verdictWeights),
    narrowing: weighing(narrowingWeights),
  };
  return cutter;
}
