import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { matrixFromRows, randomStream } from '@radiograd/core';
import { dacGainDataset, dacGainSettings, FEATURE_NAMES } from '@radiograd/datasets';
import { forward, initialize } from '@radiograd/nn';
import { loadModel } from '@radiograd/regressors';
import { tensor } from '@radiograd/tensor';
import { afterAll, describe, expect, test } from 'vitest';
import { foldRows, studyData } from '../src/data.ts';
import { tableNames } from '../src/index.ts';
import { sizeOfNetwork } from '../src/jobs/network.ts';
import { setNetwork } from '../src/set-network.ts';
import { featuresOf, freshPlan, magnitudesOf } from '../src/signals.ts';
import { runAtSize } from '../src/study.ts';
import { summarizeErrors } from '../src/tables/quantile-error.ts';
import { scoreParameters, table3Claims } from '../src/tables/scores.ts';

const cacheDirectory = mkdtempSync(join(tmpdir(), 'radiograd-'));
afterAll(() => rmSync(cacheDirectory, { recursive: true }));

const size = {
  rows: 2000,
  samples: 2048,
  epochs: { DNN: 8, 'S-DNN': 20, 'Set network': 30 },
  folds: 2,
  shares: [0.25, 0.5],
  composites: { count: 10, samples: 32_768 },
  freshPlans: { count: 6, samples: 2 ** 18 },
  shap: { rows: 10, background: 4 },
  candidates: 2,
  baselineRows: Object.fromEntries(['forest', 'gbrt', 'svr'].map((model) => [model, { search: 100, final: 200 }])),
};
const options = { tables: tableNames, seed: 0, threads: 2, backend: 'auto', cacheDirectory };
const data = studyData(await dacGainDataset({ rows: size.rows, samples: size.samples }, { cacheDirectory }));

test.each([
  ['DNN', 233_029, 2 * (129 * 224 + 224 * 256 + 256 * 448 + 448 * 64 + 64 * 3)],
  ['S-DNN', 9171, 2 * (129 * 50 + 50 * 30 + 30 * 20 + 20 * 3)],
  ['Set network', 7939, 2 * (10 * (12 * 32 + 32 * 32) + 32 * 64 + 64 * 64 + 64 * 3)],
])('the %s has the weights and FLOPs that its layers imply', (name, parameters, flops) => {
  expect(sizeOfNetwork(name, data)).toEqual({ parameters, flops });
});

test('the set network ignores the order of the carriers, but not a carrier', () => {
  const plan = freshPlan(dacGainSettings({ carriers: [5, 5] }), 'test', 0);
  const { values } = featuresOf([plan, plan.toReversed(), plan.slice(1)]);
  const weights = initialize(setNetwork, FEATURE_NAMES.length, 0);
  const [whole, reversed, fewer] = forward(setNetwork, weights, tensor([...values]).reshape([3, -1])).output.toArray();
  expect(reversed).toEqual(whole.map((value) => expect.closeTo(value, 6)));
  expect(Math.abs(fewer[0] - whole[0])).toBeGreaterThan(1e-4);
});

test('each row is held out, or validates exactly one fold and trains the others', () => {
  const folds = Array.from({ length: 10 }, (_, fold) => foldRows(data, fold));
  const sorted = (...lists) => lists.flatMap((list) => [...list]).sort((a, b) => a - b);
  const everyRow = Array.from({ length: size.rows }, (_, row) => row);
  expect(data.test.length).toBe(200);
  expect(sorted(data.test, ...folds.map(({ validation }) => validation))).toEqual(everyRow);
  expect(sorted(data.test, folds[3].training, folds[3].validation)).toEqual(everyRow);
});

test('counted magnitudes agree with sorted ones', () => {
  const random = randomStream(1);
  const signal = Float64Array.from({ length: 20_000 }, () => random.normal());
  const sorted = signal.map(Math.abs).sort();
  const { quantile, cdf } = magnitudesOf(signal);
  for (const share of [0.5, 0.95, 0.999]) {
    expect(quantile(share)).toBeCloseTo(sorted[Math.ceil(share * signal.length) - 1], 3);
    expect(cdf(quantile(share))).toBeCloseTo(share, 3);
  }
});

test('an invalid estimate ranks as the largest error', () => {
  const summary = { biasDb: 0, medianDb: 2, percentile95Db: null, worstDb: null, invalid: 1 };
  expect(summarizeErrors([1, -3, Number.NaN, 2])).toEqual(summary);
  expect(summarizeErrors([1, -3, 2]).worstDb).toBe(3);
});

test('a is scored as k times b, and claims follow the scores', () => {
  const truth = matrixFromRows([
    [0.5, 2, 1],
    [0.25, 8, 3],
  ]);
  const wrong = matrixFromRows([
    [0.25, 4, 3],
    [0.5, 4, 1],
  ]);
  const [exact, swapped] = [scoreParameters(truth, truth), scoreParameters(truth, wrong)];
  expect([swapped.a.mse, swapped.s.mae]).toEqual([0, 2]);
  const holds = (large, small) => table3Claims([large, large], [small, small]).map((claim) => claim.holds);
  expect(holds(exact, swapped)).toEqual([true, false, true, true, true, true, false]);
  expect(holds(swapped, exact)).toEqual([false, true, false, false, false, false, true]);
});

describe('a small study', async () => {
  const kept = new Map();
  let saves = 0;
  const cache = {
    codeVersion: 'test',
    get: async (key) => kept.get(key),
    async set(key, bytes) {
      saves++;
      kept.set(key, bytes);
    },
  };
  const whole = await runAtSize(size, { ...options, cache });
  const recordsOf = (name, result = whole) => result.tables[name].records;

  test('makes every table, judges its claims on numbers, and saves its networks', () => {
    expect(Object.keys(whole.tables)).toEqual(tableNames);
    for (const name of tableNames) expect(recordsOf(name).length, name).toBeGreaterThan(1);
    for (const { claim, ours } of whole.claims) expect(Number.isFinite(ours), claim).toBe(true);
    expect(Object.keys(whole.models).sort().join()).toBe('dnn.safetensors,s-dnn.safetensors,set-network.safetensors');
    expect(loadModel(whole.models['set-network.safetensors']).targets).toEqual(['k', 'b', 's']);
  });

  test('learns the scale, and finds the analytic level nearer than the Gaussian one', () => {
    const scale = recordsOf('table3').find(({ model, parameter }) => model === 'Set network' && parameter === 's');
    expect(scale.r2).toBeGreaterThan(0.85);
    const error = (name) => recordsOf('quantile-error').find((row) => row.method === name && row.probability === 0.99);
    expect(error('Analytic').worstDb).toBeLessThan(0.1);
    expect(error('Gaussian rule').biasDb).toBeGreaterThan(0.2);
  });

  test('runs only the jobs that a stop lost, and gets the same on one thread', async () => {
    const before = saves;
    const lost = [...kept.keys()].filter((_, at) => at % 5 === 0);
    for (const key of lost) kept.delete(key);
    const resumed = await runAtSize(size, { ...options, threads: 1, cache });
    expect(saves - before).toBe(lost.length);
    for (const name of tableNames.filter((table) => table !== 'table5')) {
      expect(recordsOf(name, resumed), name).toEqual(recordsOf(name));
    }
  });

  test('trains nothing for a table that needs no network', async () => {
    const { tables, claims, models } = await runAtSize(size, { ...options, tables: ['table2'] });
    expect([Object.keys(tables), claims.length, models]).toEqual([['table2'], 2, {}]);
    expect(tables.table2.records).toEqual(recordsOf('table2'));
  });
});
