import { columnOf } from '@radiograd/core';
import { expect, test } from 'vitest';
import { firstStages, neighborsOf, rootOf, treesOf, tubeOf } from '../src/index.ts';
import { fit, fitAndPredict, near, predict, toMatrix } from './fit.ts';
import { makeSplit, rowsOf } from './tables.ts';

const { train, test: unseen } = makeSplit({ rows: 120, numbers: 2, targets: 2 });

test.each(['uniform', 'distance'])(
  'the neighbours of a query are the nearest, and give its %s mean',
  async (weights) => {
    const model = await fit('knn', { neighbors: 7, weights }, train.x, train.y);
    const [a, b] = model.fitted.arrays.stretch;
    for (const query of rowsOf(unseen.x)) {
      const distanceTo = (row) => Math.hypot(a * (row[0] - query[0]), b * (row[1] - query[1]));
      const nearest = rowsOf(train.x).sort((first, second) => distanceTo(first) - distanceTo(second));
      const found = neighborsOf(model, query);
      expect(found.map(({ features }) => features)).toEqual(nearest.slice(0, 7));
      expect(found.map(({ distance }) => distance)).toEqual(near(nearest.slice(0, 7).map(distanceTo), 12));
      const means = [0, 1].map((target) => found.reduce((sum, each) => sum + each.weight * each.targets[target], 0));
      expect(means).toEqual(near(await predict(model, [query]), 10));
    }
  },
);

test('neighbours that tie for the last place share it', async () => {
  const model = await fit('knn', { neighbors: 2 }, [-1, 0, 1, -4, 4], [1, 2, 3, 4, 5]);
  expect(neighborsOf(model, [0]).map(({ weight }) => weight)).toEqual([0.5, 0.25, 0.25]);
});

test("a tree's nodes lead each row to its prediction", async () => {
  const model = await fit('tree', {}, train.x, train.y);
  const walk = (node, row) =>
    node.prediction ?? walk(row[node.column] <= node.threshold ? node.below : node.above, row);
  const predictions = (await predict(model, unseen.x)).filter((_, at) => at % 2 === 0);
  expect(rowsOf(unseen.x).map((row) => walk(rootOf(model), row))).toEqual(predictions);
});

test("a forest's trees differ, and their mean is the forest", async () => {
  const forest = await fit('forest', { trees: 5 }, train.x, train.y);
  const each = await Promise.all(treesOf(forest).map((tree) => predict(tree, unseen.x)));
  expect(new Set(each.map(String)).size).toBe(5);
  const means = each[0].map((_, at) => each.reduce((sum, predictions) => sum + predictions[at], 0) / 5);
  expect(means).toEqual(near(await predict(forest, unseen.x), 10));
  expect(each[0]).toEqual(near(await fitAndPredict('forest', { trees: 1 }, train.x, train.y, unseen.x), 10));
});

test('the first stages of boosting are what a shorter fit gives', async () => {
  const model = await fit('gbrt', { trees: 12 }, train.x, train.y);
  const shorter = await fitAndPredict('gbrt', { trees: 4 }, train.x, train.y, unseen.x);
  expect(await predict(firstStages(model, 4), unseen.x)).toEqual(shorter);
  const means = await fitAndPredict('mean', {}, train.x, train.y, unseen.x);
  expect(await predict(firstStages(model, 0), unseen.x)).toEqual(near(means, 10));
});

test.each([
  ['distinct', rowsOf(train.x)],
  ['repeated', rowsOf(train.x).map((row) => row.map(Math.round))],
])("an SVR's support vectors are the %s rows on or outside its tube", async (_, rows) => {
  const targets = [...columnOf(train.y, 1)];
  const model = await fit('svr', { relativeEpsilon: 0.15, relativeC: 0.5 }, rows, targets);
  const { epsilon, c, weights } = tubeOf(model, toMatrix(rows), toMatrix(targets));
  const errors = (await predict(model, rows)).map((prediction, row) => targets[row] - prediction);
  expect(weights.filter((weight) => weight !== 0)).toHaveLength(model.fitted.arrays.weights.length);
  expect(errors.filter((error) => Math.abs(error) > 1.01 * epsilon).length).toBeGreaterThan(5);
  for (const [row, error] of errors.entries()) {
    if (Math.abs(error) < 0.99 * epsilon) expect(weights[row]).toBe(0);
    if (Math.abs(error) > 1.01 * epsilon) expect(weights[row]).toBeCloseTo(Math.sign(error) * c, 9);
  }
});
