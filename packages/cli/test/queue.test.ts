import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { InputError } from '@radiograd/core';
import { trialKind } from '@radiograd/experiment';
import { compare, readTable, redisQueue, selectDataset } from '@radiograd/library';
import { describe, expect, test } from 'vitest';
import * as dacGain from '../../../benchmarks/dac-gain/src/study.ts';
import * as rfImpairments from '../../../benchmarks/rf-impairments/src/study.ts';
import { withTrials } from '../../experiment/src/runner.ts';
import { freePort, hasValkey, startProcess, startValkey, until } from '../../queue/test/valkey.ts';
import { hideQueueUrls } from '../src/queue-urls.ts';
import { houses, workspace } from './radiograd.ts';

const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url));
const variants = { 'no age': { ignore: ['age'] }, shallow: { settings: { maxDepth: 2 } } };
const { path, run, json } = workspace({
  'houses.csv': houses(120),
  'study.json': JSON.stringify({
    data: 'houses.csv',
    target: ['price'],
    model: 'forest',
    folds: 3,
    seeds: 1,
    variants,
  }),
});

function start(context, line, variables) {
  const env = { ...process.env, RADIOGRAD_CACHE: path('cache'), ...variables };
  return startProcess(context, process.execPath, [MAIN, ...line.split(' ')], { cwd: path('.'), env });
}

const withoutTimes = (value) =>
  JSON.stringify(value, (key, part) => (/seconds|^(machine|threads)$/i.test(key) ? undefined : part));

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

const DAC_SIZE = {
  rows: 400,
  samples: 1024,
  epochs: { DNN: 1, 'S-DNN': 2, 'Set network': 1 },
  folds: 2,
  composites: { count: 4, samples: 8192 },
};
const RF_SIZE = {
  trainingFrames: 32,
  testFrames: 50,
  epochValidationFrames: 16,
  epochs: 1,
  batchSize: 16,
  learningRate: 1e-4,
  seeds: 2,
};

describe.skipIf(!hasValkey)('--queue (needs VALKEY_PATH)', () => {
  test("two workers give the local run's results exactly", { timeout: 300_000 }, async (context) => {
    const { url } = await startValkey(context);
    const workers = [1, 2].map(() => start(context, `worker --threads 1 --queue ${url}`));
    await until(() => workers.every(({ output }) => output.includes('Waiting for jobs')));

    for (const line of [
      'compare houses.csv --target price --folds 2 --tune 2 --set mlp.epochs=5 --set forest.trees=10 --no-cache',
      'ablate study.json --no-cache',
    ]) {
      expect(withoutTimes(await json(`${line} --queue ${url}`))).toBe(withoutTimes(await json(line)));
    }
    for (const [study, size, tables] of [
      [dacGain, DAC_SIZE, ['table2', 'figure8']],
      [rfImpairments, RF_SIZE, ['cramer-rao']],
    ]) {
      const options = { tables, seed: 3, threads: 1, backend: 'auto', cacheDirectory: path('cache') };
      const made = ({ tables, models }) => [withoutTimes(tables), Object.values(models).map(hashOf)];
      const queued = made(await study.runAtSize(size, { ...options, queue: redisQueue(url) }));
      expect(queued).toEqual(made(await study.runAtSize(size, options)));
      expect(queued[1]).not.toEqual([]);
    }

    for (const worker of workers) {
      expect(await worker.kill('SIGTERM')).toEqual([130, null]);
      expect(worker.output).toMatch(/finished [1-9]\d* trials/);
      const datasets = worker.output.match(/Got dataset \w+/g);
      expect(datasets).toEqual([...new Set(datasets)]);
    }
  });

  test('says that it has no worker, fills the local cache, and neither prints nor stores the password', async (context) => {
    const { url, port, folder } = await startValkey(context, { password: 'hunter2', persists: true });
    const line = `ablate study.json --out secret --queue=redis://:hunter2@127.0.0.1:${port}`;
    const client = start(context, line);
    await until(() => client.output.includes('no worker of version'));
    const worker = start(context, `worker --queue ${url}`, { RADIOGRAD_QUEUE_PASSWORD: 'hunter2' });
    expect(await client.closed, client.output).toEqual([0, null]);
    expect((await json('ablate study.json')).trials).toMatchObject({ run: 0, cached: 9 });
    const { machine, threads } = JSON.parse(readFileSync(path('secret/ablation-study/results.json'), 'utf8'));
    expect([machine, threads]).toEqual([{ cpu: "those of a queue's workers" }, undefined]);

    const files = [path('.'), folder]
      .flatMap((root) => readdirSync(root, { recursive: true, withFileTypes: true }))
      .flatMap((entry) => (entry.isFile() ? readFileSync(`${entry.parentPath}/${entry.name}`, 'latin1') : []));
    expect([client.output, worker.output, ...files].filter((text) => text.includes('hunter2')).length).toBe(0);
  });

  test("refuses a user's own model, at both ends", async (context) => {
    const { url, redis } = await startValkey(context);
    const dataset = selectDataset((await readTable(path('houses.csv'))).table, { targets: ['price'] });
    const trial = { model: 'linear', module: 'file:///mine.js', settings: {}, split: [{ folds: 2, fold: 0 }] };
    const workload = { task: 'test', trials: 1, atOnce: 1 };
    const running = withTrials(dataset, workload, { queue: redisQueue(url) }, ({ run }) => run(trial));
    await expect(running).rejects.toThrow('a queue carries no code');
    expect(await redis.keys('radiograd:data:*')).toEqual([]);

    start(context, `worker --queue ${url}`);
    const queue = redisQueue(url, { onNote() {} });
    for (const [name, job, message] of [
      [trialKind.name, trial, 'a queue carries no code'],
      ['dac-gain', { kind: 'constructor' }, 'no kind of job'],
    ]) {
      const work = { kind: { name }, data: {}, jobBytes: 0, resumes: false };
      const { outcome } = await queue.withWorkers(work, (run) => run(job, false));
      expect([outcome instanceof InputError, outcome.message]).toEqual([true, expect.stringContaining(message)]);
    }
    expect((await compare(dataset, { models: ['linear'], queue })).standings[0].r2).toBeCloseTo(1);
  });
});

test.concurrent.each(['worker', 'bench', 'compare houses.csv --target price'])(
  '%s says in one line that the server is unreachable',
  async (line) => {
    const port = await freePort();
    const { status, stdout, stderr } = await run(`${line} --queue redis://:hunter2@127.0.0.1:${port}`);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(
      new RegExp(`^Error: Cannot use the queue's server at 127.0.0.1:${port}: nothing listens.*\n$`),
    );
  },
);

test('a complaint about a misspelt flag does not quote the password', async () => {
  const { status, stderr } = await run('bench --queu=redis://:hunter2@127.0.0.1');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^(?!.*hunter).*unknown option/s)]);
});

test.each([
  'redis://:hunter2@box',
  'fit --queue=hunter2',
  'bench --out --queue :hunter2@box',
  'bench --only=REDISS://box?password=a,hunter2',
  'bench --threads reddis://ann:hunter2@box',
  'worker -q redis:/:hunter2@box',
])('the parser never sees the password in "%s"', (line) => {
  expect(hideQueueUrls(line.split(' ')).args.join()).not.toContain('hunter');
});
