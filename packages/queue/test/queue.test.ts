import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { InputError } from '@radiograd/core';
import { describe, expect, test } from 'vitest';
import { parseAddress } from '../src/address.ts';
import { withWorkers } from '../src/client.ts';
import { fetchParcel, pack, sendParcel } from '../src/parcel.ts';
import { choreKind } from './fixtures/chore.ts';
import { hasValkey, startProcess, startValkey, until } from './valkey.ts';

const WORKER = fileURLToPath(new URL('./fixtures/worker-process.ts', import.meta.url));
/** Most of these tests' time would go on compiling each worker anew. */
const WORKER_ENV = { ...process.env, NODE_COMPILE_CACHE: enableCompileCache().directory };
/** A busy machine can cost a healthy worker a short lease, so only the tests that wait for one to end have one. */
const SHORT_LEASE = { leaseMs: 4000 };

/** A server, and ways to start its workers and clients. Every job logs each of its starts. */
async function startFarm(context, options) {
  const valkey = await startValkey(context, options);
  const { url, folder } = valkey;
  const notes = [];
  const seen = [];
  const answers = [];
  const starts = () =>
    existsSync(join(folder, 'starts')) ? readFileSync(join(folder, 'starts'), 'utf8').trim().split('\n').sort() : [];
  function worker(changes) {
    const settings = { url, version: 'ours', threads: 1, leaseMs: 600_000, ...changes };
    return startProcess(context, process.execPath, [WORKER, JSON.stringify(settings)], { env: WORKER_ENV });
  }
  function ask(jobs, { version = 'ours', mostQueued = 10, ...changes } = {}) {
    const onWorkers = (versions) => seen.push(versions);
    const client = { address: parseAddress(url), version, mostQueued, onNote: (note) => notes.push(note), onWorkers };
    const data = { folder, values: Float64Array.of(1, 2, 4) };
    const work = { kind: choreKind, data, jobBytes: 0, resumes: true, signal: context.signal, ...changes };
    return withWorkers(client, work, (run) =>
      Promise.all(jobs.map((job) => run(job, false).finally(() => answers.push(job)))),
    );
  }
  const release = (name = 'go') => writeFileSync(join(folder, name), '');
  return { valkey, notes, seen, answers, starts, worker, ask, release };
}

const done = (name, wasFinished = false) => ({ outcome: { name, sum: 7 }, wasFinished });
const held = (name) => ({ name, until: 'go' });

