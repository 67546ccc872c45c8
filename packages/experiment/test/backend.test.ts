import { matrixFromRows } from '@radiograd/core';
import { webgpuBackend } from '@radiograd/gpu';
import { fitModel } from '@radiograd/regressors';
import { expect, test } from 'vitest';
import { choose } from '../src/auto-backend.ts';
import { autoBackend, resolveBackend, withJobs } from '../src/index.ts';

const cpu = resolveBackend('wasm', 1);
const x = matrixFromRows(Array.from({ length: 60 }, (_, row) => [row % 7, row % 5]));
const fit = (backend) =>
  fitModel('mlp', { hidden: [4], epochs: 2, dropout: 0.2 }, x, x, { backend, threads: 1, seed: 0 });

test.each(['js', 'wasm', 'webgpu', 'gpujs', 'gpujs-cpu'])('%s resolves to itself', (name) => {
  expect(resolveBackend(name, 1).name).toBe(name);
});

test('auto keeps a small job on wasm, and says so once', async () => {
  const picks = [];
  await fit(autoBackend({ onPick: (...pick) => picks.push(pick) }));
  expect(picks).toEqual([['wasm', expect.stringMatching(/too short/)]]);
});

test.each([
  ['a small job', 1e11, true, 100, 1, 'wasm', /too short/],
  ['a job that the CPU does quickly', 1e13, true, 2, 1, 'wasm', /too short/],
  ['a software adapter', 1e13, false, 100, 1, 'wasm', /no GPU/],
  ['a slow GPU', 1e13, true, 100, 90, 'wasm', /90 s on Acme, and 100 s/],
  ['a GPU that fails', 1e13, true, 100, new Error('too large'), 'wasm', /too large/],
  ['a fast GPU', 1e13, true, 100, 10, 'webgpu', /10 s on Acme/],
])('auto weighs %s', async (_, flops, isHardware, cpuSeconds, gpuSeconds, name, reason) => {
  const gpu = { ...webgpuBackend(), open: async () => ({ description: 'Acme', isHardware }) };
  const onGpu = async () => (gpuSeconds instanceof Error ? Promise.reject(gpuSeconds) : gpuSeconds);
  const workload = { flops, secondsOn: async (backend) => (backend === cpu ? cpuSeconds : onGpu()) };
  expect(await choose(workload, cpu, gpu)).toMatchObject({ backend: { name }, reason: expect.stringMatching(reason) });
});

test('timing a sample of a run does not change the run', async () => {
  async function pickFor({ flops, secondsOn }) {
    // 22 weights, 54 training rows and 2 epochs.
    expect(flops).toBe(6 * 22 * 54 * 2);
    expect(await secondsOn(cpu)).toBeGreaterThan(0);
    return cpu;
  }
  expect(await fit({ ...cpu, pickFor })).toEqual(await fit(cpu));
});

test("jobs for a GPU take turns on the caller's thread, and the others go to workers", async () => {
  let running = 0;
  const kind = {
    worker: new URL('./fixtures/where.worker.ts', import.meta.url),
    async run() {
      running++;
      await new Promise((resolve) => setTimeout(resolve, 5));
      return { together: running--, isHere: 1 };
    },
  };
  const options = { task: '', lanes: 2, dataHash: '', backend: 'webgpu', usesBackend: (job) => job < 3 };
  const results = await withJobs(kind, {}, options, ({ run }) => Promise.all([0, 1, 2, 3].map(run)));
  expect(results).toEqual([...Array(3).fill({ together: 1, isHere: 1 }), { isHere: 0 }]);
});
