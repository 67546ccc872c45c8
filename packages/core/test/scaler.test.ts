import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyScaler, fitScaler, invertScaler, matrixFromRows } from '../src/index.ts';

const column = (values) => matrixFromRows(values.map((value) => [value]));
const standardize = (values) => [...applyScaler(fitScaler(column(values)), column(values)).values];
const near = (values) => values.map((value) => expect.closeTo(value, 6));

test('a constant column becomes zeros', () => {
  expect(standardize([0.1, 0.1, 0.1])).toEqual([0, 0, 0]);
  expect(standardize([0, 0])).toEqual([0, 0]);
});

test('rounding noise in a constant column is not magnified', () => {
  expect(standardize([0.3, 0.1 + 0.2, 0.3])).toEqual(near([0, 0, 0]));
});

test.each([1e-12, 1e-200, 1e200])('a column on the scale of %d is standardised', (unit) => {
  expect(standardize([unit, 2 * unit, 3 * unit])).toEqual(near([-1.224745, 0, 1.224745]));
});

test('a large offset does not cancel the variance', () => {
  expect(fitScaler(column([1e9 + 1, 1e9 + 2, 1e9 + 3])).scale[0] ** 2).toBeCloseTo(2 / 3, 12);
});

test('inverting undoes applying', () => {
  const row = fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(row, { minLength: 1 }), (rows) => {
    const matrix = matrixFromRows(rows);
    const scaler = fitScaler(matrix);
    expect([...invertScaler(scaler, applyScaler(scaler, matrix)).values]).toEqual(near(rows.flat()));
  });
  fc.assert(property, { seed: 1 });
});

test('an outlier in the first row costs the deviation no digits', () => {
  const count = 100_000;
  const { scale } = fitScaler(column([0.1, ...new Array(count - 1).fill(1000.3)]));
  expect(scale[0] / ((1000.2 * Math.sqrt(count - 1)) / count)).toBeCloseTo(1, 11);
});
