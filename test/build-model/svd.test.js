import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { quantizeRows, quantizeTable } from "../../build-model/quantize.ts";
import { truncatedSvd } from "../../build-model/svd.ts";

const generator = xoroshiro128plus(1);
const noise = (rows, columns) =>
  Matrix.random(rows, columns, { random: () => uniformFloat32(generator) - 0.5 });

/** Its singular values fall off slowly, as those of a corpus do. */
const matrix = noise(120, 80).mulRowVector(Array.from({ length: 80 }, (_, k) => 1 / (k + 1)));

async function decompose(input, dimensions, seed = 1) {
  const gram = input.mmul(input.transpose());
  const timesGram = async ({ values, columns }) => {
    const product = gram.mmul(Matrix.from1DArray(input.rows, columns, values));
    return { values: Float32Array.from(product.to1DArray()), columns };
  };
  const svd = await truncatedSvd(timesGram, { terms: input.rows, dimensions, seed });
  return { ...svd, u: Matrix.from1DArray(input.rows, dimensions, svd.vectors.values) };
}

test("the randomized SVD agrees with the exact one", async () => {
  const exact = new SingularValueDecomposition(matrix);
  const { singularValues, u } = await decompose(matrix, 10);
  expect(singularValues).toHaveLength(10);
  singularValues.forEach((value, axis) => {
    expect(value / exact.diagonal[axis]).toBeCloseTo(1, 3);
    const cosine = u.getColumnVector(axis).dot(exact.leftSingularVectors.getColumnVector(axis));
    expect(Math.abs(cosine)).toBeGreaterThan(0.999);
  });
});

test("another seed gives the same vectors, signs included", async () => {
  const [first, second] = await Promise.all([1, 2].map((seed) => decompose(matrix, 5, seed)));
  expect(first.u.sub(second.u).abs().max()).toBeLessThan(0.001);
});

test("dimensions beyond the rank are empty, not noise", async () => {
  const { singularValues, u } = await decompose(noise(30, 3), 6);
  expect(singularValues.filter((value) => value > 0.01)).toHaveLength(3);
  expect(u.to1DArray().every(Number.isFinite)).toBe(true);
});

test.each([64, 327])("a quantized row of %d keeps its direction", (columns) => {
  const rows = noise(50, columns).mulColumnVector(Array.from({ length: 50 }, (_, k) => 0.7 ** k));
  const { vectors, scales } = quantizeRows({
    values: Float32Array.from(rows.to1DArray()),
    columns,
  });
  const restored = Matrix.from1DArray(50, columns, vectors).mulColumnVector(Array.from(scales));
  for (let row = 0; row < 50; row++) {
    const unit = rows.getRowVector(row).div(rows.getRowVector(row).norm());
    // Each entry is off by at most half a step, and a step is 1/127 of the largest.
    const bound = (Math.sqrt(columns) * unit.clone().abs().max()) / 254;
    expect(restored.getRowVector(row).sub(unit).norm()).toBeLessThan(bound);
  }
});

test("an empty row stays empty, and a table's values are capped", () => {
  expect(quantizeRows({ values: new Float32Array(2), columns: 2 }).scales[0]).toBe(0);
  expect([...quantizeTable([0, 1.03, 99], 1 / 16)]).toEqual([0, 16, 255]);
});
