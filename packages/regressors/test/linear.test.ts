import { readFileSync } from 'node:fs';
import { randomStream } from '@radiograd/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fit, fitAndPredict, near, predict } from './fit.ts';
import { makeTable } from './tables.ts';

const samples = process.env.RADIOGRAD_SAMPLES;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The normal equations of the standardised features, solved by Gauss-Jordan elimination. */
function naiveRidge(x, y, ridge) {
  const columns = x[0].map((_, column) => x.map((row) => row[column]));
  const centred = [...columns, y].map((values) => values.map((value) => value - sum(values) / values.length));
  const system = columns.map((_, i) => centred.map((other) => sum(other.map((value, row) => value * centred[i][row]))));
  system.forEach((row, i) => {
    row[i] *= 1 + ridge / y.length;
  });
  system.forEach((_, i) => {
    const pivot = system[i].map((value) => value / system[i][i]);
    system.forEach((row, j) => {
      system[j] = j === i ? pivot : row.map((value, at) => value - row[i] * pivot[at]);
    });
  });
  return system.map((row) => row.at(-1));
}

test('it matches the normal equations, on ragged sizes', async () => {
  const size = (max) => fc.integer({ min: 1, max });
  const property = fc.asyncProperty(size(200), size(40), fc.constantFrom(0, 0.5, 40), async (extra, columns, ridge) => {
    const random = randomStream(extra, columns);
    const rows = extra + (ridge === 0 ? columns + 3 : 1);
    const x = Array.from({ length: rows }, () => Array.from({ length: columns }, random.normal));
    const y = x.map(random.normal);
    const { coefficients } = (await fit('linear', { ridge }, x, y)).fitted.arrays;
    expect([...coefficients]).toEqual(near(naiveRidge(x, y, ridge), 8));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('collinear features share their effect', async () => {
  const x = [1, 2, 3].map((value) => [value, value + 10]);
  const model = await fit('linear', {}, x, [2, 4, 6]);
  expect([...model.fitted.arrays.coefficients]).toEqual(near([1, 1], 12));
  expect(await predict(model, [[4, 14]])).toEqual(near([8], 12));
});

test.each([273.15, 1.7e9])('a feature and its copy shifted by %d are collinear, despite rounding', async (shift) => {
  const random = randomStream(2);
  const readings = Array.from({ length: 12 }, random.normal);
  const y = readings.map((reading) => 2 * reading + random.normal() / 100);
  const x = readings.map((reading) => [reading + shift, reading]);
  expect([...(await fit('linear', {}, x, y)).fitted.arrays.coefficients]).toEqual(near([1, 1], 1));
});

test.each([1e-1, 1e-3, 1e-6, 1e-9])('a feature that differs from another by %d of itself still counts', async (gap) => {
  const random = randomStream(4);
  const x = Array.from({ length: 500 }, random.normal).map((a, row) => [
    a,
    a + gap * random.normal(),
    row % 2,
    1 - (row % 2),
  ]);
  const y = x.map(([a, b, odd]) => 3 * a - 2 * b + odd);
  expect([...(await fit('linear', {}, x, y)).fitted.arrays.coefficients]).toEqual(near([3, -2, 0.5, -0.5], 5));
});

test.each([1e-100, 1, 1e200])('a feature that is 0 but for one value of %d counts', async (rare) => {
  const x = Array.from({ length: 500 }, (_, row) => [row % 7, row === 3 ? rare : 0]);
  const y = x.map(([a], row) => a + (row === 3 ? 5 : 0));
  expect(await fitAndPredict('linear', {}, x, y)).toEqual(near(y, 9));
});

test('rounding noise in a constant feature gets no weight', async () => {
  const x = Array.from({ length: 100 }, (_, row) => [row, row % 3 === 0 ? 0.1 + 0.2 : 0.3]);
  const y = x.map(([row]) => row + (row % 3));
  expect((await fit('linear', {}, x, y)).fitted.arrays.coefficients[1]).toBeCloseTo(0, 9);
});

test.each([1e-30, 1, 5])('without an intercept, a constant feature of %d is scaled like any other', async (value) => {
  // Standardised, the column is 1 in each of n rows, so a ridge of n halves the fit. QR takes 2 rows, and Cholesky 9.
  for (const rows of [2, 9]) {
    const [x, y] = [Array(rows).fill(value), Array(rows).fill(6)];
    expect(await fitAndPredict('linear', { intercept: false, ridge: rows }, x, y, [value])).toEqual(near([3], 9));
  }
});

test('fits that run at once, or in the memory of earlier ones, give the same bits', async () => {
  const tables = [3, 9, 20, 5].map((numbers) => makeTable({ rows: 150, numbers, levels: [3] }));
  const fitTo = async ({ x, y }) => (await fit('linear', {}, x, y)).fitted;
  const inTurn = [];
  for (const table of tables) inTurn.push(await fitTo(table));
  expect(await Promise.all(tables.map(fitTo))).toEqual(inTurn);
});

test('with more features than rows, it passes through every row', async () => {
  const random = randomStream(3);
  const x = Array.from({ length: 30 }, () => Array.from({ length: 500 }, random.normal));
  const y = x.map(random.normal);
  expect(await fitAndPredict('linear', {}, x, y)).toEqual(near(y, 10));
});

describe.skipIf(!samples)('on reference data', () => {
  const linesOf = (path) => readFileSync(`${samples}/${path}`, 'utf8').split(/\r?\n/);

  test.each([
    ...['Norris', 'Pontius', 'NoInt1', 'NoInt2', 'Longley'].map((name) => [name, 7]),
    ...[1, 2, 3, 4].map((number) => [`Wampler${number}`, 7]),
    ['Wampler5', 5],
    ['Filip', 6],
  ])("NIST's %s has %i correct digits", async (name, digits) => {
    const lines = linesOf(`nist/${name}.dat`).map((line) => line.trim().split(/\s+/));
    const certified = lines.slice(0, 60).filter(([label]) => /^B\d+$/.test(label));
    const rows = lines.slice(60).filter((cells) => cells.length > 1);
    const intercept = certified[0][0] === 'B0';
    const powers = certified.slice(+intercept).map(([label]) => Number(label.slice(1)));
    const x = rows.map(([, ...cells]) => (cells.length > 1 ? cells.map(Number) : powers.map((n) => cells[0] ** n)));
    const y = rows.map(([cell]) => Number(cell));

    const { intercepts, coefficients } = (await fit('linear', { intercept }, x, y)).fitted.arrays;
    const estimates = [...(intercept ? intercepts : []), ...coefficients];
    const errors = certified.map(([, value], at) => Math.abs(estimates[at] / value - 1));
    expect(-Math.log10(Math.max(...errors))).toBeGreaterThan(digits);
  });

  test('the exactly collinear ENB2012 gets its least error from modest coefficients', async () => {
    const rows = linesOf('uci/ENB2012_data.csv')
      .slice(1, 769)
      .map((line) => line.replaceAll(',', '.').split(';').map(Number));
    const [x, y] = [rows.map((row) => row.slice(0, 8)), rows.map((row) => row.slice(8))];
    const model = await fit('linear', {}, x, y);
    const predictions = await predict(model, x);
    const rmse = (target) =>
      Math.sqrt(sum(y.map((row, at) => (row[target] - predictions[2 * at + target]) ** 2)) / 768);
    expect([0, 1].map(rmse)).toEqual(near([2.918994, 3.184477], 5));
    expect(Math.max(...model.fitted.arrays.coefficients.map(Math.abs))).toBeLessThan(100);
  });
});
