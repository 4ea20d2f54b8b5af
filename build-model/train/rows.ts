/** Labelled examples for one scorer. */
export interface Rows {
  features: Float32Array[];
  /** From 0 to 1. */
  labels: number[];
  /** How much each example counts. */
  importance: number[];
  /** Which set each is from. Sets differ in how long their summaries are, so each has its own bias. */
  sets: number[];
}

export function emptyRows(): Rows {
  return { features: [], labels: [], importance: [], sets: [] };
}

/**
 * The features of each item, read out of a linear scorer by giving it one weight of 1 at a time.
 * Training therefore sees exactly what serving computes.
 */
export function probe<Weights extends Record<string, number>>(
  template: Weights,
  scoreItems: (weights: Weights) => number[],
): Float32Array[] {
  const names = Object.keys(template);
  const columns = unitWeightsOf(template).map(scoreItems);
  const values = new Float32Array(columns[0].length * names.length);
  return columns[0].map((_, item) => {
    const row = values.subarray(item * names.length, (item + 1) * names.length);
    for (let feature = 0; feature < names.length; feature++) row[feature] = columns[feature][item];
    return row;
  });
}

const unitWeights = new WeakMap<object, object[]>();

function unitWeightsOf<Weights extends Record<string, number>>(template: Weights): Weights[] {
  const names = Object.keys(template);
  const unit = (chosen: string) =>
    Object.fromEntries(names.map((name) => [name, Number(name === chosen)]));
  if (!unitWeights.has(template)) unitWeights.set(template, names.map(unit));
  return unitWeights.get(template) as Weights[];
}
