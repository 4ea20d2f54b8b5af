/** B-cubed precision, recall and F1 (Bagga and Baldwin 1998) of groups of indexes into `labels`. */
export function bCubed(groups: number[][], labels: string[]) {
  const sizes = tally(labels);
  let precision = 0;
  let recall = 0;
  for (const group of groups) {
    for (const [label, count] of tally(group.map((index) => labels[index]))) {
      precision += (count * count) / group.length / labels.length;
      recall += (count * count) / (sizes.get(label) ?? count) / labels.length;
    }
  }
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) };
}

export function tally(labels: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}
