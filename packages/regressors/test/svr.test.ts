import { applyScaler, fitScaler } from '@radiograd/core';
import { expect, test } from 'vitest';
import { createKernelMatrix } from '../src/svr/kernel-matrix.ts';
import { solve } from '../src/svr/smo.ts';
import { fit, fitAndPredict, near, predict } from './fit.ts';
import { makeSplit, makeTable, rowsOf } from './tables.ts';

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const KERNELS = {
  rbf: (a, b) => Math.exp(-0.3 * (dot(a, a) + dot(b, b) - 2 * dot(a, b))),
  linear: dot,
  polynomial: (a, b) => (0.3 * dot(a, b) + 1) ** 2,
};

/** Sweeps over every pair of weights, and moves each pair to the best of the points where its optimum can lie. */
function naiveSvr(kernel, c, epsilon, x, y, queries) {
  const gram = x.map((a) => x.map((b) => kernel(a, b)));
  const weights = y.map(() => 0);
  const residual = (i) => y[i] - dot(gram[i], weights);
  for (let sweep = 0; sweep < 300; sweep++) {
    for (const i of y.keys()) {
      for (let j = 0; j < i; j++) {
        const [slope, curvature] = [residual(i) - residual(j), gram[i][i] + gram[j][j] - 2 * gram[i][j]];
        const [a, b] = [weights[i], weights[j]];
        const cost = (t) => (curvature * t * t) / 2 - slope * t + epsilon * (Math.abs(a + t) + Math.abs(b - t));
        const step = [-a, b, ...[-2, 0, 2].map((kinks) => (slope + kinks * epsilon) / curvature)]
          .map((t) => Math.max(-c - a, b - c, Math.min(t, c - a, b + c)))
          .reduce((best, t) => (cost(t) < cost(best) ? t : best));
        [weights[i], weights[j]] = [a + step, b - step];
      }
    }
  }
  const free = weights.findIndex((weight) => Math.abs(weight) > 1e-6 && Math.abs(weight) < c - 1e-6);
  const bias = residual(free) - epsilon * Math.sign(weights[free]);
  return queries.map((query) => x.reduce((sum, row, i) => sum + weights[i] * kernel(row, query), bias));
}

test.each(Object.keys(KERNELS))('the %s kernel matches plain pairwise descent', async (kernel) => {
  const { train, test } = makeSplit({ rows: 35, numbers: 3 });
  const [x, queries] = [train.x, test.x].map((matrix) => rowsOf(applyScaler(fitScaler(train.x), matrix)));
  const expected = naiveSvr(KERNELS[kernel], 2, 0.2, x, [...train.y.values], queries);
  const ours = await fitAndPredict(
    'svr',
    { kernel, c: 2, epsilon: 0.2, gamma: 0.3, degree: 2 },
    train.x,
    train.y,
    test.x,
  );
  expect(Math.max(...ours.map((value, row) => Math.abs(value - expected[row])))).toBeLessThan(0.01);
});

test('after shrinking, every row meets the conditions for the optimum', async () => {
  const [c, epsilon, slack] = [20, 0.1, 0.005];
  const { x, y } = makeTable({ rows: 2500, numbers: 3 });
  const model = await fit('svr', { c, epsilon }, x, y);
  const errors = (await predict(model, x)).map((value, row) => Math.abs(y.values[row] - value));
  const weights = [...model.fitted.arrays.weights];
  const largest = Math.max(...weights);
  const atBound = weights.filter((weight) => Math.abs(weight) === largest).length;

  expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(0, 8);
  expect(errors.filter((error) => error > epsilon + slack).length).toBeLessThanOrEqual(atBound);
  expect(errors.filter((error) => error > epsilon - slack).length).toBeGreaterThanOrEqual(weights.length);
});

test('inputs are standardised unless that is turned off', async () => {
  const data = [
    [0, 1000, 2000, 3000, 4000],
    [0, 1, 2, 3, 4],
    [500, 3500],
  ];
  const settings = { gamma: 1, c: 10, epsilon: 0.01 };
  expect(await fitAndPredict('svr', settings, ...data)).toEqual(near([0.355, 3.645], 2));
  expect(await fitAndPredict('svr', { ...settings, standardize: false }, ...data)).toEqual(near([2, 2], 2));
});

test.each([0.5, 1e300])('when every row fits in a tube of %d, it predicts the mid-range', async (epsilon) => {
  const model = await fit('svr', { epsilon }, [0, 1, 2], [1, 1.1, 1.4]);
  expect(model.fitted.arrays.weights).toHaveLength(0);
  expect(await predict(model, [0, 7])).toEqual(near([1.2, 1.2], 6));
});

test('a kernel that overflows is refused', async () => {
  const settings = { kernel: 'polynomial', standardize: false, gamma: 1 };
  await expect(fit('svr', settings, [1e10, 2e10], [0, 1])).rejects.toThrow('overflows');
});

test.each([1e-200, 1e200])('the default gamma follows unstandardised features in units of %d', async (unit) => {
  const [x, y] = [[0, 1, 2, 3, 4].map((value) => value * unit), [0, 1, 4, 9, 16]];
  expect(await fitAndPredict('svr', { standardize: false }, x, y)).toEqual(
    near(await fitAndPredict('svr', {}, x, y), 3),
  );
});

test.each([
  { kernel: 'linear', standardize: false, relativeC: 100 },
  { kernel: 'polynomial', gamma: 1000 },
  { c: 1e300 },
])('%j, whose result would be rounding noise, is refused', async (settings) => {
  // Equal rows with unlike targets drive their weights to the bound.
  const x = Array.from({ length: 60 }, (_, row) => 1000 * (row % 20));
  await expect(fit('svr', settings, x, [...x.keys()])).rejects.toThrow('rounding errors');
});

test('a slow fit first settles for less, and then gives up', async () => {
  const { x, y } = makeTable({ rows: 200, numbers: 2 });
  const points = { columns: 2, values: new Float32Array(applyScaler(fitScaler(x), x).values) };
  const kernel = await createKernelMatrix({ name: 'rbf', degree: 1 }, points);
  const usualWork = 1e30;
  /** Solves as if this many usual fits' work were gone after the first step. */
  async function workAfter(fits) {
    const start = kernel.work();
    const work = () => (kernel.work() > start ? fits * usualWork : 0);
    await solve(
      { kernel: { ...kernel, work }, c: 100, epsilon: 0.01 },
      applyScaler(fitScaler(y), y).values,
      usualWork,
      async () => {},
    );
    return kernel.work() - start;
  }
  expect(await workAfter(5)).toBeLessThan(await workAfter(3));
  await expect(workAfter(17)).rejects.toThrow('converges too slowly');
});
