import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { houses, workspace } from './radiograd.ts';

const { run, json } = workspace({ 'houses.csv': houses(60) });
const FIT = 'fit houses.csv --target price --model mlp --set hidden=4 --set epochs=3 --out m';

test('auto says what it picked', async () => {
  expect((await run(FIT)).stderr.match(/^Running on .*/gm)).toEqual([expect.stringMatching(/wasm.*too short/)]);
});

// Only on Linux can a test take the GPU away, by naming a Vulkan driver that does not exist.
test.skipIf(process.platform !== 'linux').each(['webgpu', 'gpujs'])('a missing %s is an error', async (name) => {
  vi.stubEnv('VK_DRIVER_FILES', 'none.json');
  onTestFinished(vi.unstubAllEnvs);
  const outcome = await run(`fit houses.csv --target price --model linear --out m --backend ${name}`);
  expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('WebGPU found no GPU') });
});

describe.skipIf(!process.env.VK_ICD_FILENAMES)('on a software adapter (needs VK_ICD_FILENAMES)', () => {
  test('fit gives what the CPU gives, and names the adapter', async () => {
    const { stdout, stderr } = await run(`${FIT} --backend webgpu --json`);
    expect(stderr).toMatch(/Networks run on webgpu: \w/);
    expect(JSON.parse(stdout).train.r2).toBeCloseTo((await json(FIT)).train.r2, 4);
  });
});
