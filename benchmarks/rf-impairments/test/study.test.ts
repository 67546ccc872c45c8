import { rfImpairmentDataset } from '@radiograd/datasets/rf-impairments';
import { resolveBackend } from '@radiograd/experiment';
import { loadModel, predictModel } from '@radiograd/regressors';
import type { StudyResult } from '@radiograd/report';
import { beforeAll, describe, expect, test } from 'vitest';
import { createFrameStore } from '../src/frames.ts';
import { tableNames } from '../src/index.ts';
import { halfWidth } from '../src/interval.ts';
import { networkJob } from '../src/jobs/list.ts';
import { runJob } from '../src/jobs/run.ts';
import { runAtSize } from '../src/study.ts';

const size = {
  trainingFrames: 160,
  testFrames: 250,
  epochValidationFrames: 16,
  epochs: 2,
  batchSize: 16,
  learningRate: 1e-4,
  seeds: 2,
};
const PARAMETERS = ['Ig', 'Qg', 'psi', 'phi', 'Io', 'Qo'];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const kept = new Map();
const cache = {
  codeVersion: 'test',
  get: async (key) => kept.get(key),
  set: async (key, bytes) => void kept.set(key, bytes),
};
const options = { tables: tableNames, seed: 5, threads: 2, backend: 'auto', cache };

describe('the whole study, at a tiny size', () => {
  let result: StudyResult;
  beforeAll(async () => {
    result = await runAtSize(size, options);
  }, 120_000);
  const record = (table, field, value) => result.tables[table].records.find((each) => each[field] === value);

  test('makes every table, with no number missing', () => {
    expect(Object.keys(result.tables)).toEqual(tableNames);
    for (const [name, { records, shown, figure }] of Object.entries(result.tables)) {
      expect(records.length, name).toBeGreaterThan(0);
      expect(shown ?? figure, name).toBeDefined();
      expect(records.flatMap(Object.values), name).not.toContain(Number.NaN);
    }
  });

  test("has the paper's networks", () => {
    expect(record('cost', 'model', 'Joint network').parameters).toBe(1_090_214);
    const flops = 2 * (8176 * 128 + 128 * 64 + 64 * 32 + 32 * 16 + 16);
    expect(record('cost', 'model', 'One single network')).toMatchObject({ parameters: 1_057_537, flops });
  });

  test('scores guessing at the variance of each range, and least squares near its bound', () => {
    const guessed = record('estimators', 'estimator', 'Guessing the mean');
    [1.5, 1.5, 2, Math.PI / 2, 1, 1].forEach((width, at) => {
      expect(Math.abs(guessed[PARAMETERS[at]] / (width ** 2 / 12) - 1)).toBeLessThan(0.2);
    });
    const rowsOf = (name) => result.tables['cramer-rao'].records.filter(({ estimator }) => estimator === name);
    const bounds = rowsOf('Cramér-Rao bound');
    const ratios = rowsOf('Least squares, raw').flatMap((row, at) =>
      PARAMETERS.map((name) => row[name] / bounds[at][name]),
    );
    expect(Math.abs(mean(ratios) - 1)).toBeLessThan(0.15);
    expect(record('estimators', 'estimator', 'Posterior mean').phi).toBeLessThan(
      record('estimators', 'estimator', 'Least squares, raw').phi,
    );
    expect(result.tables.identifiable.records.at(-3)).toMatchObject({ snrDb: 20, psi: expect.closeTo(0.003, 2) });
  });

  test('gives each single network its own parameter', () => {
    const [single, guessed] = ['Single networks', 'Guessing the mean'].map((name) =>
      record('estimators', 'estimator', name),
    );
    for (const name of ['Ig', 'Qg', 'Io', 'Qo']) expect(single[name]).toBeLessThan(guessed[name]);
  });

  test('judges each claim by the table behind it', () => {
    const { jointOverSingle, jointOverSingleSpread } = record('joint-against-single', 'parameter', 'Io');
    expect(jointOverSingleSpread).toBeGreaterThan(0);
    expect(result.claims.find(({ claim }) => claim.includes('on Io'))).toMatchObject({
      ours: jointOverSingle,
      spread: { size: jointOverSingleSpread },
      holds: jointOverSingle + jointOverSingleSpread < 1,
    });
  });

  test('saves the joint network that it scored', async () => {
    const { model, targets } = loadModel(result.models['joint.safetensors']);
    const [{ features, labels }] = (await rfImpairmentDataset({ rows: 250, seed: 5, split: 'test' })).chunks();
    const { values } = await predictModel(model, features, { backend: await resolveBackend('auto', 1), threads: 1 });
    const errors = values.map((value, at) => (value - labels.values[at]) ** 2);
    expect(targets).toEqual(PARAMETERS);
    expect(mean(errors.filter((_, at) => at % 6 === 2))).toBeCloseTo(record('variants', 'variant', 'Joint').psi, 5);
  });

  test('resumes from the cache, and makes only the tables asked for', async () => {
    const refusing = { ...cache, set: () => Promise.reject(new Error('A job ran again.')) };
    const again = await runAtSize(size, { ...options, tables: ['figure7'], threads: 1, cache: refusing });
    expect(again.tables).toEqual({ figure7: result.tables.figure7 });
    expect(again.claims).toHaveLength(1);
  });
});

test('each variant changes what it says', async () => {
  const shared = {
    size: { ...size, testFrames: 20 },
    seed: 5,
    backend: 'auto',
    stores: { fixed: createFrameStore(160) },
  };
  const results = [];
  for (const variant of [undefined, 'fresh frames', 'relu outputs', 'estimated labels']) {
    results.push(await runJob(networkJob(size, { variant }), shared));
  }
  const [plain, fresh, rectified, estimated] = results;
  expect(fresh.loss[0]).toBe(plain.loss[0]);
  expect(fresh.loss[1]).toBeGreaterThan(plain.loss[1]);
  expect(Math.min(...plain.predictions)).toBeLessThan(0);
  expect(Math.min(...rectified.predictions)).toBe(0);
  expect(estimated.loss[0]).not.toBe(plain.loss[0]);
  expect(estimated.loss[0] / plain.loss[0]).toBeCloseTo(1, 1);
});

test("an interval is Student's", () => {
  // The standard error of 1, 2 and 6 is sqrt(7/3), and t for two degrees of freedom is 0.95 sqrt(2/0.0975).
  expect(halfWidth([1, 2, 6])).toBeCloseTo(Math.sqrt(7 / 3) * 0.95 * Math.sqrt(2 / 0.0975), 3);
});
