import type { Form } from "./edit/index.ts";
import { rounded } from "./explain.ts";
import type { Job } from "./request/job.ts";
import { pointsOf } from "./request/points.ts";
import type { SummarySentence } from "./request/result.ts";
import type { Draft } from "./select/draft.ts";
import { type Sentence, textOf } from "./text/analysis.ts";
import { joinSentences, tidy } from "./text/tidy.ts";

/** A sentence, after the labels that are set right before it. */
interface Line {
  forms: Form[];
  /** Whether it has a lead-in in common with the line before, or one of the two is the other's. */
  continues: boolean;
}

/** A draft's sentences as a result lists them. */
export function listSentences(
  draft: Draft,
  scores: Float32Array,
  order: Job["order"],
): SummarySentence[] {
  const lines = linesOf(draft);
  const chosen = new Set(draft.passages.flatMap(({ pieces }) => pieces.map((one) => one.sentence)));
  const sentences = [...chosen]
    .filter((sentence) => lines.has(sentence))
    .map((sentence, place): SummarySentence => {
      const { document, start, end, index } = sentence;
      const { forms = [], continues } = lines.get(sentence) ?? {};
      const text = textOf(sentence);
      const edited = editedOf(text, forms);
      const standing = { score: rounded(scores[index]), rank: place + 1 };
      const extras = { ...(edited && { edited }), ...(continues && { continues }) };
      return { text, document, start, end, ...standing, ...extras };
    });
  if (draft.room < 0) sentences[0].overBudget = true;
  sentences.sort(draft.compare);
  return order === "rank" ? bestFirst(sentences) : sentences;
}

function bestFirst(sentences: SummarySentence[]): SummarySentence[] {
  const rankOf = (point: SummarySentence[]) =>
    point.reduce((best, { rank }) => Math.min(best, rank), Infinity);
  return pointsOf(sentences)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .flat();
}

/** By each sentence but a label. */
function linesOf(draft: Draft): Map<Sentence, Line> {
  const lines = new Map<Sentence, Line>();
  let forms: Form[] = [];
  let previousHead: Sentence | undefined;
  for (const [sentence, form] of [...draft.forms].sort(([a], [b]) => draft.compare(a, b))) {
    forms.push(form);
    if (draft.budget.isLabel(sentence)) continue;
    const head = headOf(sentence, draft);
    lines.set(sentence, { forms, continues: head === previousHead });
    [forms, previousHead] = [[], head];
  }
  return lines;
}

/** The topmost line that the sentence stands under in the draft, or else itself. */
function headOf(sentence: Sentence, draft: Draft): Sentence {
  let head = sentence;
  for (let line = sentence.leadIn; line; line = line.leadIn) if (draft.has(line)) head = line;
  return head;
}

function editedOf(text: string, forms: Form[]): SummarySentence["edited"] {
  const isVerbatim = forms.length === 1 && (!forms[0].cuts || forms[0].text === tidy(text));
  if (isVerbatim) return undefined;
  return {
    text: joinSentences(forms.map((form) => form.text)),
    ranges: forms.flatMap(({ ranges }) => ranges),
  };
}
