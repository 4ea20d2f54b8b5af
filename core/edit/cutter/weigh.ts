/** A logistic regression's weights, by the name of a feature and then by its two values. */
export type Weights = Record<string, Record<string, Record<string, number>>>;

/** Takes a feature, and returns what it adds to the log-odds. Training passes one that records it. */
export type Weigh = (feature: string, first: string, second: string) => number;

export function weighing(weights: Weights): Weigh {
  const features = mapOf(weights, (byFirst) =>
    mapOf(byFirst, (bySecond) => mapOf(bySecond, Number)),
  );
  return (feature, first, second) => features.get(feature)?.get(first)?.get(second) ?? 0;
}

function mapOf<From, To>(
  record: Record<string, From>,
  convert: (value: From) => To,
): Map<string, To> {
  const map = new Map<string, To>();
  for (const key in record) map.set(key, convert(record[key]));
  return map;
}
