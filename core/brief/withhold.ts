import type { Summary } from "../request/result.ts";
import { proseOf } from "./prose.ts";

/** A sentence of ordinary length may be quoted even from an item that has little else. */
const ONE_QUOTATION_CHARACTERS = 400;

/** A summary for callers without a key: no texts, and its best sentences up to half of each text. */
export function withoutFullText(summary: Summary, texts: { text: string }[]): Summary {
  const quoted = texts.map(() => 0);
  const bestFirst = summary.sentences
    .toSorted((a, b) => a.rank - b.rank)
    .filter(({ document, text }) => {
      const isOneQuotation = quoted[document] === 0 && text.length <= ONE_QUOTATION_CHARACTERS;
      const fits = quoted[document] + text.length <= texts[document].text.length / 2;
      if (isOneQuotation || fits) quoted[document] += text.length;
      return isOneQuotation || fits;
    });
  const sentences = summary.sentences
    .map((sentence) => ({ ...sentence, rank: bestFirst.indexOf(sentence) + 1 }))
    .filter(({ rank }) => rank > 0);
  const documents = summary.documents.map(({ id, title, date, url }) => ({ id, title, date, url }));
  const { status, keywords, language, method, model } = summary;
  const about = { keywords, language, method, model };
  return { status, summary: proseOf(sentences), sentences, documents, ...about };
}
