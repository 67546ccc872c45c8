import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { houses, workspace } from './radiograd.ts';

const { path } = workspace({ 'houses.csv': houses(400), 'package.json': '{"type": "module"}' });
const execute = (command, ...args) =>
  promisify(execFile)(command, args, { cwd: path('.'), env: { ...process.env, RADIOGRAD_CACHE: path('cache') } });

beforeAll(() =>
  execute(process.execPath, fileURLToPath(new URL('../../../scripts/build.ts', import.meta.url)), path('dist')),
);

/** Trains through the library at `url`. It runs as source text, in another Node or in a page. */
async function smoke(url) {
  const { fitModel, generateDacGainDataset, matrixFromRows, predictModel, randomStream, score } = await import(url);
  const random = randomStream(1);
  const rows = Array.from({ length: 4000 }, () => [random.normal(), random.normal(), random.normal()]);
  const [x, y] = [rows, rows.map(([a, b, c]) => [a * b + Math.abs(c)])].map(matrixFromRows);
  const results = {};
  for (const [name, settings] of Object.entries({
    mlp: { epochs: 15, batchSize: 128, batchNorm: true, dropout: 0.05 },
    forest: {},
    gbrt: {},
  })) {
    const [one, two] = await Promise.all(
      [1, 2].map(async (threads) => predictModel(await fitModel(name, settings, x, y, { threads }), x)),
    );
    results[name] = { learns: score(y, two).r2 > 0.9, same: one.values.join() === two.values.join() };
  }
  const { labels } = await generateDacGainDataset({ rows: 600, samples: 1024 }, { threads: 2 });
  return { ...results, labelled: labels.values.every((value) => value > 0) };
}
const passed = { learns: true, same: true };
const EXPECTED = { mlp: passed, forest: passed, gbrt: passed, labelled: true };

/** A product on a gpu.js back end. It too runs as source text. */
async function multiplyWithGpujs(url, options) {
  const { gpujsBackend, jit, ones } = await import(url);
  const backend = gpujsBackend(options);
  return [(await backend.open()).mode, (await jit((x) => x.matmul(x), backend)(ones([1001]))).item()];
}

describe.each([
  { name: 'this Node', node: process.execPath, version: process.version },
  { name: 'Node 20 (needs NODE20_PATH)', node: process.env.NODE20_PATH, version: 'v20.' },
])('the bundle on $name', ({ node, version }) => {
  test.skipIf(!node)('trains through the library', async () => {
    const url = pathToFileURL(path('dist/node/index.js'));
    const script = `console.log(JSON.stringify([process.version, await (${smoke})('${url}')]))`;
    const { stdout, stderr } = await execute(node, '--input-type=module', '--eval', script);
    expect([...JSON.parse(stdout), stderr]).toEqual([expect.stringContaining(version), EXPECTED, '']);
  });

  test.skipIf(!node)('holds gpu.js, and says what to install for a GPU', async () => {
    const url = pathToFileURL(path('dist/node/index.js'));
    const attempts = `[{ mode: 'cpu' }, {}].map((options) => (${multiplyWithGpujs})('${url}', options).catch(String))`;
    const script = `console.log(JSON.stringify(await Promise.all(${attempts})))`;
    const { stdout } = await execute(node, '--input-type=module', '--eval', script);
    expect(JSON.parse(stdout)).toEqual([['cpu', 1001], expect.stringMatching(/npm install webgpu.*npm install gl/s)]);
  });

  test.skipIf(!node)('fits, evaluates and compares from the command line', async () => {
    const json = async (line) =>
      JSON.parse((await execute(node, 'dist/node/cli.js', ...line.split(' '), '--json')).stdout);
    await json('fit houses.csv --target price --model mlp --out model.safetensors');
    expect((await json('evaluate model.safetensors houses.csv')).r2).toBeGreaterThan(0.99);
    const { models } = await json('compare houses.csv --target price --threads 2 --no-cache');
    expect(Object.keys(models).filter((name) => !(models[name].r2 > 0.5))).toEqual(['mean']);
  });
});

test.skipIf(!process.env.CHROMIUM_PATH).each([true, false])(
  'the bundle trains in Chromium (needs CHROMIUM_PATH), cross-origin isolated: %s',
  async (isolated) => {
    const isolation = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
    const scripts = [];
    const server = createServer(async ({ url }, response) => {
      const isScript = url.endsWith('.js');
      if (isScript) scripts.push(await readFile(path(`dist/browser${url}`), 'utf8'));
      response.writeHead(200, {
        'Content-Type': isScript ? 'text/javascript' : 'text/html',
        ...(isolated && isolation),
      });
      response.end(isScript ? scripts.at(-1) : '<!doctype html>');
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM_PATH,
      args: ['--enable-unsafe-swiftshader'],
    });
    onTestFinished(() => browser.close().finally(() => server.close()));

    const page = await browser.newPage();
    const workers = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    expect(await page.evaluate(`(${smoke})('/index.js')`)).toEqual(EXPECTED);
    // The engine's threads start from a blob, and only where memory can be shared.
    expect(workers.some((url) => url.startsWith('blob:'))).toBe(isolated);

    const hasGpujs = () => scripts.some((script) => script.includes('createKernelMap'));
    expect(hasGpujs()).toBe(false);
    expect(await page.evaluate(`(${multiplyWithGpujs})('/index.js')`)).toEqual(['webgl2', 1001]);
    expect(hasGpujs()).toBe(true);
    // gpu.js's own browser build would replace WebGPU's global of this name.
    expect(await page.evaluate(() => typeof globalThis.GPU?.prototype.createKernel)).toBe('undefined');
  },
);
