import { type Analysis, type Sentence, textOf } from "../text/analysis.ts";
import { daysApart } from "./chronology.ts";
import { sideOf } from "./difference.ts";
import { TfIdf } from "./tf-idf.ts";

// What happened can be undone too: a conviction is quashed, a death denied, a suspect cleared. No
// words mark all such turns, but a report that has one mostly opens with it. So an old lead is
// followed by the latest opening on its subject, unless that is known for a mere reaction. So is a
// sentence further down in that report which recalls the old lead.

/** TF-IDF cosines of two sentences. It takes more where a query leaves the later report out of the story. */
const SAME_SUBJECT = { inStory: 0.15, offTopic: 0.3 };
/** Below this chance that it tells its report's news, a lead may be a scene or a quotation. */
const PLAIN_NEWS = 0.25;
/** In sentences: where a report that opens with a scene comes to its subject. */
const OPENING = 3;

export type Weighted = Analysis & { idf: Float32Array; story: Sentence[] };

interface FollowUp {
  sentence: Sentence;
  /** Its cosine, and 1 more for a lead that plainly tells news. */
  closeness: number;
}

/** Finds what follows up a sentence, among `reports` that are in the order of time. */
export class FollowUps {
  private readonly analysis: Weighted;
  private readonly reports: Sentence[][];
  private readonly isPlain: (lead: Sentence) => boolean;
  private readonly space: TfIdf;
  private readonly inStory: Set<number>;
  /** By each lead that has one. */
  private readonly followUps = new Map<Sentence, Sentence>();

  constructor(analysis: Weighted, reports: Sentence[][], chanceOfNews: (lead: Sentence) => number) {
    this.analysis = analysis;
    this.reports = reports;
    this.isPlain = (lead) => chanceOfNews(lead) > PLAIN_NEWS;
    this.space = new TfIdf(analysis, analysis.idf);
    this.inStory = new Set(analysis.story.map(({ document }) => document));
    for (const [lead] of reports) {
      const followUp = this.latestOn(lead);
      if (followUp) this.followUps.set(lead, followUp);
    }
  }

  of(sentence: Sentence): Sentence | undefined {
    return this.followUps.get(sentence) ?? this.openingAbove(sentence);
  }

  /** "The utility told customers to boil their water" is old news under "The water was safe all along". */
  private openingAbove(sentence: Sentence): Sentence | undefined {
    for (const [old, opening] of this.followUps) {
      if (opening.document !== sentence.document || opening.index >= sentence.index) continue;
      const recalls = this.space.cosine(old, sentence) > SAME_SUBJECT.inStory;
      if (recalls && this.isPlain(old) && this.isPlain(opening)) return opening;
    }
    return undefined;
  }

  /** Of the latest date's openings on a lead's subject, the one that is closest to it. */
  private latestOn(earlier: Sentence): Sentence | undefined {
    const { analysis } = this;
    let best: FollowUp | undefined;
    for (const report of this.reports.toReversed()) {
      const [lead] = report;
      if (!(daysApart(analysis, earlier, lead) > 0)) continue;
      if (best && daysApart(analysis, lead, best.sentence) > 0) break;
      const found = this.openingOn(earlier, report);
      // Of copies, the first is the one that a summary would have anyway.
      if (found && found.closeness >= (best?.closeness ?? 0)) best = found;
    }
    return best?.sentence;
  }

  private openingOn(earlier: Sentence, report: Sentence[]): FollowUp | undefined {
    const { analysis } = this;
    const [lead] = report;
    const least = SAME_SUBJECT[this.inStory.has(lead.document) ? "inStory" : "offTopic"];
    const cosines = report.slice(0, OPENING).map((line) => this.space.cosine(earlier, line));
    const highest = Math.max(...cosines);
    if (highest <= least || isReaction(analysis, lead)) return undefined;
    const isPlain = this.isPlain(lead);
    const place = isPlain ? 0 : cosines.indexOf(highest);
    if (cosines[place] <= least || differInNames(analysis, earlier, report[place]))
      return undefined;
    // Further down, one term in common is only a mention.
    if (place > 0 && sideOf(analysis, report[place], earlier).shared.length <= 1) return undefined;
    return { sentence: report[place], closeness: cosines[place] + Number(isPlain) };
  }
}

export function isReaction({ language }: Analysis, lead: Sentence): boolean {
  return language.rules.reaction?.test(textOf(lead)) ?? false;
}

/** The same is said of Apple and of Tesla. */
function differInNames(analysis: Analysis, one: Sentence, other: Sentence): boolean {
  return sideOf(analysis, one, other).isOnlyNames && sideOf(analysis, other, one).isOnlyNames;
}
