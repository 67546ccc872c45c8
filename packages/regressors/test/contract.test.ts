import { columnOf, createMatrix, fitScaler, InputError, selectRows } from '@radiograd/core';
import { wasmBackend } from '@radiograd/wasm';
import { describe, expect, test } from 'vitest';
import {
  describeSettings,
  fitModel,
  fitTable,
  loadModel,
  modelNames,
  parseSettings,
  predictModel,
  saveModel,
  searchSpace,
  selectColumns,
} from '../src/index.ts';
import { context, fit, fitAndPredict, near, predict, toMatrix } from './fit.ts';
import { makeSplit, rowsOf } from './tables.ts';

const { train, test: fresh } = makeSplit({ rows: 300, numbers: 3, levels: [3], targets: 2, testRows: 100 });

const mapValues = (matrix, change) => ({ ...matrix, values: matrix.values.map(change) });

function r2ByTarget(truth, predictions) {
  return [...fitScaler(truth).scale].map((deviation, target) => {
    const errors = columnOf(truth, target).map((y, row) => (y - predictions[row * truth.columns + target]) / deviation);
    return 1 - errors.reduce((sum, error) => sum + error * error, 0) / truth.rows;
  });
}

function endsOf(range) {
  if (range.choices) return range.choices;
  if (!range.each) return [range.low, range.high];
  return range.length.flatMap((length) => endsOf(range.each).map((value) => Array(length).fill(value)));
}

describe.each(modelNames)('%s', (name) => {
  let fitting: ReturnType<typeof fit>;
  const trained = () => {
    fitting ??= fit(name, {}, train.x, train.y);
    return fitting;
  };
  const leastR2 = name === 'mean' ? -0.1 : 0.5;

  test('its defaults learn targets of unlike scales', async () => {
    const predictions = await predict(await trained(), fresh.x);
    expect(predictions).toHaveLength(fresh.y.values.length);
    for (const r2 of r2ByTarget(fresh.y, predictions)) expect(r2).toBeGreaterThan(leastR2);
  });

  test.each([
    ['tiny', (value) => value * 1e-30],
    ['huge', (value) => value * 1e30],
    ['far from zero', (value) => value + 1e9],
  ])('it learns as well in units that are %s', async (_, change) => {
    const [x, y, queries, truth] = [train.x, train.y, fresh.x, fresh.y].map((matrix) => mapValues(matrix, change));
    const usual = r2ByTarget(fresh.y, await predict(await trained(), fresh.x));
    expect(r2ByTarget(truth, await fitAndPredict(name, {}, x, y, queries))).toEqual(near(usual, 1));
  });

  test('one training row is its own prediction', async () => {
    expect(await fitAndPredict(name, {}, [[1, 2]], [[30, -4]])).toEqual(near([30, -4], 1));
  });

  test('a constant target is predicted, beside a constant feature', async () => {
    const x = rowsOf(train.x).map((row) => [0.1, ...row]);
    const y = x.map(() => 0.7);
    expect(await fitAndPredict(name, {}, x, y)).toEqual(near(y, 1));
  });

  test('with only constant features it predicts one central value', async () => {
    const y = Array.from({ length: 41 }, (_, row) => (row * 7) % 41);
    const x = y.map(() => [0.1, 5]);
    const predictions = await fitAndPredict(name, {}, x, y);
    expect(new Set(predictions).size).toBe(1);
    expect(Math.abs(predictions[0] - 20)).toBeLessThan(5);
  });

  test('a row is predicted the same alone as among others', async () => {
    const together = await predict(await trained(), fresh.x);
    expect(await predict(await trained(), selectRows(fresh.x, [7]))).toEqual(near(together.slice(14, 16), 9));
    expect(await predict(await trained(), createMatrix(0, fresh.x.columns))).toEqual([]);
  });

  test('it neither changes nor keeps its inputs', async () => {
    const copies = structuredClone([train.x, train.y, fresh.x]);
    const model = await fit(name, {}, copies[0], copies[1]);
    const predictions = await predict(model, copies[2]);
    expect(copies).toEqual([train.x, train.y, fresh.x]);
    for (const { values } of copies) values.fill(0);
    expect(await predict(model, fresh.x)).toEqual(predictions);
  });

  test('a clone predicts the same', async () => {
    const model = await trained();
    expect(await predict(structuredClone(model), fresh.x)).toEqual(await predict(model, fresh.x));
  });

  test('a saved model loads and predicts the same', async () => {
    const columnsOf = (matrix, prefix) =>
      Array.from({ length: matrix.columns }, (_, at) => ({
        kind: 'number',
        name: prefix + at,
        values: columnOf(matrix, at),
      }));
    const table = { rows: train.x.rows, columns: [...columnsOf(train.x, 'x'), ...columnsOf(train.y, 'y')] };
    const saved = saveModel(await fitTable(name, {}, selectColumns(table, { targets: ['y0', 'y1'] }), context));
    expect(await predict(loadModel(saved).model, fresh.x)).toEqual(await predict(await trained(), fresh.x));
  });

  test.each([2, 3])('%i threads give the same bits as one', async (threads) => {
    const threaded = { ...context, threads, backend: wasmBackend({ threads }) };
    const model = await fitModel(name, {}, train.x, train.y, threaded);
    const { values } = await predictModel(model, fresh.x, threaded);
    expect([...values]).toEqual(await predict(await trained(), fresh.x));
  });

  test('an aborted signal stops it', async () => {
    const aborted = { ...context, signal: AbortSignal.abort(new Error('stopped')) };
    await expect(fitModel(name, {}, train.x, train.y, aborted)).rejects.toThrow('stopped');
    await expect(predictModel(await trained(), fresh.x, aborted)).rejects.toThrow('stopped');
  });

  test.skipIf(name === 'mean')('it reports progress and can be stopped part way', async () => {
    const { x, y } = train;
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error('stopped'));
    const watched = { ...context, signal: controller.signal, onProgress };
    const work = fitModel(name, {}, x, y, watched).then((model) => predictModel(model, x, watched));
    await expect(work).rejects.toThrow('stopped');
  });

  test('each setting is described, and its search range is within its limits', () => {
    for (const { description } of describeSettings(name)) expect(description).not.toBe('');
    for (const [key, range] of Object.entries(searchSpace(name))) {
      for (const value of endsOf(range)) expect(parseSettings(name, { [key]: value })[key]).toEqual(value ?? undefined);
    }
  });
});

test.each([
  [[1, Number.NaN], [1, 2], 'x holds NaN at row 2, column 1'],
  [[1, 2], [-Infinity, 2], 'y holds -Infinity at row 1, column 1'],
  [[1, 2], [1], 'x has 2 rows but y has 1'],
  [[], [], 'no rows'],
  [[[]], [1], 'at least one column'],
])('training on %j and %j is refused', async (x, y, message) => {
  await expect(fit('mean', {}, x, y)).rejects.toThrow(message);
});

test('plain arrays, and a table of another width, are refused', async () => {
  await expect(fitModel('mean', {}, [[1]], toMatrix([1]), context)).rejects.toThrow(InputError);
  await expect(predict(await fit('mean', {}, [1], [1]), [[1, 2]])).rejects.toThrow('1 features, but x has 2');
});
