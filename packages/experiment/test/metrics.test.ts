import { InputError, matrixFromRows } from '@radiograd/core';
import { expect, test } from 'vitest';
import { score, standardDeviation } from '../src/index.ts';

const column = (values) => matrixFromRows(values.map((value) => [value]));

test('scores each target and averages them', () => {
  const truth = matrixFromRows([
    [1, 10],
    [2, 20],
    [3, 60],
  ]);
  const predicted = matrixFromRows([
    [2, 10],
    [3, 30],
    [4, 40],
  ]);
  const { perTarget, r2, mae } = score(truth, predicted);
  expect(perTarget[0].r2).toBeCloseTo(1 - 3 / 2, 12);
  expect(perTarget[0].explainedVariance).toBe(1);
  expect(perTarget[1].r2).toBeCloseTo(1 - 500 / 1400, 12);
  expect(perTarget[1].explainedVariance).toBeCloseTo(1 - (500 - 100 / 3) / 1400, 12);
  expect(perTarget[1].mse).toBeCloseTo(500 / 3, 10);
  expect(r2).toBeCloseTo((-0.5 + 9 / 14) / 2, 12);
  expect(mae).toBeCloseTo(5.5, 12);
});

test.each([
  [[0.1, 0.1, 0.1], [0.2, 0.2, 0.2], 0],
  [[0.1, 0.1, 0.1], [0.1, 0.1, 0.1], 1],
  [[0.3, 0.1 + 0.2, 0.3], [0.2, 0.2, 0.2], 0],
  [[0, 0], [0, 0], 1],
  [[5, 5], [6, 6], 0],
])('a constant target %j predicted as %j has an R² of %d', (truth, predicted, expected) => {
  expect(score(column(truth), column(predicted)).r2).toBe(expected);
});

test.each([
  [1e9, 1],
  [0, 1e-200],
  [0, 1e200],
])('R² ignores an offset of %d and a scale of %d', (offset, scale) => {
  const moved = (values) => column(values.map((value) => offset + scale * value));
  expect(score(moved([1, 2, 3]), moved([1, 2, 4])).r2).toBeCloseTo(0.5, 12);
});

test('a large offset does not cancel the deviation', () => {
  expect(standardDeviation([1e9 + 1, 1e9 + 2, 1e9 + 3])).toBeCloseTo(1, 12);
});

test('a prediction that is not a number never earns a score', () => {
  expect(score(column([1, 1]), column([1, Number.NaN])).r2).toBeNaN();
  expect(score(column([1, 2]), column([1, Number.NaN])).r2).toBeNaN();
});

test('shapes that differ are refused, not stretched', () => {
  expect(() => score(column([1, 2, 3]), matrixFromRows([[1, 2, 3]]))).toThrow(InputError);
});

test('one row has errors, but no variance to explain', () => {
  expect(score(column([1]), column([3]))).toMatchObject({ r2: Number.NaN, explainedVariance: Number.NaN, mae: 2 });
});
