import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hashSources } from '@radiograd/files';
import { describe, expect, test } from 'vitest';
import { csv, houses, workspace } from './radiograd.ts';

const { path, start, run, json } = workspace({
  'houses.csv': houses(60),
  'large.csv': houses(1500),
  'rooms.csv': csv('room,x,y', 40, (row) => [row === 7 ? '101b' : 100 + (row % 8), row, 2 * row]),
});

describe('compare', () => {
  test('ranks every model, and writes the predictions that its scores come from', async () => {
    const { rows, models } = await json(
      'compare houses.csv --target price --folds 2 --set forest.trees=7 --out-predictions p.csv --out-settings s.json',
    );
    expect(rows).toBe(60);
    expect(Object.keys(models).sort()).toEqual(['forest', 'gbrt', 'knn', 'linear', 'mean', 'mlp', 'svr', 'tree']);
    expect([Object.keys(models)[0], Object.keys(models)[7]]).toEqual(['linear', 'mean']);
    const keys = ['r2', 'mae', 'mse', 'explainedVariance', 'fitSeconds', 'predictSeconds'];
    for (const model of Object.values(models)) expect(keys.map((key) => model[key]).every(Number.isFinite)).toBe(true);

    const [header, ...lines] = readFileSync(path('p.csv'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    const [actual, predicted] = ['actual:price', 'tree:price'].map((name) => header.indexOf(name));
    expect(lines.reduce((sum, line) => sum + Math.abs(line[actual] - line[predicted]), 0) / 60).toBeCloseTo(
      models.tree.mae,
      9,
    );
    expect(JSON.parse(readFileSync(path('s.json'), 'utf8')).models.forest).toMatchObject([{ trees: 7 }, { trees: 7 }]);
  });

  test('says how it split the rows, and which model diverged', async () => {
    const { status, stdout } = await run(
      'compare houses.csv --target price --time age --models mlp --set mlp.learningRate=1e30 --threads 1',
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/5 folds in order of time.*\nmean +-.*\nmlp +- +-.*mlp failed: .*diverged/s);
  });

  test.for([
    ['SIGINT', 130],
    ['SIGKILL', null],
  ])('resumes after %s', async ([signal, expectedStatus]) => {
    rmSync(path('cache'), { recursive: true, force: true });
    mkdirSync(path('cache/trials'), { recursive: true });
    const kept = () => readdirSync(path('cache/trials')).filter((name) => !name.endsWith('.partial')).length;
    const line = 'compare large.csv --target price --models forest --folds 10 --set forest.trees=40 --threads 2';
    const { child, finished } = start(line);
    await expect.poll(kept, { interval: 5, timeout: 60_000 }).toBeGreaterThanOrEqual(3);
    child.kill(signal);
    expect(await finished).toMatchObject({ status: expectedStatus, stdout: '' });

    const cached = kept();
    expect(cached).toBeLessThan(20);
    expect((await json(line)).trials).toEqual({ cached, run: 20 - cached, failed: 0 });
  });

  test('takes groups that mix numbers and text', async () => {
    const { models } = await json('compare rooms.csv --target y --group room --models linear --threads 1');
    expect(models.linear.r2).toBeCloseTo(1, 10);
  });

  test('goes on without a cache that cannot be written', async () => {
    rmSync(path('cache'), { recursive: true, force: true });
    writeFileSync(path('cache'), '');
    const { status, stderr } = await run('compare houses.csv --target price --models mean --threads 1');
    expect([status, stderr.match(/not being kept/g)?.length]).toEqual([0, 1]);
  });
});

test('the code version changes with any source file or dependency, but not with the playground', () => {
  const folders = ['packages/a/src/deep', 'benchmarks/c/src', 'datasets/src'];
  for (const folder of folders) mkdirSync(path(`checkout/${folder}`), { recursive: true });
  const sources = folders.map((folder) => `${folder}/b.ts`);
  const versions = ['pnpm-lock.yaml', ...sources, sources[0], 'pnpm-lock.yaml'].map((file, edit) => {
    writeFileSync(path(`checkout/${file}`), String(edit));
    return hashSources(path('checkout'));
  });
  expect(new Set(versions).size).toBe(6);
  mkdirSync(path('checkout/packages/playground/src'), { recursive: true });
  writeFileSync(path('checkout/packages/playground/src/b.ts'), '');
  expect(hashSources(path('checkout'))).toBe(versions[5]);
});
