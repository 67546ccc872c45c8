import { setTimeout } from 'node:timers/promises';
import { randomStream } from '@radiograd/core';
import { fitTable, parseSettings, regressors } from '@radiograd/regressors';
import { expect, onTestFinished, test, vi } from 'vitest';
import { shareDataset } from '../src/dataset.ts';
import { compare, evaluateTraining, resolveBackend, selectDataset, tune } from '../src/index.ts';
import { rowsOfSplit } from '../src/trial.ts';

const range = (count) => Array.from({ length: count }, (_, at) => at);

function datasetOf(data, choice = {}) {
  const columns = Object.entries(data).map(([name, values]) => ({
    kind: 'number',
    name,
    values: Float64Array.from(values),
  }));
  return selectDataset({ rows: data.y.length, columns }, { targets: ['y'], ...choice });
}

function curve(rows = 90) {
  const random = randomStream(1);
  const [a, b] = range(2).map(() => range(rows).map(random.normal));
  return { a, b, y: a.map((value, row) => Math.sin(2 * value) + 0.3 * b[row] + 0.1 * random.normal()) };
}

function memoryCache(codeVersion = 'one', entries = new Map()) {
  return {
    codeVersion,
    entries,
    get: async (key) => entries.get(key),
    set: async (key, bytes) => void entries.set(key, bytes),
  };
}

const standingOf = ({ standings }, name) => standings.find(({ model }) => model === name);
const withoutTimes = ({ standings }) => standings.map(({ fitSeconds, predictSeconds, ...rest }) => rest);

test('a sorted file does not make a tree look useless', async () => {
  const values = range(100).map((at) => at + 1);
  const comparison = await compare(datasetOf({ x: values, y: values }), { models: ['tree'], threads: 1 });
  expect(comparison.standings.map(({ model }) => model)).toEqual(['tree', 'mean']);
  expect(comparison.standings[0].r2).toBeGreaterThan(0.95);
  expect([...comparison.rows]).toEqual(range(100));
});

test('scores are pooled over the rows, and spreads taken over the folds', async () => {
  const y = [1, 2, 3, 6];
  const [mean] = (await compare(datasetOf({ x: y, y }), { models: [], folds: 4, threads: 1 })).standings;
  // Each row is predicted by the mean of the other three, which leaves errors of -8/3, -4/3, 0 and 4.
  expect([...mean.predictions.values]).toEqual([11 / 3, 10 / 3, 3, 2].map((value) => expect.closeTo(value, 12)));
  expect(mean.r2).toBeCloseTo(1 - 16 / 9, 12);
  expect(mean.mae).toBeCloseTo(2, 12);
  expect(mean.spread.mae).toBeCloseTo(Math.sqrt(80 / 27), 12);
  expect(mean.spread.r2).toBeNaN();
});

test('neither the filling, the scaling nor the search learns from the rows that are tested', async () => {
  const options = { models: ['knn', 'linear'], folds: 3, tune: 8, threads: 1 };
  const data = curve();
  for (let row = 0; row < 90; row += 7) data.b[row] = Number.NaN;
  const before = await compare(datasetOf(data), options);
  const [changed, ...others] = range(90).filter((row) => before.foldOfRow[row] === 0);
  for (const row of others) data.y[row] = -50 * data.y[row];
  data.b[changed] = 1e6;
  const after = await compare(datasetOf(data), options);

  for (const model of options.models) {
    const [first, second] = [before, after].map((comparison) => standingOf(comparison, model));
    const predictions = (standing) => others.map((row) => standing.predictions.values[row]);
    expect(second.settings[0]).toEqual(first.settings[0]);
    expect(predictions(second)).toEqual(predictions(first));
    expect(second.settings.slice(1)).not.toEqual(first.settings.slice(1));
  }
});

test('grouped folds take away what memorising a group would earn', async () => {
  const site = range(120).map((row) => row % 30);
  const data = { site, x: site, y: site.map((each) => randomStream(each).normal()) };
  const options = { models: ['knn'], settings: { knn: { neighbors: 1 } }, threads: 1 };
  expect(standingOf(await compare(datasetOf(data), options), 'knn').r2).toBeGreaterThan(0.8);
  const grouped = datasetOf(data, { group: 'site' });
  expect(grouped.features).toEqual(['x']);
  expect(standingOf(await compare(grouped, options), 'knn').r2).toBeLessThan(0);
});

test('the folds of a search keep to groups and to time, among the usable rows', () => {
  const key = range(60).map((row) => (row === 5 ? Number.NaN : (row * 7) % 20));
  const data = { ...curve(60), key };
  data.y[3] = Number.NaN;
  const keysOf = (choice) => {
    const outer = { folds: 3, fold: 2 };
    const dataset = datasetOf(data, choice);
    expect(dataset.rows).toHaveLength(58);
    const inner = rowsOfSplit(dataset, [outer, { folds: 3, fold: 1 }], 0);
    return [inner.train, inner.test, rowsOfSplit(dataset, [outer], 0).test].map((rows) => [
      ...new Set(Array.from(rows, (row) => key[row])),
    ]);
  };
  expect(
    keysOf({ group: 'key' })
      .flat()
      .sort((a, b) => a - b),
  ).toEqual(range(20));
  const [trained, validated, tested] = keysOf({ time: 'key' });
  expect(Math.max(...trained)).toBeLessThan(Math.min(...validated));
  expect(Math.max(...validated)).toBeLessThan(Math.min(...tested));
});

test('a tuned comparison is the same on any number of threads', async () => {
  const run = (threads) => compare(datasetOf(curve()), { models: ['tree', 'svr'], folds: 2, tune: 9, threads });
  expect(withoutTimes(await run(3))).toEqual(withoutTimes(await run(1)));
});

