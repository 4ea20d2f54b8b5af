/** A matrix, row after row. */
export interface Dense<Values = Float32Array> {
  values: Values;
  columns: number;
}

/** Some of a matrix's rows, each with a weight: one row of a sparse matrix. */
export interface Combination<Rows = Int32Array, Weights = Float32Array> {
  rows: Rows;
  weights: Weights;
}

/**
 * Sets `sum` to the weighted sum of the rows. Building a model and using one both spend most of
 * their time here, so it takes four rows at a time, to write the sum a quarter as often.
 */
export function combineRows(
  matrix: Dense<Float32Array | Int8Array>,
  { rows, weights }: Combination<ArrayLike<number>, ArrayLike<number>>,
  sum: Float32Array | Float64Array,
) {
  const { values, columns } = matrix;
  sum.fill(0);
  let entry = 0;
  for (; entry + 4 <= rows.length; entry += 4) {
    const first = rows[entry] * columns;
    const second = rows[entry + 1] * columns;
    const third = rows[entry + 2] * columns;
    const fourth = rows[entry + 3] * columns;
    const firstWeight = weights[entry];
    const secondWeight = weights[entry + 1];
    const thirdWeight = weights[entry + 2];
    const fourthWeight = weights[entry + 3];
    for (let column = 0; column < columns; column++) {
      sum[column] +=
        firstWeight * values[(first + column) | 0] +
        secondWeight * values[(second + column) | 0] +
        thirdWeight * values[(third + column) | 0] +
        fourthWeight * values[(fourth + column) | 0];
    }
  }
  for (; entry < rows.length; entry++) {
    const offset = rows[entry] * columns;
    for (let column = 0; column < columns; column++) {
      sum[column] += weights[entry] * values[offset + column];
    }
  }
}
