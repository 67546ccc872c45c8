import { once } from 'node:events';
import {
  columnOf,
  coreCount,
  createMatrix,
  InputError,
  matrixFromRows,
  randomStream,
  selectRows,
} from '@radiograd/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fitModel, parseSettings } from '../src/index.ts';
import { tree } from '../src/trees/forest.ts';
import { fitBoosted } from '../src/trees/gbrt.ts';
import { context, fit, fitAndPredict, near, predict, toMatrix } from './fit.ts';
import { makeSplit, makeTable, rowsOf } from './tables.ts';
import { twins } from './tree-twins.ts';

const count = (length) => Array.from({ length }, (_, index) => index);
const meanSquare = (a, b) => a.reduce((sum, value, at) => sum + (value - b[at]) ** 2, 0) / a.length;

function r2(truth, predictions) {
  const mean = truth.reduce((sum, value) => sum + value, 0) / truth.length;
  const means = truth.map(() => mean);
  return 1 - meanSquare(truth, predictions) / meanSquare(truth, means);
}

/** For each model, settings under which one tree takes every split that it can. */
const memorising = {
  tree: { minLeafRows: 1 },
  forest: { minLeafRows: 1, trees: 2, bootstrap: false },
  gbrt: { minLeafRows: 1, trees: 1, learningRate: 1, maxLeaves: 100_000 },
};

afterEach(() => vi.unstubAllGlobals());

/** Few values to a column make rows many for the bins, so that boosting carries its histograms from tree to tree. */
const coarsen = ({ x, y }) => ({ x: { ...x, values: x.values.map((value) => Number(value.toPrecision(1))) }, y });

describe.each([
  { rows: 700, numbers: 2, levels: [3], coarse: true },
  { rows: 150, numbers: 2, targets: 2 },
  { rows: 270, numbers: 1, levels: [2, 5] },
  { rows: 83, numbers: 19 },
])('on %j', (shape) => {
  const split = makeSplit({ ...shape, testRows: 37 });
  const [train, fresh] = [shape.coarse ? coarsen(split.train) : split.train, split.test];

  test.each([
    ['tree', { minLeafRows: 9 }],
    ['tree', { minLeafRows: 6, maxDepth: 3 }],
    ['tree', { minLeafRows: 6, maxLeaves: 7 }],
    ['forest', { trees: 3, minLeafRows: 10, maxFeatures: 1 }],
    ['gbrt', { trees: 20, maxLeaves: 5, minLeafRows: 10 }],
    ['gbrt', { trees: 6, maxDepth: 2, minLeafRows: 10, learningRate: 0.5, subsample: 0.7 }],
    ['gbrt', { trees: 30, maxLeaves: 4, minLeafRows: 10, learningRate: 0.9, patience: 2, validationShare: 0.3 }],
  ])('%s %j equals its naive twin', async (name, settings) => {
    const models = count(train.y.columns).map((target) => {
      const y = columnOf(train.y, target);
      const examples = rowsOf(train.x).map((x, row) => ({ x, y: y[row], weight: 1 }));
      return twins[name](examples, parseSettings(name, settings), context.seed);
    });
    const expected = rowsOf(fresh.x).flatMap((x) => models.map((model) => model(x)));
    expect(await fitAndPredict(name, settings, train.x, train.y, fresh.x)).toEqual(near(expected, 8));
  });
});

