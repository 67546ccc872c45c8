/** Whether speed and memory hold up over long runs, many fits and too many threads. */
import { spawn } from 'node:child_process';
import { coreCount } from '@radiograd/core';
import { fitModel, predictModel } from '@radiograd/regressors';
import { wasmBackend } from '@radiograd/wasm';
import type { CaseResult, SpeedCase } from './case.ts';
import { networks, randomMatrix, trainerFor } from './networks.ts';
import { timeStep } from './steps.ts';

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Does some work many times, and compares the second tenth, by when everything is warm, with the last. */
async function repeat(
  count: number,
  unitsEach: number,
  work: (index: number) => Promise<unknown>,
): Promise<CaseResult> {
  const times: number[] = [];
  const megabytes: number[] = [];
  for (let index = 0; index < count; index++) {
    const start = performance.now();
    await work(index);
    times.push((performance.now() - start) / unitsEach);
    megabytes.push(process.memoryUsage.rss() / 2 ** 20);
  }
  const early = (values: number[]): number => median(values.slice(count / 10, count / 5));
  const late = (values: number[]): number => median(values.slice(-count / 10));
  const figures = { earlyMs: early(times), lateMs: late(times), earlyMB: early(megabytes), lateMB: late(megabytes) };
  return { ms: median(times), figures };
}

/** 100,000 steps of the S-DNN. */
export const longRun: SpeedCase = {
  isDefault: false,
  async run({ backend, seed, signal }) {
    const trainer = await trainerFor(networks.sdnn, 100, backend, seed);
    return repeat(1000, 100, () => trainer.runEpoch(() => signal?.throwIfAborted())).finally(trainer.release);
  },
};

/** 1,000 small networks of different shapes, each fitted and used once. */
export const manyFits: SpeedCase = {
  isDefault: false,
  run(context) {
    const [x, y] = [8, 1].map((columns) => randomMatrix(1000, columns, context.seed));
    return repeat(1000, 1, async (index) => {
      const settings = { hidden: [64 + (index % 50), 32 + Math.floor(index / 50)], epochs: 3, batchSize: 128 };
      await predictModel(await fitModel('mlp', settings, x, y, { ...context, onProgress: undefined }), x, context);
    });
  },
};

/** The S-DNN with four threads to a core, and then with every core also taken by another process. */
export const crowdedStep: SpeedCase = {
  isDefault: false,
  async run(context) {
    const msOn = async (threads: number): Promise<number> =>
      (await timeStep(networks.sdnn, 100, { ...context, backend: wasmBackend({ threads }) })).ms;
    const [oneThreadMs, ms] = [await msOn(1), await msOn(4 * coreCount())];
    const spinForAMinute = 'for (const end = Date.now() + 60_000; Date.now() < end; );';
    const rivals = Array.from({ length: coreCount() }, () => spawn(process.execPath, ['-e', spinForAMinute]));
    try {
      const [busyOneThreadMs, busyMs] = [await msOn(1), await msOn(coreCount())];
      return { ms, figures: { oneThreadMs, busyMs, busyOneThreadMs } };
    } finally {
      for (const rival of rivals) rival.kill();
    }
  },
};
