import { createMatrix, matrixFromRows, randomStream, rowOf } from '@radiograd/core';
import { expect, test } from 'vitest';
import { shapValues } from '../src/shap.ts';

function randomRows(rows, columns, seed) {
  const matrix = createMatrix(rows, columns);
  return { ...matrix, values: matrix.values.map(randomStream(seed).normal) };
}
const rowsOf = (matrix) => Array.from({ length: matrix.rows }, (_, row) => [...rowOf(matrix, row)]);
const predictWith = (model) => async (x) => matrixFromRows(rowsOf(x).map(model));
const singles = (count) => Array.from({ length: count }, (_, column) => [column]);
const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

/** Shapley's definition: each player's mean contribution over every order of joining. */
function byDefinition(model, row, background, groups, target) {
  const values = groups.map(() => 0);
  const all = orders(groups.map((_, player) => player));
  for (const base of rowsOf(background)) {
    for (const order of all) {
      const mixed = [...base];
      for (const player of order) {
        const before = model(mixed)[target];
        for (const column of groups[player]) mixed[column] = row[column];
        values[player] += (model(mixed)[target] - before) / all.length / background.rows;
      }
    }
  }
  return values;
}

async function largestError(model, columns, groups, backgroundRows, repeats = 1) {
  const x = randomRows(2, columns, 1);
  const background = randomRows(backgroundRows, columns, 2);
  const repeated = matrixFromRows(Array(repeats).fill(rowsOf(background)).flat());
  const { values } = await shapValues(predictWith(model), x, repeated, { groups, seed: 0 });
  const errors = values.flatMap((matrix, target) =>
    rowsOf(x).flatMap((row, at) =>
      byDefinition(model, row, background, groups, target).map((value, player) => value - rowOf(matrix, at)[player]),
    ),
  );
  return Math.max(...errors.map(Math.abs));
}

test('a product of three ones is shared equally, and an unused column gets nothing', async () => {
  const predict = predictWith(([a, b, c]) => [a * b * c]);
  const options = { groups: singles(4), seed: 0 };
  const { values, exact } = await shapValues(predict, matrixFromRows([[1, 1, 1, 1]]), createMatrix(1, 4), options);
  expect(exact).toBe(true);
  expect([...values[0].values]).toEqual([
    expect.closeTo(1 / 3, 12),
    expect.closeTo(1 / 3, 12),
    expect.closeTo(1 / 3, 12),
    0,
  ]);
});

test('few players get the values of the definition, by column or by group, for each target', async () => {
  const model = ([a, b, c, d, e]) => [a * b * c + Math.sin(d), Math.max(a, d, e)];
  expect(await largestError(model, 5, singles(5), 4)).toBeLessThan(1e-12);
  expect(await largestError(model, 5, [[0, 3], [1], [2, 4]], 4)).toBeLessThan(1e-12);
});

test('sampling is exact for pairwise interactions and converges for higher ones', async () => {
  expect(await largestError((x) => [x[0] * x[1] + x[2] * x[6] + x[4] ** 3], 7, singles(7), 3)).toBeLessThan(1e-10);
  expect(await largestError((x) => [Math.tanh(x[0] + x[1] - x[2] + x[6])], 7, singles(7), 4, 500)).toBeLessThan(0.02);
});

test('values add up to the prediction less the baseline, in few calls', async () => {
  const model = (x) => [Math.max(...x)];
  const x = randomRows(40, 30, 1);
  const background = randomRows(40, 30, 2);
  let calls = 0;
  const predict = (mixed) => {
    calls++;
    return predictWith(model)(mixed);
  };
  const { values } = await shapValues(predict, x, background, { groups: singles(30), seed: 0 });
  const baseline = rowsOf(background).reduce((sum, row) => sum + model(row)[0] / 40, 0);
  rowsOf(values[0]).forEach((row, at) => {
    expect(row.reduce((sum, value) => sum + value)).toBeCloseTo(model(rowOf(x, at))[0] - baseline, 10);
  });
  expect(calls).toBe(2);
});