describe.each(Object.entries(memorising))('%s', (name, settings) => {
  test.each([
    [1.0000000000000002, 1.0000000000000004, 1.0000000000000007],
    [0, Number.MIN_VALUE, 2 * Number.MIN_VALUE],
    [-Number.MAX_VALUE, 1e308, Number.MAX_VALUE],
  ])('it tells %d, %d and %d apart', async (...x) => {
    expect(await fitAndPredict(name, settings, x.slice(0, 2), [0, 1])).toEqual([0, 1]);
    expect(await fitAndPredict(name, settings, x, [0, 1, 2])).toEqual([0, 1, 2]);
  });

  test('it takes a split that gains nothing itself, as XOR needs', async () => {
    const x = count(4).map((row) => [row >> 1, row & 1]);
    expect(await fitAndPredict(name, settings, x, [0, 1, 1, 0])).toEqual([0, 1, 1, 0]);
  });

  test.each([1e-300, 1e300])('targets near %d are learnt', async (size) => {
    const y = count(30).map((row) => (row * 7) % 11);
    const scaled = y.map((value) => value * size);
    const predictions = await fitAndPredict(name, settings, count(30), scaled);
    expect(predictions.map((value) => value / size)).toEqual(near(y, 9));
  });

  test('a huge outlier in the target leaves the other rows their detail', async () => {
    const y = count(200).map((row) => (row === 77 ? 1e12 : Math.sin(row)));
    expect(await fitAndPredict(name, settings, count(200), y)).toEqual(near(y, 3));
  });

  test('each of 600 one-hot levels is learnt', async () => {
    const x = createMatrix(1200, 600);
    const y = count(1200).map((row) => Math.sin(row % 600));
    for (const row of count(1200)) x.values[600 * row + (row % 600)] = 1;
    expect(await fitAndPredict(name, settings, x, y)).toEqual(near(y, 9));
  });

  test('rows predicted together get the same bits as each alone', async () => {
    const { train, test: fresh } = makeSplit({ rows: 400, numbers: 300, targets: 2, testRows: 141 });
    const model = await fit(name, settings, train.x, train.y);
    const alone = await Promise.all(count(141).map((row) => predict(model, selectRows(fresh.x, [row]))));
    expect(await predict(model, fresh.x)).toEqual(alone.flat());
  });
});

test.each(['tree', 'forest'])('%s keeps the detail beside the largest outlier that there can be', async (name) => {
  const y = count(200).map((row) => (row === 77 ? Number.MAX_VALUE : +(row % 2)));
  const x = count(200).map((row) => [row, row % 2]);
  const settings = name === 'tree' ? { maxDepth: 3 } : { maxDepth: 3, trees: 2, bootstrap: false, maxFeatures: 1 };
  expect((await fitAndPredict(name, settings, x, y)).slice(0, 60)).toEqual(near(y.slice(0, 60), 9));
});

test.each([10, 20, 60])('boosting learns from %i rows under its defaults', async (rows) => {
  const queries = count(rows - 1).map((row) => row + 0.4);
  expect(r2(queries, await fitAndPredict('gbrt', {}, count(rows), count(rows), queries))).toBeGreaterThan(0.95);
});

test('a forest of millions of nodes gives rows together the same bits as each alone', async () => {
  const { train, test: fresh } = makeSplit({ rows: 4000, numbers: 1, targets: 2, testRows: 900 });
  const model = await fit('forest', { trees: 110, minLeafRows: 1 }, train.x, train.y);
  expect(model.fitted.arrays.values.length).toBeGreaterThan(2 ** 20);
  const alone = await Promise.all(count(900).map((row) => predict(model, selectRows(fresh.x, [row]))));
  expect(await predict(model, fresh.x)).toEqual(alone.flat());
});

test('more rows than a tree can count are refused', async () => {
  const table = createMatrix(60_000_001, 1);
  await expect(tree.fit(parseSettings('tree', {}), table, table, context)).rejects.toThrow('at most 60000000 rows');
});

test('a tree thousands of splits deep grows and predicts', async () => {
  // Alternating targets make the best split cut off one row at a time.
  const y = count(8000).map((row) => row % 2);
  const model = await fit('tree', memorising.tree, count(8000), y);
  expect(await predict(model, count(8000))).toEqual(y);
});

describe('on a table with more values than bins', () => {
  const random = randomStream(1, 'skew');
  const spreadOut = count(40_000).map(() => Math.exp(2 * random.normal()));
  test.each([
    ['a long tail, with the signal in the tail', spreadOut, (x) => x],
    ['a long tail, with the signal in the bulk', spreadOut.map((x) => x ** 5), Math.log],
    ['an outlier', spreadOut.with(0, 1e300), (x) => Math.min(x, 3)],
    ['a large offset', spreadOut.map((x) => 1e12 + x), (x) => Math.min(x - 1e12, 3)],
    ['mostly zeros', spreadOut.map((x, row) => (row % 50 ? 0 : 1 + x)), (x) => x && Math.sin(Math.log(x))],
    ['a small far cluster', spreadOut.map((x, row) => Math.log(x) + (row < 9 ? 1000 : 0)), (x) => +(x > 500)],
  ])('boosting learns a feature with %s', async (_, x, signal) => {
    const y = x.map((value) => signal(value));
    const predictions = await fitAndPredict('gbrt', { ...memorising.gbrt, maxLeaves: 255 }, x, y);
    expect(r2(y, predictions)).toBeGreaterThan(0.995);
  });
});

