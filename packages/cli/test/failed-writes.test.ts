import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { command, fixture } from './fuzz/command.ts';
import { houses, MAIN, workspace } from './radiograd.ts';

const stored = (name) => fixture(`regressors/test/fixtures/version1/${name}`);
const { path, start, run } = workspace({
  'houses.csv': houses(40),
  'table.csv': stored('table.csv'),
  'mlp.safetensors': stored('mlp.safetensors'),
  'plan.csv': 'order,symbolRateHz,powerDb,frequencyHz\n16,31007,-10,201013\n',
  'study.json':
    '{"data": "houses.csv", "target": "price", "model": "linear", "seeds": 1, "variants": {"a": {"ignore": 1}}}',
});

/** Runs a command line in a shell where no file may grow past 512 bytes. */
function runOnSmallDisk(line) {
  const args = ['-c', `ulimit -f 1 && exec "$@" ${line}`, 'sh', process.execPath, MAIN];
  return new Promise((resolve) => {
    execFile(
      'sh',
      args,
      { cwd: path(''), env: { ...process.env, RADIOGRAD_CACHE: path('cache') } },
      (error, _, stderr) => resolve({ status: error?.code ?? 0, stderr }),
    );
  });
}

/** A new folder that holds old files of these names. */
function folderOf(folder, names) {
  mkdirSync(path(folder));
  for (const name of names) writeFileSync(path(`${folder}/${name}`), 'old');
}

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(path(folder)).map((name) => [name, readFileSync(path(`${folder}/${name}`), 'latin1')]),
  );

describe.skipIf(!existsSync('/dev/full'))('on a full disk (needs Linux)', () => {
  test.each([
    ['model.safetensors', 'fit houses.csv --target price --model linear --out'],
    ['predictions.csv', 'predict mlp.safetensors table.csv --out'],
    ['held-out.csv', 'compare houses.csv --target price --models linear --threads 1 --out-predictions'],
    ['network.c', 'export mlp.safetensors --to c --out'],
    ['dataset.npy', 'dataset rf-impairments --set rows=10 --out'],
    ['frame.wav', 'test-frame --out'],
    ['plot.svg', 'gain plan.csv --plot'],
  ])('the old %s stays whole', async (name, line) => {
    const folder = name.replace('.', '-');
    folderOf(folder, [name]);
    const { status, stderr } = await runOnSmallDisk(`${line} ${folder}/${name}`);
    expect(stderr).toMatch(new RegExp(`Error: Cannot write ${folder}/${name}: it is larger than this disk.*\n$`));
    expect([status, contentsOf(folder)]).toEqual([2, { [name]: 'old' }]);
  });

  test.each([
    ['/dev/full', /no space left/],
    ['cut-short.csv', /file too large/],
  ])('standard output to %s is a failure', async (file, cause) => {
    const { status, stderr } = await runOnSmallDisk(`predict mlp.safetensors table.csv > ${file}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  });

  /** Runs `write` with the disk full for just this file. The others in its folder must not change. */
  async function expectAllOrNothing(file, write) {
    rmSync(path(file));
    const before = contentsOf(dirname(file));
    symlinkSync('/dev/full', path(file));
    await expect(write()).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(/disk is full/) });
    rmSync(path(file));
    expect(contentsOf(dirname(file))).toEqual(before);
  }

  test('a SigMF pair keeps its dataset when its metadata does not fit', async () => {
    folderOf('pair', ['a.sigmf-data', 'a.sigmf-meta']);
    await expectAllOrNothing('pair/a.sigmf-meta', () => command('test-frame', [], { out: path('pair/a.sigmf-meta') }));
  });

  test('a report keeps its results when its page does not fit', async () => {
    const ablate = () => command('ablate', [path('study.json')], { out: path('reports') });
    await ablate();
    await expectAllOrNothing(`reports/${readdirSync(path('reports'))[0]}/report.html`, ablate);
  });
});

test('a kill in the middle of a write leaves the old file, and the next write clears up after it', async () => {
  folderOf('killed', ['a.csv']);
  const { child, finished } = start('dataset rf-impairments --set rows=20000 --threads 1 --out killed/a.csv');
  const names = () => readdirSync(path('killed'));
  while (names().length === 1 && child.exitCode === null) await setTimeout(10);

  // Another run's draft is left alone while that run lives.
  await command('test-frame', [], { out: path('killed/b.wav') });
  child.kill('SIGKILL');
  await finished;
  expect([names().length, readFileSync(path('killed/a.csv'), 'utf8')]).toEqual([3, 'old']);

  await run('test-frame --out killed/b.wav');
  expect(names()).toEqual(['a.csv', 'b.wav']);
});
