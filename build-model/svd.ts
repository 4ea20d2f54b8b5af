import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { combineRows, type Dense } from "../core/model/combine-rows.ts";
import { addToRows, countRows, rowOf } from "./matrix.ts";

// Randomized subspace iteration (Halko, Martinsson and Tropp 2011). The term-by-document matrix A
// is seen only through products with A·Aᵀ, so its documents can stay spread over threads.

/** Extra columns that keep the last wanted dimensions accurate. */
const OVERSAMPLING = 10;
export const SVD_PASSES = 5;
/** An eigenvalue below this share of the largest is rounding noise: the matrix has a lower rank. */
const NEGLIGIBLE = 1e-13;

export interface Svd {
  /** U. Shape: terms x dimensions. */
  vectors: Dense;
  /** Largest first. */
  singularValues: number[];
}

/** The leading left singular vectors of A, given a function from X to A·Aᵀ·X. */
export async function truncatedSvd(
  timesGram: (block: Dense) => Promise<Dense>,
  { terms, dimensions, seed }: { terms: number; dimensions: number; seed: number },
): Promise<Svd> {
  const columns = Math.min(terms, dimensions + OVERSAMPLING);
  const generator = xoroshiro128plus(seed);
  const values = new Float32Array(terms * columns).map(() => uniformFloat32(generator) - 0.5);
  let step = { basis: { values, columns } as Dense, lengths: [] as number[] };
  for (let pass = 1; pass <= SVD_PASSES; pass++) {
    step = principalAxes(await timesGram(step.basis), pass < SVD_PASSES ? columns : dimensions);
  }
  fixSigns(step.basis);
  // A·Aᵀ stretches a singular vector by the square of its singular value.
  return { vectors: step.basis, singularValues: step.lengths.map(Math.sqrt) };
}

/** An orthonormal basis for a tall matrix's columns, longest axis first, and the axes' lengths. */
function principalAxes(tall: Dense, count: number): { basis: Dense; lengths: number[] } {
  const { columns } = tall;
  const rows = Int32Array.from({ length: columns }, (_, row) => row);
  const eigen = new EigenvalueDecomposition(gramOf(tall, rows), { assumeSymmetric: true });
  // ml-matrix lists them smallest first.
  const eigenvalues = eigen.realEigenvalues.toReversed().slice(0, count);
  const lengths = eigenvalues.map((value) =>
    value > eigenvalues[0] * NEGLIGIBLE ? Math.sqrt(value) : 0,
  );
  const rotation = { values: new Float32Array(columns * count), columns: count };
  for (let row = 0; row < columns; row++) {
    const axes = eigen.eigenvectorMatrix.getRow(row).reverse();
    rowOf(rotation, row).set(lengths.map((length, axis) => length && axes[axis] / length));
  }
  const basis = { values: new Float32Array(countRows(tall) * count), columns: count };
  const sum = new Float64Array(count);
  for (let row = 0; row < countRows(tall); row++) {
    combineRows(rotation, { rows, weights: rowOf(tall, row) }, sum);
    rowOf(basis, row).set(sum);
  }
  return { basis, lengths };
}

/** Zᵀ·Z, summed in double precision. `rows` counts from 0 to its size. */
function gramOf(tall: Dense, rows: Int32Array): Matrix {
  const { columns } = tall;
  const gram = { values: new Float64Array(columns * columns), columns };
  const vector = new Float64Array(columns);
  for (let row = 0; row < countRows(tall); row++) {
    const weights = rowOf(tall, row);
    vector.set(weights);
    addToRows(gram, { rows, weights }, vector);
  }
  return Matrix.from1DArray(columns, columns, Array.from(gram.values));
}

/** A singular vector's sign is arbitrary; this makes the largest entry of each positive. */
function fixSigns({ values, columns }: Dense): void {
  const largest = new Float32Array(columns);
  values.forEach((value, index) => {
    if (Math.abs(value) > Math.abs(largest[index % columns])) largest[index % columns] = value;
  });
  for (let index = 0; index < values.length; index++) {
    if (largest[index % columns] < 0) values[index] = -values[index];
  }
}