test('threads share one copy of the columns that are used', () => {
  const { columns } = shareDataset(datasetOf(curve(), { ignore: ['b'] })).table;
  expect(columns.map(({ name, values }) => [name, values.buffer instanceof SharedArrayBuffer])).toEqual([
    ['a', true],
    ['y', true],
  ]);
});

test('a search starts from the defaults, improves on them and leaves fixed settings alone', async () => {
  const fixed = { epsilon: '0.05' };
  const { a } = curve();
  const ripples = datasetOf({ a, y: a.map((value) => Math.sin(8 * value)) });
  const { settings, attempts } = await tune(ripples, 'svr', fixed, 12, { threads: 1 });
  expect(parseSettings('svr', fixed)).toMatchObject(attempts[0].candidate);
  expect(attempts.some(({ candidate }) => 'epsilon' in candidate)).toBe(false);
  const [best] = attempts.toSorted((a, b) => a.loss - b.loss);
  expect(best.loss).toBeLessThan(attempts[0].loss);
  expect(settings).toMatchObject({ ...best.candidate, epsilon: 0.05 });
});

test('a search covers the shape of a network', async () => {
  const { attempts } = await tune(datasetOf(curve()), 'mlp', { epochs: 2 }, 4, { threads: 1 });
  expect(attempts.every(({ loss }) => Number.isFinite(loss))).toBe(true);
  expect(new Set(attempts.map(({ candidate }) => String(candidate.hidden))).size).toBe(4);
});

test('a trial is reused until its data, settings, seed or code changes', async () => {
  const cache = memoryCache();
  const run = (data, changes) => compare(datasetOf(data), { models: ['knn'], folds: 2, threads: 1, cache, ...changes });
  const trialsRun = async (data, changes) => (await run(data, changes)).trials.run;
  const data = curve();
  const first = await run(data);
  const again = await run(data);
  expect(again.trials).toEqual({ run: 0, cached: 4, failed: 0 });
  expect(again.standings).toEqual(first.standings);
  expect(await trialsRun(data, { models: ['knn', 'linear'] })).toBe(2);
  expect(await trialsRun(data, { settings: { knn: { neighbors: 2 } } })).toBe(2);
  expect(await trialsRun(data, { seed: 1 })).toBe(4);
  expect(await trialsRun(data, { cache: memoryCache('two', cache.entries) })).toBe(4);
  expect(await trialsRun({ ...data, a: data.a.with(89, 0) })).toBe(4);
});

test('a stopped search resumes, and ends as an unbroken one does', async () => {
  const options = { models: ['knn'], folds: 2, tune: 8, threads: 1 };
  const cache = memoryCache();
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 40 && stop.abort();
  await expect(compare(datasetOf(curve()), { ...options, cache, onProgress, signal: stop.signal })).rejects.toThrow(
    /abort/,
  );
  const resumed = await compare(datasetOf(curve()), { ...options, cache });
  expect(resumed.trials.cached).toBeGreaterThanOrEqual(40);
  expect(resumed.trials.run).toBeGreaterThan(0);
  expect(withoutTimes(resumed)).toEqual(withoutTimes(await compare(datasetOf(curve()), options)));
});

test('on one thread, each trial is saved before the next starts', async () => {
  const stop = new AbortController();
  const cache = { ...memoryCache(), set: () => setTimeout(50).then(() => stop.abort()) };
  const saves = vi.spyOn(cache, 'set');
  await expect(compare(datasetOf(curve()), { models: [], threads: 1, cache, signal: stop.signal })).rejects.toThrow(
    /abort/,
  );
  expect(saves).toHaveBeenCalledTimes(1);
});

test('a model that cannot afford every row trains on a subsample and is tested on all; its training score samples too', async () => {
  const { affordableRows } = regressors.knn;
  onTestFinished(() => Object.assign(regressors.knn, { affordableRows }));
  regressors.knn.affordableRows = () => 3;
  const settings = { knn: { neighbors: 1 } };
  const comparison = await compare(datasetOf(curve()), { models: ['knn'], settings, folds: 2, threads: 1 });
  const { subsampleRows, predictions } = standingOf(comparison, 'knn');
  expect([subsampleRows, predictions.rows]).toEqual([3, 90]);
  expect(new Set(predictions.values).size).toBeLessThanOrEqual(6);
  expect(standingOf(comparison, 'mean').subsampleRows).toBeUndefined();

  regressors.knn.affordableRows = () => 90;
  const context = { backend: resolveBackend('js', 1), threads: 1, seed: 0 };
  const model = await fitTable('knn', settings.knn, datasetOf(curve()), context);
  expect(await evaluateTraining(model, datasetOf(curve()), context)).toMatchObject({ rows: 18, scores: { r2: 1 } });
});

test('a model that fails is reported and the others are scored', async () => {
  // The line through the other rows overflows at the last one.
  const data = { x: [...range(9), 1e300], y: [...range(9).map((x) => x * 1e100), 0] };
  const { standings, failures } = await compare(datasetOf(data), { models: ['linear', 'tree'], threads: 1 });
  expect(standings.map(({ model }) => model).sort()).toEqual(['mean', 'tree']);
  expect(failures).toMatchObject([{ model: 'linear', error: { message: expect.stringMatching(/overflows/) } }]);
});

test.each(['group', 'time'])('a target cannot be the %s of the folds', (kind) => {
  expect(() => datasetOf(curve(), { [kind]: 'last' })).toThrow(/"y" is a target, so it cannot shape the folds/);
});
