import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openPage } from './chromium.ts';
import { checksOf } from './page.ts';
import { expectFlat } from './resources.ts';

const PAGE = new URL('./page.ts', import.meta.url);
const SQUARED = [
  [2, 2],
  [2, 2],
];

describe.skipIf(!process.env.CHROMIUM_PATH)('in Chromium (needs CHROMIUM_PATH)', () => {
  let page: Awaited<ReturnType<typeof openPage>>;
  beforeAll(async () => {
    page = await openPage(PAGE);
  });
  afterAll(() => page?.close());

  describe.each([
    { label: 'gpujs on WebGL2', name: 'gpujs', mode: 'webgl2', only: /./ },
    // The Node tests run every check on the same WebGPU implementation, so the slowest to compile are not repeated.
    { label: 'webgpu', name: 'webgpu', only: /^(?!random programs|a layer)/ },
    { label: 'gpujs on WebGPU', name: 'gpujs', mode: 'webgpu', only: /^every|lose no terms|training|beside/ },
    // Headless GL runs the shaders of this mode, and takes too long to build for CI.
    { label: 'gpujs on WebGL 1', name: 'gpujs', mode: 'webgl', only: /lose no terms|same bits|bad index|last few/ },
  ])('$label', ({ name, mode, only }) => {
    const titles = [...checksOf({ name, mode }).keys()].filter((title) => only.test(title));
    test.each(titles)('%s', (title) => page.call('runCheck', { name, mode }, title));
  });

  test('gpujs picks WebGL2, and says that the adapter is software', async () => {
    const description = expect.stringMatching(/SwiftShader.*software.*webgl2 mode/);
    expect(await page.call('open', { name: 'gpujs' })).toEqual({ mode: 'webgl2', description, isHardware: false });
  });

  describe.each(['webgl2', 'webgpu'])('gpu.js in %s mode', (mode) => {
    test('works on the device, and holds no more after 1,000 steps', async () => {
      expectFlat(await page.call('countResources', mode));
    });

    test('reports a lost device, and opens another for the next program', async () => {
      expect(await page.call('errorsAfterLoss', mode)).toEqual(Array(2).fill(expect.stringContaining('was lost')));
      expect(await page.call('multiply', { name: 'gpujs', mode })).toEqual(SQUARED);
    });
  });

  test('with no GPU, asking for one fails, and gpujs-cpu works', async () => {
    const bare = await openPage(PAGE, ['--disable-gpu', '--disable-3d-apis']);
    onTestFinished(bare.close);
    await expect(bare.call('multiply', { name: 'gpujs' })).rejects.toThrow(/webgl2: There is no WebGL2.*gpujs-cpu/s);
    await expect(bare.call('multiply', { name: 'webgpu' })).rejects.toThrow(/WebGPU/);
    expect(await bare.call('multiply', { name: 'gpujs', mode: 'cpu' })).toEqual(SQUARED);
  });
});
