import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { workspace } from './radiograd.ts';

const { path, start, run, json } = workspace({ taken: '' });

test.each([
  ['bench dac-gian', /no study "dac-gian".*dac-gain/],
  ['bench --only table33', /no table "table33".*table3/],
  ['bench --preset huge', /quick, paper/],
  ['bench --out taken', /Cannot make the folder taken/],
  ['bench --backend cuda', /no back end "cuda"/],
  ['dataset dac-gian --out a.csv', /no dataset "dac-gian".*dac-gain/],
  ['dataset dac-gain --out a.xlsx', /End the name with .csv or .npy/],
  ['dataset dac-gain --out nowhere/a.csv', /folder nowhere does not exist/],
  ['dataset dac-gain --set levelDb=-30:-10 --out a.csv', /levelDb is "-30:-10".*commas/],
  ['speed --only dnn-stp', /no speed case "dnn-stp".*dnn-step/],
])('%s is refused before any work', async (line, message) => {
  expect(await run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('speed reports the cases that were asked for', async () => {
  const { cases } = await json('speed --only sdnn-step');
  expect(cases).toEqual({ 'sdnn-step': { ms: expect.any(Number), figures: { compileMs: expect.any(Number) } } });
});

const read = (name) => readFileSync(path(name), 'utf8');

test('each different run of bench has a folder of its own, and a file that is not ours stays', async () => {
  const { stdout } = await run('bench dac-gain --only figure4,table1');
  const first = 'results/dac-gain-quick-table1-figure4';
  expect(stdout).toMatch(/Figure 4.*drawn in report.html/);
  expect(stdout.trimEnd().split('\n').at(-1)).toContain(`${first}/report.html`);
  const files = readdirSync(path(first));
  expect(files).toEqual(expect.arrayContaining(['figure4.svg', 'report.html', 'report.md', 'table1.csv']));
  const contents = () => files.map((name) => read(`${first}/${name}`));
  const before = contents();
  expect(before.join()).not.toContain(path('.'));
  expect(Object.values(JSON.parse(read(`${first}/results.json`)).machine)).not.toContain(hostname());

  const printed = await json('bench --only table1 --seed 2 --out results');
  expect(Object.keys(printed.studies['dac-gain'].tables)).toEqual(['table1']);
  expect(JSON.parse(read('results/results.json'))).toEqual({ version: 1, ...printed });
  expect(contents()).toEqual(before);

  const second = 'results/dac-gain-quick-seed2-table1';
  writeFileSync(path(`${second}/notes.txt`), 'mine');
  await json('bench --only table1 --seed 2 --out results');
  expect(read(`${second}/notes.txt`)).toBe('mine');
});

test.each(['results.json', 'dac-gain-quick/report.md'])("bench refuses to replace another's %s", async (name) => {
  const folder = `mine-${name.length}`;
  mkdirSync(path(`${folder}/dac-gain-quick`), { recursive: true });
  writeFileSync(path(`${folder}/${name}`), 'mine');
  expect(await run(`bench dac-gain --out ${folder}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Move it/),
  });
  expect(read(`${folder}/${name}`)).toBe('mine');
});

const blocked = workspace({ results: 'mine' });

test('bench still runs where its default folder cannot be made', async () => {
  const { status, stdout, stderr } = await blocked.run('bench dac-gain --only table1');
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining('Table 1'),
    expect.stringContaining('No files'),
  ]);
});

test.each([
  ['dac-gain --set samples=1024 --set carriers=2,3 --set rows=1100', 1100, 12],
  ['rf-impairments --set snrDb=20 --set Ig=0.5,2 --set rows=20', 20, 5],
])('fit learns the same from the CSV and the npy of dataset %s', async (line, rows, digits) => {
  const fits = [];
  for (const file of ['data.csv', 'data.npy']) {
    const written = await json(`dataset ${line} --out ${file}`);
    expect(written).toMatchObject({ file, rows });
    fits.push(
      await json(`fit ${file} --target ${written.targets} --model knn --set weights=uniform --out model.safetensors`),
    );
  }
  const [fromCsv, fromNpy] = fits;
  expect([fromCsv.rows, fromNpy.rows, fromNpy.features]).toEqual([rows, rows, fromCsv.features]);
  expect(fromNpy.train.mae).toBeCloseTo(fromCsv.train.mae, digits);
});

test('Ctrl-C while a dataset is written leaves the old file, and no other', async () => {
  mkdirSync(path('stopped'));
  writeFileSync(path('stopped/frames.csv'), 'old');
  const { child, finished } = start('dataset rf-impairments --out stopped/frames.csv');
  await expect.poll(() => readdirSync(path('stopped')), { timeout: 20_000 }).toHaveLength(2);
  child.kill('SIGINT');
  expect((await finished).status).toBe(130);
  expect([readdirSync(path('stopped')), read('stopped/frames.csv')]).toEqual([['frames.csv'], 'old']);
});

test('--only picks tables from every study that has them', async () => {
  const { studies } = await json('bench --only figure3,table1');
  const tables = Object.entries(studies).map(([name, study]) => [name, ...Object.keys(study.tables)]);
  expect(tables).toEqual([
    ['dac-gain', 'table1'],
    ['rf-impairments', 'figure3'],
  ]);
  expect(readdirSync(path('results/rf-impairments-quick-figure3'))).toContain('figure3.svg');
});
