import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { randomStream } from '@radiograd/core';
import * as T from '@radiograd/tensor';
import { expect, test, vi } from 'vitest';
import { assemble, call, defineFunction, i32, leaseMemory, wasmBackend } from '../src/index.ts';
import { createTeam } from '../src/threads/team.ts';
import { takePart, WORKER_SOURCE } from '../src/threads/work.ts';

const random = randomStream(2);
const noise = (shape) => T.generate(shape, () => random.normal() / 8);

test.each([[[]], [['widen', 'relaxed']]])('any number of threads gives the same bits, without %j', async (without) => {
  const data = { x: noise([1030, 129]), y: noise([1030, 3]), rows: T.generate([1030], () => random.integer(1030)) };
  const state = {
    weights: [
      [129, 70],
      [70, 33],
      [33, 3],
    ].map(noise),
    count: T.tensor(0),
  };
  const loss = ([a, b, c], { x, y, rows }, count) => {
    const h = T.relu(x.gather(rows).matmul(a)).mul(T.uniform([1030, 70], count));
    return T.softmax(h.sub(h.mean(0)).matmul(b))
      .gather(rows)
      .matmul(c)
      .sub(y)
      .square()
      .mean();
  };
  const step = ({ weights, count }, given) => ({
    weights: T.grad(loss)(weights, given, count).map((gradient, index) => weights[index].sub(gradient)),
    count: count.add(1),
  });
  const results = [];
  for (const threads of [1, 2, 3, 7]) {
    const loop = await T.jitLoop(step, { state, data }, wasmBackend({ threads, without }));
    for (const steps of [1, 30, 2, 30]) await loop.run(steps);
    results.push(Buffer.concat((await loop.read('weights')).map(({ values }) => Buffer.from(values.buffer))));
  }
  expect(results.map((bytes) => bytes.equals(results[0]))).toEqual([true, true, true, true]);
  expect(results[0].readFloatLE(0)).not.toBe(state.weights[0].values[0]);
});

/** Each task of a phase adds one to a word of its own, and copies a word that the phase before wrote. */
function countingJob(tasks, badAddress = 0) {
  const count = defineFunction('count', ['i32', 'i32', 'i32', 'i32', 'i32'], ([own, other, copy]) => [
    i32.store(own.get, i32.add(i32.load(own.get), i32.const(1))),
    i32.store(copy.get, i32.add(i32.load(copy.get), i32.load(other.get))),
  ]);
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  const word = (phase, task) => 4 * (phase * tasks + (task % tasks));
  const phases = [0, 1].map((phase) =>
    Array.from({ length: tasks }, (_, task) => ({
      names: ['count'],
      arguments: [word(phase, task) + badAddress, word(1 - phase, task + 1), word(2 + phase, task), 0],
    })),
  );
  const module = new WebAssembly.Module(assemble([count], { shared: true }));
  return {
    job: { module, memory, phases, scratch: new Array(8).fill(0) },
    words: new Int32Array(memory.buffer, 0, 4 * tasks),
  };
}

test('every task runs once a step, after the phase before it, with more jobs than workers keep', async () => {
  const team = createTeam(5);
  const jobs = Array.from({ length: 12 }, (_, index) => countingJob(index + 1));
  for (let round = 0; round < 2; round++) await Promise.all(jobs.map(({ job }) => team.run(job, 1000)));
  for (const { words } of jobs) {
    const expected = [2000, 2000, (1999 * 2000) / 2, (2000 * 2001) / 2];
    expect([...words]).toEqual(expected.flatMap((value) => new Array(words.length / 4).fill(value)));
  }
});

test('a thread that keeps waiting in vain naps longer, up to a limit', () => {
  // Every task is already taken, and one ends during each nap.
  const counters = new Int32Array(new SharedArrayBuffer(1024)).fill(1000, 1);
  const wait = vi.spyOn(Atomics, 'wait').mockImplementation(() => counters[0]++);
  takePart([[() => {}]], { firstTicket: 0, steps: 8, thread: 1, threads: 2, counters });
  const naps = wait.mock.calls.map((call) => call[3]);
  wait.mockRestore();
  expect(naps.map((nap) => nap / naps[0])).toEqual([1, 1, 1, 4, 8, 16, 16]);
});

test('a worker that traps gives an error, and the team works again afterwards', async () => {
  const team = createTeam(2);
  await expect(team.run(countingJob(4, 1e6).job, 10)).rejects.toThrow(/worker thread died.*out of bounds/);
  const { job, words } = countingJob(4);
  await team.run(job, 10);
  expect(words[0]).toBe(10);
});

test('a worker that exits while others go on gives an error, not a hang', async () => {
  const secondExits = `(port) => { port.listen((m) => m.run?.thread === 1 && process.exit(9)); (${WORKER_SOURCE})(port); }`;
  await expect(createTeam(2, secondExits).run(countingJob(4).job, 1e8)).rejects.toThrow(/worker thread died.*status 9/);
});

test('released memory is handed out again, and a released program refuses to run', async () => {
  const lease = leaseMemory(5e6, true);
  lease.release();
  expect(leaseMemory(6e6, true).memory).toBe(lease.memory);
  const loop = await T.jitLoop((state) => state, { state: { x: T.tensor(1) }, data: {} }, wasmBackend());
  loop.release();
  await expect(loop.run(1)).rejects.toThrow(/released/);
});

test('an unwanted memory is let go, even while others are in steady use', () => {
  vi.useFakeTimers();
  const large = leaseMemory(1e8, true);
  large.release();
  for (let second = 0; second < 3; second++) {
    leaseMemory(1, true).release();
    vi.advanceTimersByTime(1000);
  }
  vi.useRealTimers();
  expect(leaseMemory(1e8, true).memory === large.memory).toBe(false);
});

test("another thread's WebAssembly is unharmed by the flags that compiling sets", async () => {
  const store = defineFunction('store', [], () => i32.store(i32.const(0), i32.const(1)));
  const caller = defineFunction('caller', [], () => call(0));
  const bystander = `
    const { parentPort, workerData: { bytes, stop } } = require('node:worker_threads');
    const env = { memory: new WebAssembly.Memory({ initial: 1, maximum: 1 }) };
    const module = new WebAssembly.Module(bytes);
    parentPort.postMessage('ready');
    while (!Atomics.load(stop, 0)) new WebAssembly.Instance(module, { env }).exports.caller();`;
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { bytes: assemble([store, caller], { shared: false }), stop };
  const worker = new Worker(bystander, { eval: true, execArgv: [], workerData });
  await once(worker, 'message');
  const exited = once(worker, 'exit');
  for (let rows = 1; rows <= 40; rows++)
    await T.jit((x) => T.tanh(x).sum(0), wasmBackend({ threads: 1 }))(T.ones([rows, 20]));
  Atomics.store(stop, 0, 1);
  expect(await exited).toEqual([0]);
});
