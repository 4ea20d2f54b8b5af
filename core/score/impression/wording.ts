import { type Analysis, asks, type Sentence, textOf } from "../../text/analysis.ts";
import { MARK } from "../../text/tokens.ts";
import { TRAIT } from "../../text/traits.ts";
import type { Note } from "./note.ts";

/** Signs of a badly copied page: words or lines run together, and labels or captions in their midst. */
const GARBLED = new RegExp(
  [
    // Each starts with its rarest character, which is what makes the search quick.
    String.raw`[A-Z](?<=[a-z]{4}.)[a-z]{2,} [a-z]|[A-Z](?<=[a-z\d][.”"].|\d{4}.)[a-z]{2}`,
    String.raw`MORE\b|: (?<=[a-z] [A-Z]{3,}: )|^[A-Z]{4,} [A-Z][a-z]|^By [A-Z]|^\(?Update`,
    String.raw`://|pic\.\w|\| |[âÃÂ][€\u0080-\u00bf]|^™|\(([LRC]|middle)\)|- (?<= - [A-Z][^-]+ - )[A-Z]|A (?<=[a-z]{2} A )[A-Za-z]+ [a-z]+ ha(s|ve) `,
    String.raw`, [A-Z][a-z]+\.? \d\d?, \d{4}\.$|, (far|second) (left|right),|\bthis (shot|photo|image)\b|last updated|day,? [A-Z][a-z]+\.? \d\d?, \d{4},`,
  ].join("|"),
);
/** "Details:", the name of a transcript's speaker, or a signpost to the rest of the page. */
const LABEL =
  /^(\w+( \S+){0,3}? ?: |[A-Z][A-Z ,]{3,40}(--|[—–:]|- )|\([\w .+]{2,24}\) ?[-—–]|Here(['’]s| is| are) |(Below|Following) (is|are) |(Find out|Watch|Listen|Read) |\([A-Z ]{9})/;
/** Words that have a capital wherever they stand. */
const ALWAYS_CAPITAL =
  TRAIT.speaker | TRAIT.title | TRAIT.calendar | TRAIT.weekday | TRAIT.acronym | TRAIT.person;

/** What a sentence's letters and marks show in any language. */
export function noteLook(analysis: Analysis, sentence: Sentence, note: Note): void {
  const text = textOf(sentence);
  if (asks(sentence)) note("sign", "question");
  if (GARBLED.test(text)) note("sign", "garbled");
  if (LABEL.test(text)) note("sign", "label");
  if (!analysis.language.rules.capitalizesNouns) noteSeams(analysis, sentence, note);
}

/** A capital in mid-sentence on a word that otherwise has none, where two lines were run together. */
function noteSeams({ tokens, terms }: Analysis, { firstToken, endToken }: Sentence, note: Note) {
  const { marks } = tokens;
  for (let token = firstToken + 2; token < endToken - 1; token++) {
    if (marks[token] !== MARK.capital) continue;
    const traits = terms.traits[tokens.terms[token]];
    const before = terms.traits[tokens.terms[token - 1]];
    if (before & TRAIT.stop || traits & ALWAYS_CAPITAL) continue;
    const followsName = marks[token - 1] & MARK.capital;
    const opensName = marks[token + 1] & MARK.capital;
    if (traits & TRAIT.stop) note("seam", followsName ? "grammar after name" : "grammar");
    else if (traits & TRAIT.commonWord && !followsName) note("seam", opensName ? "title" : "word");
    else if (!followsName && !(before & (TRAIT.person | TRAIT.reporting))) note("seam", "name");
  }
}
