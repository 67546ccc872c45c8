import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { houses, workspace } from './radiograd.ts';

const study = (more) => JSON.stringify({ data: 'houses.csv', target: ['last'], model: 'linear', seeds: 2, ...more });

const { path, start, run, json } = workspace({
  'houses.csv': houses(120),
  'large.csv': houses(6000),
  'study.json': study({ variants: { 'no age': { ignore: ['Age'] }, 'no noise': { ignore: ['noise'] } } }),
  'long.json': study({
    data: 'large.csv',
    model: 'forest',
    settings: { trees: 30 },
    variants: { v: { ignore: 'age' } },
  }),
  'misspelt.json': study({ varients: {} }),
  'column.json': study({ variants: { v: { ignore: 'aeg' } } }),
  'dataset.json': study({ data: 'dac_gain', variants: { v: {} } }),
});

test('prints the ranking, and writes the report in every format', async () => {
  const { status, stdout } = await run('ablate study.json --threads 1');
  expect(status).toBe(0);
  expect(stdout).toMatch(/no age .* worse\n/);
  expect(stdout).toMatch(/no noise .* no evidence of a difference\n/);
  const files = ['results.json', 'report.html', 'report.md', 'ranking.csv', 'effects.svg', 'cost.csv', 'trials.csv'];
  expect(readdirSync(path('results/ablation-study'))).toEqual(expect.arrayContaining(files));

  const { variants, base, trials } = await json('ablate study.json');
  const { score, difference, interval } = variants['no age'];
  expect(trials).toMatchObject({ run: 0, cached: 30 });
  expect(difference).toBeCloseTo(score - base.score, 12);
  expect([interval[0] < difference, difference < interval[1]]).toEqual([true, true]);
  const stored = JSON.parse(readFileSync(path('results/ablation-study/results.json'), 'utf8'));
  expect(stored).toMatchObject({ version: 1, variants });
});

test("finds the table from the study's folder, and keeps that study's report apart", async () => {
  mkdirSync(path('other'));
  writeFileSync(path('other/study.json'), study({ data: '../houses.csv', variants: { half: { share: 0.5 } } }));
  await json('ablate other/study.json --out out --seed 2 --threads 1');
  expect(readdirSync(path('out'))).toEqual(['ablation-other-study-seed2']);
});

test("leaves no file of an earlier report behind, and keeps the user's own", async () => {
  async function filesAfter(variant) {
    writeFileSync(path('edited.json'), study({ variants: { variant } }));
    await json('ablate edited.json --threads 1');
    return readdirSync(path('results/ablation-edited'));
  }
  const earlier = await filesAfter({ share: 0.5 });
  expect(earlier).toContain('data-curves.svg');
  writeFileSync(path('results/ablation-edited/mine.csv'), '');
  const kept = [...earlier.filter((name) => !name.startsWith('data-curves')), 'mine.csv'];
  expect((await filesAfter({ ignore: 'age' })).sort()).toEqual(kept.sort());
});

test.for(['SIGINT', 'SIGKILL'])('runs no finished trial again after %s', async (signal) => {
  rmSync(path('cache'), { recursive: true, force: true });
  mkdirSync(path('cache/trials'), { recursive: true });
  const kept = () => readdirSync(path('cache/trials')).filter((name) => !name.endsWith('.partial')).length;
  const { child, finished } = start('ablate long.json --threads 2');
  await expect.poll(kept, { interval: 5, timeout: 60_000 }).toBeGreaterThanOrEqual(3);
  child.kill(signal);
  await finished;
  const cached = kept();
  expect(cached).toBeLessThan(20);
  expect((await json('ablate long.json')).trials).toEqual({ cached, run: 20 - cached, failed: 0 });
});

test.for([
  ['misspelt.json', /^Error: misspelt\.json, line 1: .*Did you mean "variants"\?.*\n$/],
  ['column.json', /^Error: column\.json: In variants\.v: houses\.csv has no column "aeg"/],
  ['dataset.json', /Did you mean "dac-gain"\?/],
  ['houses.csv', /houses\.csv, line 1, column 1: this is not JSON/],
])('refuses %s', async ([file, message]) => {
  expect(await run('ablate', file)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