describe.skipIf(!hasValkey).concurrent('a queue (needs VALKEY_PATH)', { timeout: 300_000 }, () => {
  test('sends each worker the data once, and keeps what JSON would lose', async (context) => {
    const { worker, ask, starts, release, valkey } = await startFarm(context);
    const workers = [worker(), worker()];
    const echo = [Infinity, Number.NaN, -0, undefined, null];
    const asking = ask([held('a'), held('b'), { name: 'c', echo }, held('a')]);
    await until(() => starts().length === 2);
    release();
    expect(await asking).toEqual([
      done('a'),
      done('b'),
      { ...done('c'), outcome: { name: 'c', sum: 7, echo } },
      done('a'),
    ]);
    await valkey.redis.hset((await valkey.redis.keys('radiograd:data:*'))[0], '0', 'never read again');
    expect(await ask([{ name: 'd' }, { name: 'e' }])).toEqual([done('d'), done('e')]);
    expect(starts()).toEqual([...'abcde']);
    expect(workers.map(({ output }) => output.match(/Got dataset/g).length)).toEqual([1, 1]);
    expect(await valkey.redis.hget((await valkey.redis.keys('radiograd:data:*'))[0], '0')).toBe('never read again');
  });

  test('runs again the job of a worker that is killed, and only that job', async (context) => {
    const { worker, ask, starts, release } = await startFarm(context);
    const first = worker(SHORT_LEASE);
    const asking = ask([{ name: 'a' }, held('b'), { name: 'c' }]);
    await until(() => starts().includes('b'));
    await first.kill();
    release();
    worker(SHORT_LEASE);
    expect(await asking).toEqual([done('a'), done('b'), done('c')]);
    expect(starts()).toEqual([...'abbc']);
  });

  test('takes back at once the jobs of a worker that is stopped, however often', async (context) => {
    const { worker, ask, starts, release } = await startFarm(context);
    const asking = ask([held('a')]);
    for (const count of [1, 2, 3]) {
      const stopped = worker();
      await until(() => starts().length === count);
      expect(await stopped.kill('SIGINT')).toEqual([0, null]);
    }
    release();
    worker();
    expect(await asking).toEqual([done('a')]);
  });

  test.for([true, false])('loses nothing when the server restarts (persistence: %s)', async (persists, context) => {
    const { worker, ask, starts, release, valkey, notes, answers } = await startFarm(context, { persists });
    worker();
    const asking = ask([{ name: 'a' }, held('b'), { name: 'c', until: 'later' }, { name: 'd' }]);
    await until(() => starts().includes('b') && answers.length === 1);
    await valkey.kill();
    // This job ends while the server is away.
    release();
    await until(() => notes.length > 0);
    await valkey.start();
    await until(() => starts().includes('c'));
    // This worker needs the data from the server.
    worker();
    await until(() => starts().includes('d'));
    release('later');
    expect(await asking).toEqual([...'abcd'].map((name) => done(name)));
    expect(starts()).toEqual([...'abcd']);
    expect(notes).toEqual([expect.stringContaining('Lost'), expect.stringContaining('is back')]);
  });

  test('lets a worker and a run stop quietly while the server is away', async (context) => {
    const { worker, ask, starts, valkey } = await startFarm(context);
    const stranded = worker({ threads: 2 });
    const stop = new AbortController();
    const asking = ask([held('a')], { signal: stop.signal });
    await until(() => starts().length > 0);
    await valkey.kill();
    await until(() => stranded.output.includes('Lost'));
    stop.abort(new Error('Stopped.'));
    await expect(asking).rejects.toThrow('Stopped.');
    expect(await stranded.kill('SIGINT')).toEqual([0, null]);
    expect(stranded.output).not.toContain('Error');
  });

  test('does not take a long job for a stalled one', async (context) => {
    const { worker, ask, starts, release } = await startFarm(context);
    worker(SHORT_LEASE);
    worker(SHORT_LEASE);
    const asking = ask([held('a')]);
    await until(() => starts().length > 0);
    await delay(2.5 * SHORT_LEASE.leaseMs);
    release();
    expect(await asking).toEqual([done('a')]);
    expect(starts()).toEqual(['a']);
  });

  test('gives up on a job that kills its workers, but not on the job beside it', async (context) => {
    const { worker, ask, starts, release } = await startFarm(context);
    const asking = ask([{ name: 'poison', ends: 'process', until: 'both' }, held('bystander')]);
    const settings = { ...SHORT_LEASE, threads: 2 };
    const first = worker(settings);
    await until(() => starts().length === 2);
    release('both');
    await first.closed;
    await worker(settings).closed;
    release();
    await worker(settings).closed;
    worker(settings);
    const [poison, bystander] = await asking;
    expect(poison.outcome.message).toContain('started 3 times');
    expect(bystander).toEqual(done('bystander'));
    expect(starts().filter((name) => name === 'poison')).toHaveLength(3);
  });

  test("gives a job's own error at once, a dead thread's after three tries, and tries anew in the next run", async (context) => {
    const { worker, ask, starts } = await startFarm(context);
    worker();
    const bad = { name: 'a', ends: 'badly' };
    const [thrown, died] = await ask([bad, { name: 'b', ends: 'thread' }]);
    expect(thrown.outcome).toEqual(new InputError('A bad setting.'));
    expect(died.outcome.message).toContain('started 3 times');
    await ask([bad]);
    expect(starts()).toEqual([...'aabbb']);
  });

  test('has a worker refuse a job that fails its check, or whose kind it does not know', async (context) => {
    const { worker, ask, starts } = await startFarm(context);
    worker();
    const [withCode] = await ask([{ name: 'a', module: 'file:///model.js' }]);
    const [unknown] = await ask([{ name: 'b' }], { kind: { name: 'constructor' } });
    expect([withCode.outcome.message, unknown.outcome.message]).toEqual([
      'No code.',
      expect.stringContaining('no kind'),
    ]);
    expect(starts()).toEqual([]);
  });

  test('keeps jobs from a worker of another version, for one that matches', async (context) => {
    const { worker, ask, starts, seen } = await startFarm(context);
    const other = worker({ version: 'theirs' });
    const asking = ask([{ name: 'a' }]);
    await until(() => other.output.includes('Refusing the jobs of version ours') && seen.at(-1)?.join() === 'theirs');
    expect(starts()).toEqual([]);
    worker();
    expect(await asking).toEqual([done('a')]);
  });

  test('withdraws the waiting jobs of a stopped run, and keeps those that finish after it', async (context) => {
    const { worker, ask, starts, release, valkey } = await startFarm(context);
    worker();
    const stop = new AbortController();
    const jobs = [held('a'), { name: 'b' }];
    const asking = ask(jobs, { signal: stop.signal });
    await until(() => starts().length > 0);
    stop.abort(new Error('Stopped.'));
    await expect(asking).rejects.toThrow('Stopped.');
    release();
    await until(async () => (await valkey.redis.keys('radiograd:outcome:*')).length > 0);
    await delay(200);
    expect(starts()).toEqual(['a']);
    expect(await ask(jobs)).toEqual([done('a', true), done('b')]);
    expect(starts()).toEqual([...'ab']);
    expect(await ask([jobs[0]], { resumes: false })).toEqual([done('a')]);
  });

  test('serves two runs that want the same job, and one goes on when the other stops', async (context) => {
    const { worker, ask, starts, seen } = await startFarm(context);
    const stop = new AbortController();
    const stopped = ask([{ name: 'a' }], { signal: stop.signal });
    const others = [ask([{ name: 'a' }, { name: 'b' }]), ask([{ name: 'b' }])];
    await until(() => seen.length >= 3);
    stop.abort(new Error('Stopped.'));
    await expect(stopped).rejects.toThrow('Stopped.');
    worker();
    const names = (await Promise.all(others)).map((answers) => answers.map(({ outcome }) => outcome.name));
    expect(names).toEqual([['a', 'b'], ['b']]);
    expect(starts()).toEqual([...'ab']);
  });

  test('holds back the jobs of a large run until there is room for them', async (context) => {
    const { worker, ask, starts, seen, valkey } = await startFarm(context);
    const names = [...'abcde'];
    const jobs = names.map((name) => ({ name }));
    const asking = ask(jobs, { mostQueued: 2 });
    await until(() => seen.length >= 2);
    expect(await valkey.redis.llen('radiograd:ours:wait')).toBe(2);
    worker();
    expect(await asking).toEqual(names.map((name) => done(name)));
    expect(starts()).toEqual(names);
  });

  test('leaves nothing for ever that grows with use, not even the jobs of a version that is gone', async (context) => {
    const { worker, ask, valkey } = await startFarm(context);
    const { redis } = valkey;
    await redis.zadd('radiograd:versions', 0, 'gone');
    await redis.lpush('radiograd:gone:wait', 'job');
    await redis.hset('radiograd:gone:job', 'data', '{}');
    worker();
    await ask([{ name: 'a' }, { name: 'b', ends: 'badly' }]);
    async function lasting() {
      const keys = await redis.keys('*');
      const lives = await Promise.all(keys.map((key) => redis.pttl(key)));
      return keys.filter(
        (key, at) => lives[at] === -1 && !/:(versions|ours:(meta|events|id|marker|stalled))$/.test(key),
      );
    }
    await context.expect.poll(lasting, { timeout: 10_000 }).toEqual([]);
  });

  test('says so when the server has no room for the data', async (context) => {
    const { ask, valkey } = await startFarm(context);
    await valkey.redis.config('SET', 'maxmemory', '6mb');
    await expect(ask([{ name: 'a' }], { data: new Float64Array(2e6) })).rejects.toThrow(/out of memory/);
  });

  test('carries arrays in chunks, and throws away a parcel that has been damaged', async (context) => {
    const { redis } = await startValkey(context);
    const large = Float64Array.from({ length: 1_200_000 }, (_, at) => at / 3);
    const value = { first: Uint8Array.of(1, 2, 3), large: large.subarray(5), none: new Int32Array(), text: ['é'] };
    const parcel = await pack(value);
    await sendParcel(redis, 'parcel', parcel, 60_000);
    expect(await redis.hstrlen('parcel', '0')).toBe(2 ** 22);
    const copy = await fetchParcel(redis, 'parcel', { inSharedMemory: true });
    expect({ ...copy, large: 0 }).toEqual({ ...value, large: 0 });
    expect(copy.large.length === value.large.length && copy.large.every((x, at) => x === value.large[at])).toBe(true);

    for (const damage of [
      ['hset', '1', 'x'],
      ['hdel', '2'],
      ['hset', 'outline', '['],
      ['hset', 'hash', '0'],
    ]) {
      await sendParcel(redis, 'parcel', parcel, 60_000);
      await redis.call(damage[0], 'parcel', ...damage.slice(1));
      expect([await fetchParcel(redis, 'parcel'), await redis.exists('parcel')]).toEqual([undefined, 0]);
    }
    await sendParcel(redis, 'parcel', await pack('other'), 60_000);
    expect(await fetchParcel(redis, 'parcel', { hash: parcel.hash })).toBeUndefined();
  });
});
