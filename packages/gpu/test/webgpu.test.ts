import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { conformanceChecks, noise, ON_GPU, trainingRun } from '@radiograd/conformance';
import * as nn from '@radiograd/nn';
import * as T from '@radiograd/tensor';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { webgpuBackend } from '../src/index.ts';
import { findWebGpu } from '../src/platform/node.ts';
import { openGpu } from '../src/webgpu/device.ts';
import { build } from '../src/webgpu/executable.ts';

const backend = webgpuBackend();
// Once a driver is named, finding no adapter is a failure.
const hasAdapter = process.env.VK_ICD_FILENAMES || (await backend.open().catch(() => undefined));

/** What a network's training step compiles to, which needs no device. */
async function buildOf(widths, batchSize, rows = batchSize) {
  const layers = widths.flatMap((units) => [nn.batchNorm(), nn.dense(units), T.relu, nn.dropout(0.05)]);
  let built: ReturnType<typeof build>;
  async function compile(program) {
    built = build(program);
    return { write() {} };
  }
  await nn.createTrainer({
    ...trainingRun({ ...backend, compile }),
    network: nn.sequential(...layers, nn.batchNorm(), nn.dense(3)),
    data: { rows, features: 129, targets: 3, read() {} },
    batchSize,
  });
  return built;
}

test('a step of the DNN takes 22 dispatches', async () => {
  expect((await buildOf([224, 256, 448, 64], 512)).shaders).toHaveLength(22);
});

test('a large network and its data stay within the default limits', async () => {
  const { memory, shaders } = await buildOf([2048, 2048, 2048, 2048, 2048, 2048], 4096, 400_000);
  expect(memory.arenaBytes.length).toBeGreaterThan(8);
  expect(Math.max(...memory.arenaBytes)).toBeLessThanOrEqual(2 ** 27);
  expect(Math.max(...shaders.map(({ arenas }) => arenas.length))).toBeLessThanOrEqual(8);
  expect(Math.max(...shaders.flatMap(({ grid }) => grid))).toBeLessThan(2 ** 16);
});

describe.skipIf(!hasAdapter)('webgpu on Dawn (needs a GPU, or VK_ICD_FILENAMES)', () => {
  test.each(conformanceChecks(backend, ON_GPU))('%s', (_, check) => check());

  test('a tensor too large for one arena is refused', async () => {
    const outer = T.jit((x) => x.reshape([-1, 1]).mul(x), backend);
    await expect(outer(T.ones([6000]))).rejects.toThrow(/\[6000, 6000\] needs 138 MB.*128 MB/);
  });

  test('work is right across several arenas, and past the side of a grid', async () => {
    const [rows, last] = [5_600_000, T.tensor([5_599_999])];
    const lastRows = T.jit((x) => [1, 2, 3].map((seed) => T.uniform([rows, 1], seed).mul(x).gather(last)), backend);
    const found = await lastRows(T.tensor(2)).finally(lastRows.release);
    expect(found.map((y) => y.item())).toEqual([1, 2, 3].map((seed) => 2 * T.uniform([rows], seed).values.at(-1)));
  });

  test('1,000 steps take a few submissions, allocate nothing that stays, and read back one flag', async () => {
    const x = noise([4, 2]);
    const loss = (w, data) => data.x.matmul(w).sub(data.y).square().mean();
    const step = ({ w }, data) => ({ w: w.sub(T.grad(loss)(w, data).mul(0.05)) });
    const { device } = await openGpu();
    const [creating, submitting] = [vi.spyOn(device, 'createBuffer'), vi.spyOn(device.queue, 'submit')];
    const destroying = vi.spyOn(Object.getPrototypeOf(device.createBuffer({ size: 4, usage: 8 })), 'destroy');
    onTestFinished(vi.restoreAllMocks);
    creating.mockClear();

    const initial = { state: { w: T.zeros([2, 1]) }, data: { x, y: x.matmul(T.tensor([[3], [-2]])) } };
    const loop = await T.jitLoop(step, initial, backend);
    await loop.run(1000);
    const [, ...duringRun] = creating.mock.calls.map(([{ size }]) => size);
    expect(duringRun).toEqual([16]);
    expect(submitting.mock.calls.length).toBeLessThan(30);
    expect([...(await loop.read('w')).values]).toEqual([expect.closeTo(3, 3), expect.closeTo(-2, 3)]);
    loop.release();
    await expect(loop.run(1)).rejects.toThrow(/released/);
    expect(destroying).toHaveBeenCalledTimes(creating.mock.calls.length);
  });

  // A software adapter's memory is the process's own, so a limit on that makes an allocation really fail.
  test.skipIf(!/swiftshader/.test(process.env.VK_ICD_FILENAMES))(
    'too little memory is reported, and released memory can be used again (needs SwiftShader)',
    async () => {
      const script = `
        import { jitLoop, placeholder, tensor } from '@radiograd/tensor';
        import { webgpuBackend } from '@radiograd/gpu';
        for (const arenas of [40, 2, 2, 2]) {
          const data = Array.from({ length: arenas }, () => placeholder([7000, 4096]));
          const loading = jitLoop((state) => state, { state: { n: tensor(0) }, data }, webgpuBackend());
          console.log(await loading.then(({ release }) => release() ?? 'fits', String));
        }`;
      const limited = [`--data=${2 ** 30}`, process.execPath, '--input-type=module', '--eval', script];
      const { stdout } = await promisify(execFile)('prlimit', limited, { cwd: import.meta.dirname });
      expect(stdout).toMatch(/^InputError: The GPU has too little free memory.*\n(fits\n){3}$/);
    },
  );

  test('a lost device is reported, and the next program opens another', async () => {
    const count = () => T.jitLoop(({ n }) => ({ n: n.add(1) }), { state: { n: T.tensor(0) }, data: {} }, backend);
    const first = await count();
    (await openGpu()).device.destroy();
    await expect(first.run(1)).rejects.toThrow(/The GPU was lost/);
    await expect(first.read('n')).rejects.toThrow(/The GPU was lost/);
    // A driver that is restarting has no adapter to give.
    vi.spyOn(await findWebGpu(), 'requestAdapter').mockResolvedValueOnce(null);
    onTestFinished(vi.restoreAllMocks);
    await expect(count()).rejects.toThrow(/found no GPU/);
    const second = await count();
    await second.run(3);
    expect((await second.read('n')).item()).toBe(3);
  });
});
