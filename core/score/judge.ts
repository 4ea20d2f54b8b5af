import { exactSigmoid } from "../model/sigmoid.ts";
import type { Sentence } from "../text/analysis.ts";
import type { Evidence } from "./evidence.ts";
import { estimateImportance, type Importance } from "./importance.ts";
import { type Impressions, impressions } from "./impression/index.ts";

/** What the fitted scorers make of a request. Each runs at most once, and only if a stage asks. */
export class Judge {
  private readonly evidence: Evidence;
  private estimate: Importance | undefined;
  private impressed: Impressions | undefined;

  constructor(evidence: Evidence) {
    this.evidence = evidence;
  }

  get importance(): Importance {
    this.estimate ??= estimateImportance(this.evidence);
    return this.estimate;
  }

  get impressions(): Impressions {
    this.impressed ??= impressions(this.evidence);
    return this.impressed;
  }

  chanceOfNews(sentence: Sentence): number {
    return exactSigmoid(this.impressions.opening(sentence, this.importance));
  }

  chanceOfDebris(sentence: Sentence): number {
    return exactSigmoid(this.impressions.debris(sentence));
  }
}
