import { expect, test } from 'vitest';
import { InputError, runJobs, withPool } from '../src/index.ts';
import { square } from './fixtures/square.ts';

test.each([1, 3])('results keep the order of the jobs on %i threads', async (threads) => {
  const seen = [];
  const results = await runJobs(square, 100, [1, 2, 3, 4, 5], { threads, onResult: (_, index) => seen.push(index) });
  expect(results).toEqual([101, 104, 109, 116, 125]);
  expect(seen.sort()).toEqual([0, 1, 2, 3, 4]);
});

test('an input error keeps its class across threads', async () => {
  await expect(runJobs(square, 0, [1, 'refuse'], { threads: 2 })).rejects.toThrow(InputError);
});

test('a worker that dies gives an error', async () => {
  await expect(runJobs(square, 0, [1, 'die'], { threads: 2 })).rejects.toThrow(/worker thread died.*status 3/);
});

test('aborting stops jobs that are running', async () => {
  const signal = AbortSignal.timeout(300);
  await expect(runJobs(square, 0, ['spin', 'spin'], { threads: 2, signal })).rejects.toThrow(/timeout/);
});

test('a pool takes jobs that follow from results, and outlives a dead worker', async () => {
  const results = await withPool(square, 0, { threads: 2 }, async (run) => {
    await Promise.all(['die', 'die'].map((job) => expect(run(job)).rejects.toThrow(/died/)));
    return Promise.all([1, 2, 3].map((job) => run(job).then(run)));
  });
  expect(results).toEqual([1, 16, 81]);
});

test.each([0, Number.NaN, 1.5])('%d threads are refused', async (threads) => {
  await expect(runJobs(square, 0, [1, 2], { threads })).rejects.toThrow(InputError);
});
