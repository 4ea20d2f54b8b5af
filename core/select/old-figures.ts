import { shorterForms } from "../edit/index.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { termsMissingFrom } from "../text/bags.ts";
import { TRAIT } from "../text/traits.ts";
import { foldWord } from "../text/words.ts";
import { type Piece, tokensOf } from "./passage.ts";

/**
 * "A quake struck Varda, killing 12" keeps its news and loses its toll, if it can be cut there and
 * the later toll is higher. A lower one may count only a part.
 */
export function withoutOldFigure(analysis: Analysis, piece: Piece, later: Sentence): Piece {
  const { sentence, form } = piece;
  const old = ownFigures(analysis, sentence, later);
  const highest = (figures: Map<number, number>) => Math.max(...figures.values());
  if (old.size === 0 || highest(ownFigures(analysis, later, sentence)) <= highest(old))
    return piece;
  const isCurrent = (option: Piece) =>
    !tokensOf(analysis, [option]).some((token) => old.has(token));
  const options = shorterForms(analysis, sentence, form).map((shorter) => ({
    sentence,
    form: shorter,
  }));
  return options.find(isCurrent) ?? piece;
}

/** From the token of each figure that the other sentence lacks, to its amount. */
function ownFigures(
  { bags, terms, tokens, language }: Analysis,
  sentence: Sentence,
  other: Sentence,
) {
  const figures = new Map<number, number>();
  for (const term of termsMissingFrom(bags, other, sentence)) {
    if (!(terms.traits[term] & TRAIT.number)) continue;
    const token = tokens.terms.indexOf(term, sentence.firstToken);
    const amount = Number(
      language.stem(foldWord(sentence.source, tokens.starts[token], tokens.ends[token])),
    );
    if (!Number.isNaN(amount)) figures.set(token, amount);
  }
  return figures;
}
