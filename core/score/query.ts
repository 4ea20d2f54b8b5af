import type { Model } from "../model/model.ts";
import { tellingness } from "../model/rarity.ts";
import { addScaled, dot, normalize, project, rowCosine } from "../model/vectors.ts";
import { float32s, int32s } from "../scratch.ts";
import type { Analysis, Sentence } from "../text/analysis.ts";
import { bagOf, sizeOf } from "../text/bags.ts";
import { ABSENT } from "../text/key-table.ts";
import { TRAIT } from "../text/traits.ts";
import { hiddenWordSearch } from "./query-words.ts";

/** How well some text answers to the query: by its exact terms, and by its meaning. */
export interface Match {
  /** The weight of the query's terms that the text holds; 1 is a full match. */
  exact: number;
  /** The LSA cosine, or 0 without a model. */
  meaning: number;
}

/** A narrative is wordy ("Describe the developments…"), so beside a query its terms count less. */
const NARRATIVE_WEIGHT = 0.15;
/** No text holds all of a long query, so this much weight, about two rare words, is a full match. */
const FULL_MATCH = 9;
/** Only this many of a query's terms are compared with each term of a story. */
const COMPARED_TERMS = 8;

/** Matches sentences, and lists of them, against a request's query. */
export class Query {
  /** How many full matches the query's terms add up to. A long list of words has several. */
  readonly breadth: number;
  readonly termCount: number;
  /** Per sentence; filled in by `matchStory`. */
  readonly exact: Float32Array;
  readonly meaning: Float32Array;
  private readonly analysis: Analysis;
  private readonly main: Sentence;
  /** Per term of the request: its share of a full match, or 0. */
  private readonly weights: Float32Array;
  /** Per term: the number of the latest list that held it. */
  private readonly heldBy: Int32Array;
  private lists = 0;
  /** Per sentence: the query's terms that it holds as a part of something else. */
  private readonly hidden?: Map<Sentence, number[]>;
  /** With a model: the query's vector, and room for those of a sentence and of a story. */
  private readonly space?: Record<"query" | "sentence" | "story", Float32Array> & { model: Model };

  /** `main` is the query or, when there is none, the narrative. */
  constructor(analysis: Analysis, main: Sentence, idf: Float32Array, model?: Model) {
    const { bags, terms, narrative, sentences } = analysis;
    const total = bagOf(bags, main).reduce((sum, term) => sum + tellingness(idf[term]), 0) || 1;
    const full = Math.min(total, FULL_MATCH);
    this.weights = float32s(terms.count);
    for (const term of narrative ? bagOf(bags, narrative) : []) {
      this.weights[term] = (NARRATIVE_WEIGHT * tellingness(idf[term])) / FULL_MATCH;
    }
    for (const term of bagOf(bags, main)) this.weights[term] = tellingness(idf[term]) / full;
    if (sizeOf(main) === 0) this.weights[analysis.tokens.terms[main.endToken - 1]] = 1;
    const findHidden = hiddenWordSearch(analysis, main);
    this.hidden =
      findHidden &&
      new Map([...analysis.titles, ...sentences].map((one) => [one, findHidden(one)]));
    this.breadth = total / full;
    this.termCount = sizeOf(main);
    this.analysis = analysis;
    this.main = main;
    this.heldBy = int32s(terms.count);
    this.exact = float32s(sentences.length);
    this.meaning = float32s(sentences.length);
    this.space = model && {
      model,
      query: project(analysis, model, main),
      sentence: float32s(model.dimensions),
      story: float32s(model.dimensions),
    };
  }

  /** The exact match of some sentences between them. */
  exactIn(sentences: Sentence[]): number {
    const { heldBy, weights } = this;
    const { terms } = this.analysis.bags;
    const list = ++this.lists;
    let sum = 0;
    const count = (term: number) => {
      if (heldBy[term] !== list) sum += weights[term];
      heldBy[term] = list;
    };
    for (const sentence of sentences) {
      for (let entry = sentence.firstEntry; entry < sentence.endEntry; entry++) {
        if (weights[terms[entry]] > 0) count(terms[entry]);
      }
      if (this.hidden) for (const term of this.hidden.get(sentence) ?? []) count(term);
    }
    return sum;
  }

  /** The highest LSA cosine between a term of the query and one of these sentences. */
  nearestTermIn(sentences: Sentence[]): number {
    if (!this.space) return 0;
    const { bags, terms } = this.analysis;
    // Words such as "tweeted" lie near any recent news.
    const isTelling = (term: number) =>
      terms.rows[term] !== ABSENT && !(terms.traits[term] & TRAIT.reporting);
    const termsOf = (line: Sentence) => Array.from(bagOf(bags, line)).filter(isTelling);
    const held = new Set(sentences.flatMap(termsOf));
    let nearest = 0;
    for (const wanted of termsOf(this.main).slice(0, COMPARED_TERMS)) {
      for (const term of held) {
        nearest = Math.max(
          nearest,
          rowCosine(this.space.model, terms.rows[wanted], terms.rows[term]),
        );
      }
    }
    return nearest;
  }

  /** Matches each sentence of a story, and the story as a whole with its title. */
  matchStory(sentences: Sentence[], title: Sentence[]): Match {
    for (const sentence of sentences) this.exact[sentence.index] = this.exactIn([sentence]);
    const exact = this.exactIn([...title, ...sentences]);
    const { space } = this;
    if (!space) return { exact, meaning: 0 };
    space.story.fill(0);
    for (const sentence of sentences) {
      const vector = project(this.analysis, space.model, sentence, space.sentence);
      this.meaning[sentence.index] = Math.max(0, dot(space.query, vector));
      addScaled(space.story, vector, Math.sqrt(sizeOf(sentence)));
    }
    return { exact, meaning: Math.max(0, dot(space.query, normalize(space.story))) };
  }
}
