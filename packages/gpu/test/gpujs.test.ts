import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { conformanceChecks, ON_GPU } from '@radiograd/conformance';
import { jit, ones } from '@radiograd/tensor';
import { describe, expect, test } from 'vitest';
import { gpujsBackend } from '../src/index.ts';
import { countResources, gpujsChecks } from './gpujs-checks.ts';
import { expectFlat } from './resources.ts';

const checksOf = (backend, demands) => [...conformanceChecks(backend, demands), ...gpujsChecks(backend)];

describe('gpujs-cpu', () => {
  const backend = gpujsBackend({ mode: 'cpu' });

  test.each(checksOf(backend, { ...ON_GPU, programs: 60 }))('%s', (_, check) => check());

  test('says that it uses no GPU', async () => {
    expect([backend.name, await backend.open()]).toMatchObject(['gpujs-cpu', { mode: 'cpu', isHardware: false }]);
  });

  test.each([[[6000, 6000]], [[2 ** 24 + 1, 1]]])('refuses a tensor of shape %j before making it', async (shape) => {
    await expect(jit((x) => x.broadcastTo(shape), backend)(ones([]))).rejects.toThrow(/too large for gpu.js/);
  });
});

const backend = gpujsBackend({ mode: 'webgpu' });
// Once a driver is named, finding no adapter is a failure.
const hasAdapter = process.env.VK_ICD_FILENAMES || (await backend.open().catch(() => undefined));

describe.skipIf(!hasAdapter)('gpujs on Dawn (needs a GPU, or VK_ICD_FILENAMES)', () => {
  test.each(checksOf(backend, ON_GPU))('%s', (_, check) => check());

  test('is what Node gets by default', async () => {
    expect(await gpujsBackend().open()).toMatchObject({
      mode: 'webgpu',
      description: expect.stringContaining('webgpu mode'),
    });
  });

  test('works on the device, and holds no more after 1,000 steps', async () => {
    expectFlat(await countResources('webgpu'));
  });
});

test('a mode that is not to be had is refused, and so is one that would not be a GPU', async () => {
  await expect(gpujsBackend({ mode: 'webgl2' }).open()).rejects.toThrow(/webgl2: There is no WebGL2 here/);
  for (const mode of ['gpu', 'toString']) expect(() => gpujsBackend({ mode })).toThrow(/modes are webgl2, webgpu/);
});

// Only on Linux can a test take the GPU away, by naming a Vulkan driver that does not exist.
test.skipIf(process.platform !== 'linux')('with no GPU, gpujs gives each mode its reason, and no result', async () => {
  const script = `
    import { jit, ones } from '@radiograd/tensor';
    import { gpujsBackend } from '@radiograd/gpu';
    console.log(await jit((x) => x.matmul(x), gpujsBackend())(ones([2, 2])).catch(String));`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: import.meta.dirname,
    env: { ...process.env, VK_ICD_FILENAMES: 'none.json', VK_DRIVER_FILES: 'none.json' },
  });
  expect(stdout).toMatch(/^InputError.*webgpu: WebGPU found no GPU.*npm install gl.*gpujs-cpu/s);
});