test('a split draws one-hot columns singly, each with the chance that maxFeatures gives', async () => {
  // Only the first level matters, so it is the root's split exactly when it is drawn.
  const x = count(200).map((row) => count(20).map((level) => +(row % 20 === level)));
  const y = x.map(([first]) => first);
  const { columns } = (await fit('forest', { trees: 400, maxDepth: 1, maxFeatures: 0.25 }, x, y)).fitted.arrays;
  expect(count(400).filter((tree) => columns[3 * tree] === 0).length / 400).toBeCloseTo(0.25, 1);
});

test('on a table too large for the cache, boosting splits as a tree does', async () => {
  const random = randomStream(1, 'large');
  const x = createMatrix(260_000, 21);
  for (let at = 0; at < x.values.length; at++) x.values[at] = random.integer(50);
  const y = count(x.rows).map((row) => Math.sin(x.values[21 * row] / 5) * x.values[21 * row + 20] + random.normal());
  const queries = selectRows(x, count(300));
  const expected = await fitAndPredict('tree', { maxLeaves: 20 }, x, y, queries);
  const boosted = await fitAndPredict('gbrt', { ...memorising.gbrt, maxLeaves: 20 }, x, y, queries);
  expect(boosted).toEqual(near(expected, 8));
});

test('column sampling keeps each boosted tree to its share of the features', async () => {
  const { x, y } = makeTable({ rows: 300, numbers: 10 });
  const { treeSizes, columns, children } = (await fit('gbrt', { trees: 40, maxFeatures: 0.2 }, x, y)).fitted.arrays;
  let root = 0;
  const used = [...treeSizes].map((size) => {
    root += size;
    return [...new Set(columns.filter((_, node) => node >= root - size && node < root && children[node] > 0))];
  });
  expect(Math.max(...used.map(({ length }) => length))).toBe(2);
  expect(new Set(used.flat()).size).toBe(10);
});

test('early stopping keeps few trees when there is nothing to learn', async () => {
  const { x } = makeTable({ rows: 500, numbers: 4 });
  const model = await fit('gbrt', { patience: 10 }, x, count(500).map(randomStream(2, 'noise').normal));
  expect(model.fitted.arrays.treeSizes.length).toBeLessThan(30);
});

/** Runs `work`, and lists each worker as it starts. */
async function workersStarted(work) {
  const workers = [];
  const watch = (worker) => workers.push({ worker, exit: once(worker, 'exit') });
  process.on('worker', watch);
  await work(workers).finally(() => process.off('worker', watch));
  return workers;
}

