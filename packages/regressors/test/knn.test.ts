import { fitScaler, randomStream } from '@radiograd/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { predictModel } from '../src/index.ts';
import { Neighborhood } from '../src/knn/neighborhood.ts';
import { screen } from '../src/knn/screen.ts';
import { context, fit, fitAndPredict, near, predict, toMatrix } from './fit.ts';
import { makeTable } from './tables.ts';

/** Sorts every row by distance. Rows that tie with the k-th share the places that are left. */
function naiveKnn({ neighbors, weights, standardize }, x, y, queries) {
  const stretch = fitScaler(toMatrix(x)).scale.map((scale) => (standardize ? 1 / scale : 1));
  const k = Math.min(neighbors, x.length);
  return queries.map((query) => {
    const squares = x.map((row) => row.reduce((sum, value, at) => sum + ((value - query[at]) * stretch[at]) ** 2, 0));
    const sorted = Float64Array.from(squares).sort();
    const [first, last] = [sorted.indexOf(sorted[k - 1]), sorted.lastIndexOf(sorted[k - 1])];
    const votes = squares.map((square) => {
      if (square > sorted[k - 1]) return 0;
      const share = square < sorted[k - 1] ? 1 : (k - first) / (last + 1 - first);
      if (weights === 'uniform') return share;
      return sorted[0] === 0 ? +(square === 0) : share / Math.sqrt(square);
    });
    return votes.reduce((sum, vote, row) => sum + vote * y[row], 0) / votes.reduce((sum, vote) => sum + vote);
  });
}

const DRAWS = {
  smooth: (random) => random.normal(),
  'full of ties': (random) => random.integer(3),
  'far from zero, in two clusters': (random) => 1e9 * random.integer(2) + random.normal(),
  'with outliers': (random) => random.normal() * (random.integer(500) === 0 ? 1e6 : 1),
};

function drawCase(draw, rows, columns, queryRows) {
  const random = randomStream(rows, columns);
  const table = (length) => Array.from({ length }, () => Array.from({ length: columns }, () => draw(random)));
  const x = table(rows);
  return [x, x.map(random.normal), [x[0], ...table(queryRows)]];
}

test.each(Object.keys(DRAWS))('it matches a full sort on tables that are %s', async (kind) => {
  const size = (max) => fc.integer({ min: 1, max });
  const weights = fc.constantFrom('uniform', 'distance');
  const anySettings = fc.record({ neighbors: size(40), weights, standardize: fc.boolean() });
  const property = fc.asyncProperty(anySettings, size(400), size(6), async (settings, rows, columns) => {
    const data = drawCase(DRAWS[kind], rows, columns, 10);
    expect(await fitAndPredict('knn', settings, ...data)).toEqual(near(naiveKnn(settings, ...data), 9));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each(Object.keys(DRAWS))('screening settles nearly every query of a table that is %s', async (kind) => {
  const settings = { neighbors: 7, weights: 'distance', standardize: kind !== 'full of ties' };
  const [x, y, queries] = drawCase(DRAWS[kind], 1001, 23, 300);
  queries.push(queries[1].with(0, 1e30), queries[1].with(0, 1e60));
  const expected = naiveKnn(settings, x, y, queries);
  const model = await fit('knn', settings, x, y);
  expect(await predict(model, queries)).toEqual(near(expected, 9));

  const nearest = new Neighborhood(model.fitted.arrays, settings.neighbors);
  const found = new Float64Array(queries.length);
  const listeners = { onFound: (row) => nearest.average(true, found, row), pause: async () => {} };
  const open = await screen(nearest, toMatrix(queries), [...queries.keys()], 1, listeners);
  expect(open.slice(-2)).toEqual([301, 302]);
  expect(open.length).toBeLessThan(5);
  expect([...found]).toEqual(
    near(
      expected.map((value, row) => (open.includes(row) ? 0 : value)),
      9,
    ),
  );
});

test('screening on threads gives the same bits', async () => {
  const { x, y } = makeTable({ rows: 6000, numbers: 40 });
  const model = await fit('knn', {}, x, y);
  const { values } = await predictModel(model, x, { ...context, threads: 3 });
  expect([...values]).toEqual(await predict(model, x));
});

test('threads that search the tree for many queries give the same bits as one', async () => {
  const { x, y } = makeTable({ rows: 60_000, numbers: 4, targets: 2 });
  const model = await fit('knn', {}, x, y);
  let workers = 0;
  const count = () => workers++;
  process.on('worker', count);
  const { values } = await predictModel(model, x, { ...context, threads: 2 }).finally(() =>
    process.off('worker', count),
  );
  expect(workers).toBe(2);
  const alone = await predictModel(model, x, { ...context, threads: 1 });
  expect(Buffer.from(values.buffer).equals(Buffer.from(alone.values.buffer))).toBe(true);
});

test('large, close points keep their distances', async () => {
  const settings = { neighbors: 1, standardize: false };
  expect(await fitAndPredict('knn', settings, [1e9, 1e9 + 3], [0, 1], [1e9 + 2])).toEqual([1]);
});

test('with distance weights, a training point gets the mean of its exact matches', async () => {
  const settings = { neighbors: 3, weights: 'distance' };
  expect(await fitAndPredict('knn', settings, [5, 5, 8], [10, 20, 90], [5])).toEqual([15]);
});

test('rows that tie for the last place share it, in any order', async () => {
  expect(await fitAndPredict('knn', { neighbors: 2 }, [1, 2, 3], [0, 10, 40], [2])).toEqual([15]);
  expect(await fitAndPredict('knn', { neighbors: 2 }, [3, 2, 1], [40, 10, 0], [2])).toEqual([15]);
});

test('a constant feature does not hide the distances in a tiny one', async () => {
  const x = [1, 2, 3].map((value) => [7, value * 1e-200]);
  expect(await fitAndPredict('knn', { neighbors: 1, standardize: false }, x, [10, 20, 30])).toEqual([10, 20, 30]);
});
