import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Model } from "../../core/model/model.ts";
import { idfOfTerms, tellingness } from "../../core/model/rarity.ts";
import { prepare } from "../../core/read/prepare.ts";
import { analyze } from "../../core/text/analysis.ts";
import { ABSENT } from "../../core/text/key-table.ts";
import { searchTerms } from "../../core/text/search-terms.ts";
import { TRAIT } from "../../core/text/traits.ts";
import type { LabelledReport } from "../story-sets.ts";

/** A query, with reports that are about it and reports that are not. */
export interface QueryTask {
  query: string;
  right: LabelledReport[];
  wrong: LabelledReport[];
  /** How many reports the wrong ones were picked from. */
  crowd: number;
  /** Whether the query's words were taken out of the right report. */
  inOtherWords: boolean;
}

interface Word {
  text: string;
  term: string;
  weight: number;
  uses: number;
  inHeadline: boolean;
  isName: boolean;
  isKnown: boolean;
}

/** The crowds double in size, up to 256 reports. Other words are only tried on up to 32. */
const CROWD_SIZES = { all: 9, inOtherWords: 6 };
/** Of a crowd, these many that hold the most of the query are the wrong reports. */
const RIVALS = 6;
/** A word that an article uses this often says what it is about. */
const THEME_USES = 3;

/** Seeded, so that the same data always gives the same weights. */
export function dice() {
  const generator = xoroshiro128plus(1);
  const below = (count: number) => uniformInt(generator, 0, count - 1);
  return { below, pick: <Item>(items: Item[]) => items[below(items.length)] };
}

/** Makes queries from headlines, which cost nothing and say what their story is about. */
export function* queryTasks(
  reports: LabelledReport[],
  rounds: number,
  model: Model,
): Generator<QueryTask> {
  const { below, pick } = dice();
  const terms = new Map(
    reports.map((report) => [
      report,
      new Set(searchTerms(`${report.title ?? ""}\n${report.text}`, "en")),
    ]),
  );
  const holds = (report: LabelledReport, { term }: Word) => terms.get(report)?.has(term);
  const headlineOf = (report: LabelledReport) =>
    wordsOf(report, model).filter(({ inHeadline }) => inHeadline);
  const titled = reports.filter(({ title }) => title);

  for (let round = 0; round < rounds; round++) {
    const source = pick(titled);
    const siblings = reports.filter((report) => report.story === source.story && report !== source);
    const others = reports.filter(({ story }) => story !== source.story);
    const task = (words: Word[], right: LabelledReport[], inOtherWords = false) => {
      const crowd = 2 ** below(inOtherWords ? CROWD_SIZES.inOtherWords : CROWD_SIZES.all);
      const overlap = (report: LabelledReport) =>
        words.reduce((sum, word) => sum + (holds(report, word) ? word.weight : 0), 0);
      const sample = [...new Set(Array.from({ length: crowd }, () => pick(others)))];
      const wrong = sample.sort((a, b) => overlap(b) - overlap(a)).slice(0, RIVALS);
      return { query: words.map(({ text }) => text).join(" "), right, wrong, crowd, inOtherWords };
    };
    const own = { ...source, title: source.text && below(2) ? null : source.title };
    const right = [
      ...new Set([siblings.length > 0 && below(3) ? pick(siblings) : own, pick(siblings) ?? own]),
    ];
    const headline = headlineOf(source);
    const foreign = headlineOf(pick(others)).filter((word) => !word.isName && !holds(source, word));
    const few = 1 + below(2) + below(3);

    // A few words of the headline, mostly its main ones; or all of it.
    const main = headline.slice(0, few);
    yield task(
      pick([main, main, main, main, main, headline.filter(() => below(2)), headline, headline]),
      right,
    );

    // The story's names with another story's event: a topic that is absent.
    const names = headline.filter(({ isName }) => isName).slice(0, 1 + below(2));
    if (names.length > 0 && foreign.length > 0) {
      const crowd = 2 ** (CROWD_SIZES.all - 1 - below(CROWD_SIZES.inOtherWords));
      yield { ...task([...names, ...foreign.slice(0, 1 + below(2))], []), wrong: right, crowd };
    }

    // Main words that are then struck from the article, which is still about them.
    const mayBeName = below(4) === 0;
    const themes = wordsOf(source, model)
      .filter(
        ({ isKnown, isName, uses }) => isKnown && uses >= THEME_USES && (mayBeName || !isName),
      )
      .slice(0, few);
    if (themes.length > 0 && below(2)) {
      yield task(themes, [without(source, below(3) ? themes : [pick(themes)])], true);
    }
  }
}

function without(report: LabelledReport, words: Word[]): LabelledReport {
  const strike = (text: string) => {
    const isStruck = (word: string) =>
      words.some(({ term }) => term === searchTerms(word, "en")[0]);
    const struck = new Set([...new Set(text.match(/\p{L}+/gu))].filter(isStruck));
    return text.replace(/\p{L}+/gu, (word) => (struck.has(word) ? "" : word));
  };
  return { ...report, title: strike(report.title ?? ""), text: strike(report.text) };
}

/** A report's content words, those that say most about it first. */
function wordsOf({ title, text }: LabelledReport, model: Model): Word[] {
  const job = prepare({ title: title ?? "", text: text || (title ?? ""), language: "en" });
  const { tokens, terms, titles, sentences } = analyze(job, model);
  const idf = idfOfTerms(terms, model);
  const words = new Map<number, Word>();
  for (const line of [...titles, ...sentences]) {
    for (let token = line.firstToken; token < line.endToken; token++) {
      const term = tokens.terms[token];
      if (terms.traits[term] & (TRAIT.stop | TRAIT.number)) continue;
      const text = line.source.slice(tokens.starts[token], tokens.ends[token]);
      const word = words.get(term) ?? {
        text,
        term: searchTerms(text, "en")[0],
        weight: tellingness(idf[term]),
        uses: 0,
        inHeadline: line === titles[0],
        isName: (terms.traits[term] & TRAIT.name) !== 0,
        isKnown: terms.rows[term] !== ABSENT,
      };
      word.uses++;
      words.set(term, word);
    }
  }
  const salience = ({ weight, uses }: Word) => weight * Math.log1p(uses) ** 2;
  return [...words.values()].sort((a, b) => salience(b) - salience(a));
}
