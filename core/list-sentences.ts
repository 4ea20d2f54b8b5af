import type { Form } from "./edit/index.ts";
import { rounded } from "./explain.ts";
import type { SummarySentence } from "./request/result.ts";
import type { Draft } from "./select/draft.ts";
import { type Sentence, textOf } from "./text/analysis.ts";
import { joinSentences, tidy } from "./text/tidy.ts";

/** A draft's sentences as a result lists them, best first. */
export function listSentences(draft: Draft, scores: Float32Array): SummarySentence[] {
  const forms = formsWithLabels(draft);
  const chosen = new Set(draft.passages.flatMap(({ pieces }) => pieces.map((one) => one.sentence)));
  const sentences = [...chosen]
    .filter((sentence) => forms.has(sentence))
    .map((sentence, place): SummarySentence => {
      const { document, start, end, index } = sentence;
      const text = textOf(sentence);
      const edited = editedOf(text, forms.get(sentence) ?? []);
      const score = rounded(scores[index]);
      return { text, document, start, end, score, rank: place + 1, ...(edited && { edited }) };
    });
  if (draft.room < 0) sentences[0].overBudget = true;
  return sentences;
}

/** By each sentence but a label: the forms of the labels right before it, and its own. */
function formsWithLabels(draft: Draft): Map<Sentence, Form[]> {
  const forms = new Map<Sentence, Form[]>();
  let line: Form[] = [];
  for (const [sentence, form] of [...draft.forms].sort(([a], [b]) => draft.compare(a, b))) {
    line.push(form);
    if (draft.budget.isLabel(sentence)) continue;
    forms.set(sentence, line);
    line = [];
  }
  return forms;
}

function editedOf(text: string, forms: Form[]): SummarySentence["edited"] {
  const isVerbatim = forms.length === 1 && (!forms[0].cuts || forms[0].text === tidy(text));
  if (isVerbatim) return undefined;
  return {
    text: joinSentences(forms.map((form) => form.text)),
    ranges: forms.flatMap(({ ranges }) => ranges),
  };
}
