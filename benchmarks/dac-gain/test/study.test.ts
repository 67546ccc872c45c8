import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { matrixFromRows } from '@radiograd/core';
import { resolveBackend } from '@radiograd/experiment';
import { fitModel } from '@radiograd/regressors';
import { afterAll, expect, test } from 'vitest';
import { runStudy } from '../src/index.ts';
import { dnn, smallDnn } from '../src/networks.ts';
import { scoreParameters, table3Claims } from '../src/table3.ts';

const cacheDirectory = mkdtempSync(join(tmpdir(), 'radiograd-'));
afterAll(() => rmSync(cacheDirectory, { recursive: true }));
const contextOn = (threads) => ({ backend: resolveBackend('auto', threads), threads, seed: 0, cacheDirectory });

test.each([
  [dnn, 233_029],
  [smallDnn, 9171],
])('a network has the number of trained weights that its layers imply', async (settings, expected) => {
  const [x, y] = [129, 3].map((columns) => matrixFromRows([0, 1, 2].map((row) => new Array(columns).fill(row))));
  const { fitted } = await fitModel('mlp', { ...settings, epochs: 1 }, x, y, contextOn(1));
  const trained = Object.entries(fitted.arrays).filter(([name]) =>
    /^(dense|batchNorm)\d\/(weights|bias|scale|shift)/.test(name),
  );
  expect(trained.reduce((sum, [, values]) => sum + values.length, 0)).toBe(expected);
});

test('a small study learns, and gives the same table on any number of threads', async () => {
  const size = { rows: 4000, samples: 2048, epochs: 30 };
  const [first, second] = [await runStudy(size, contextOn(2)), await runStudy(size, contextOn(1))];
  const { records } = first.tables.table3;
  expect(records.map(({ model, parameter }) => `${model} ${parameter}`).join()).toBe(
    'DNN k,DNN b,DNN s,DNN overall,DNN a,S-DNN k,S-DNN b,S-DNN s,S-DNN overall,S-DNN a',
  );
  expect(records[2].r2).toBeGreaterThan(0.6);
  expect(second).toEqual(first);
});

test('a is scored as k times b, and claims follow the scores', () => {
  const truth = matrixFromRows([
    [0.5, 2, 1],
    [0.25, 8, 3],
  ]);
  const exact = scoreParameters(truth, truth);
  const swapped = scoreParameters(
    truth,
    matrixFromRows([
      [0.25, 4, 3],
      [0.5, 4, 1],
    ]),
  );
  expect([swapped.a.mse, swapped.s.mae]).toEqual([0, 2]);
  const holds = (scores) => table3Claims(scores).map((claim) => claim.holds);
  expect(holds({ DNN: exact, 'S-DNN': swapped })).toEqual([true, false, true, true, true]);
  expect(holds({ DNN: swapped, 'S-DNN': exact })).toEqual([false, true, false, false, false]);
});
