import { expect, test } from 'vitest';
import * as T from '../src/index.ts';

const backend = T.jsBackend();

test('a function is traced once for each set of shapes, and the cache is bounded', async () => {
  const traced = [];
  const double = T.jit(({ x }) => traced.push(x.size) && [x.mul(2)], backend);
  const callWith = async (length) => (await double({ x: T.ones([length]) }))[0].toArray();
  expect([await callWith(1), await callWith(2), await callWith(1)]).toEqual([[2], [2, 2], [2]]);
  expect(traced).toEqual([1, 2]);
  for (let length = 3; length < 20; length++) await callWith(length);
  await callWith(1);
  expect(traced.at(-1)).toBe(1);
});

test('calls that overlap each get their own result, even after one fails', async () => {
  const pick = T.jit((x, index) => x.gather(index), backend);
  const calls = [0, 7, 1].map((index) => pick(T.tensor([5, 6]), T.tensor(index)));
  const outcomes = await Promise.allSettled(calls);
  expect(outcomes.map(({ value }) => value?.item())).toEqual([5, undefined, 6]);
});

test('reading or keeping a traced tensor is explained', async () => {
  await expect(T.jit((x) => (x.item() > 0 ? x : x.neg()), backend)(T.tensor(1))).rejects.toThrow(/no numbers to read/);
  const kept = [];
  await T.jit((x) => kept.push(x) && x, backend)(T.tensor(1));
  await expect(T.jit((x) => x.add(kept[0]), backend)(T.tensor(1))).rejects.toThrow(/another trace/);
  expect(T.tensor(1).add(1).item()).toBe(2);
});

test('a loop carries its state, and parts can be read and replaced', async () => {
  const step = ({ a, b }, { gain }) => ({ a: b, b: a.add(b).mul(gain) });
  const loop = await T.jitLoop(
    step,
    { state: { a: T.tensor(0), b: T.tensor(1) }, data: { gain: T.tensor(1) } },
    backend,
  );
  await loop.run(10);
  expect((await loop.read('a')).item()).toBe(55);
  await loop.write({ a: T.tensor(1), gain: T.tensor(2) });
  await loop.run(1);
  expect((await loop.read('b')).item()).toBe(180);
  await expect(loop.write({ a: T.zeros([2]) })).rejects.toThrow(/\[\] and \[2\].*a must keep its shape/);
});

test('a loop refuses a bad request, and stays as it was', async () => {
  const initial = { state: { x: T.tensor(0) }, data: { by: T.tensor(1) } };
  const loop = await T.jitLoop(({ x }, { by }) => ({ x: x.add(by) }), initial, backend);
  for (const steps of [1.5, -1, undefined, Infinity]) await expect(loop.run(steps)).rejects.toThrow(/whole number/);
  await expect(loop.read('by')).rejects.toThrow(/no "by" in the state/);
  await expect(loop.write({ x: T.tensor(5), by: T.ones([2]) })).rejects.toThrow(/keep its shape/);
  expect((await loop.read('x')).item()).toBe(0);
});

test('a call takes its arguments as they are when it is made', async () => {
  const double = T.jit(({ x }) => x.mul(2), backend);
  const given = {};
  const calls = [1, 2].map((value) => double(Object.assign(given, { x: T.tensor(value) })));
  expect((await Promise.all(calls)).map((y) => y.item())).toEqual([2, 4]);
});

test('a function works again after its compiled program has broken', async () => {
  const broken = [{ write() {}, run: () => Promise.reject(new Error('died')), release() {} }];
  const negate = T.jit((x) => x.neg(), { ...backend, compile: (program) => broken.pop() ?? backend.compile(program) });
  await expect(negate(T.tensor(1))).rejects.toThrow('died');
  expect((await negate(T.tensor(1))).item()).toBe(-1);
});

test('a step that changes the shape of its state is refused', async () => {
  const growing = T.jitLoop(({ x }) => ({ x: x.concat([x]) }), { state: { x: T.ones([1]) }, data: {} }, backend);
  await expect(growing).rejects.toThrow(/state\.x must keep its shape/);
});

test('a stored function runs on any number of rows, after a trip through JSON', () => {
  const weights = T.generate([2, 3], (place) => place - 2);
  const fn = (x) => {
    const slots = T.tanh(x.reshape([-1, 2]).matmul(weights)).reshape([x.shape[0], 2, 3]);
    return T.concat([slots.sum(1).maximum(-Infinity), T.ones([x.shape[0], 1])], 1);
  };
  const { graph, arrays } = T.storeFunction(fn, [4], { weights });
  const restored = T.restoreFunction({ graph: JSON.parse(JSON.stringify(graph)), arrays });
  expect(arrays.weights).toEqual(weights.values);
  for (const rows of [1, 2, 7]) {
    const x = T.generate([rows, 4], Math.sin);
    expect(restored(x).toArray()).toEqual(fn(x).toArray());
  }
  expect(() => T.restoreFunction({ graph, arrays: {} })(T.ones([1, 4]))).toThrow(/damaged/);
  expect(() => T.restoreFunction({ graph: { ...graph, version: 2 }, arrays })).toThrow(/Upgrade/);
  expect(() => T.storeFunction((x) => x.sub(x.mean(0)), [4], {})).toThrow(/each row on its own/);
});