describe('on threads', () => {
  const squares = { x: toMatrix(count(20).map((row) => row + 1)), y: toMatrix(count(20).map((row) => (row + 1) ** 2)) };
  const large = makeTable({ rows: 6000, numbers: 50, levels: [2, 6], targets: 2 });
  // Equal columns, dealt to different threads, make ties.
  for (const row of count(6000)) large.x.values[58 * row + 49] = large.x.values[58 * row];
  const boosting = { trees: 700, maxFeatures: 0.8, subsample: 0.5, patience: 5 };
  const fitOn = (threads, name, settings, { x, y }, more) =>
    fitModel(name, settings, x, y, { ...context, threads, ...more });
  const bytesOf = ({ fitted }) => Buffer.concat(Object.values(fitted.arrays).map((array) => Buffer.from(array.buffer)));

  test.each([
    ['forest', { trees: 7 }, squares],
    ['forest', { trees: 7, minLeafRows: 30 }, large],
  ])('%s %j gives the same bits on 1, 2 and 3', async (name, settings, table) => {
    const alone = bytesOf(await fitOn(1, name, settings, table));
    for (const threads of [2, 3]) expect(bytesOf(await fitOn(threads, name, settings, table)).equals(alone)).toBe(true);
  });

  // The model itself would start no more threads than there are cores.
  // Threads share out the features of one target, and take two targets whole.
  test.each([
    [boosting, [0]],
    [{ trees: 700, maxLeaves: 6 }, [0]],
    [{ trees: 300, maxLeaves: 6 }, [0, 1]],
  ])('gbrt %j gives the same bits on 1, 2 and 3, for the targets %j', async (settings, targets) => {
    const y = matrixFromRows(rowsOf(large.y).map((row) => targets.map((target) => row[target])));
    const bytesOn = async (threads) =>
      bytesOf({ fitted: await fitBoosted(parseSettings('gbrt', settings), large.x, y, { ...context, threads }) });
    const alone = await bytesOn(1);
    const workers = await workersStarted(async () => {
      for (const threads of [2, 3]) expect((await bytesOn(threads)).equals(alone)).toBe(true);
    });
    expect(workers.length).toBeGreaterThanOrEqual(4);
  });

  test('boosting starts no more threads than there are cores', async () => {
    const workers = await workersStarted(() =>
      fitOn(64, 'gbrt', { trees: 100_000, patience: 1, learningRate: 1 }, large),
    );
    expect(workers.length).toBeLessThanOrEqual(coreCount());
  });

  test.each([
    ['forest', { trees: 5, minLeafRows: 100 }],
    ['gbrt', boosting],
  ])('%s needs no shared memory', async (name, settings) => {
    const usual = bytesOf(await fitOn(1, name, settings, large));
    vi.stubGlobal('SharedArrayBuffer', undefined);
    expect(bytesOf(await fitOn(2, name, settings, large)).equals(usual)).toBe(true);
  });

  test.each([
    ['forest', 1],
    ['forest', 2],
    ['gbrt', 1],
    ['gbrt', 2],
  ])('a long %s fit on %i reports trees done and can be stopped', async (name, threads) => {
    const controller = new AbortController();
    const onProgress = ({ done, total }) => total === 200_000 && done > 0 && controller.abort(new Error('stopped'));
    const fitting = fitOn(threads, name, { trees: 100_000 }, large, { signal: controller.signal, onProgress });
    await expect(fitting).rejects.toThrow('stopped');
  });

  test.skipIf(coreCount() < 2).each(['forest', 'gbrt'])(
    'a %s fails and ends its threads when one dies',
    async (name) => {
      const workers = await workersStarted((started) => {
        const onProgress = ({ done, total }) => total === 200_000 && done > 0 && started[1].worker.terminate();
        return expect(fitOn(2, name, { trees: 100_000 }, large, { onProgress })).rejects.toThrow(
          'A worker thread died',
        );
      });
      expect(await Promise.all(workers.map(({ exit }) => exit))).toHaveLength(2);
    },
  );
});

test.each([
  ['a loop', ({ children }) => ({ children: children.with(1, -1) })],
  ['a child outside its tree', ({ children }) => ({ children: children.with(0, children.length) })],
  ['a child between nodes', ({ children }) => ({ children: Float64Array.from(children).with(0, 0.5) })],
  ['a column that is not there', ({ columns }) => ({ columns: columns.with(0, 1) })],
  ['a target that is not there', ({ treeTargets }) => ({ treeTargets: treeTargets.with(0, 1) })],
  ['a short array', ({ children }) => ({ children: children.slice(0, -1) })],
  ['a missing array', () => ({ values: undefined })],
  ['a threshold that is not a number', ({ values }) => ({ values: values.with(0, Number.NaN) })],
  ['a tree of no nodes', ({ treeSizes }) => ({ treeSizes: treeSizes.with(0, 0) })],
])('a stored model with %s is refused', async (_, damage) => {
  const model = await fit('tree', {}, count(50), count(50));
  const { arrays } = model.fitted;
  const damaged = { ...model, fitted: { details: null, arrays: { ...arrays, ...damage(arrays) } } };
  await expect(predict(damaged, [3])).rejects.toThrow(InputError);
});
