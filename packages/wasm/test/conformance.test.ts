import { InputError, randomStream } from '@radiograd/core';
import * as T from '@radiograd/tensor';
import { describe, expect, test } from 'vitest';
import { wasmBackend } from '../src/index.ts';
import { largestError, randomProgram } from './random-programs.ts';

const oracle = T.jsBackend({ dtype: 'float64' });
const random = randomStream(1);
const noise = (shape) => T.generate(shape, () => random.normal());

async function once(fn, backend, ...inputs) {
  const compiled = T.jit(fn, backend);
  return compiled(...inputs).finally(compiled.release);
}

const VARIANTS = [[], ['widen'], ['relaxed'], ['widen', 'relaxed', 'shared']];

describe.each(VARIANTS.map((without, index) => ({ without, index })))('without $without', ({ without, index }) => {
  const backend = wasmBackend({ threads: 2, without });
  const errorOf = async (fn, ...inputs) =>
    largestError(await once(fn, backend, ...inputs), await once(fn, oracle, ...inputs));

  test('random programs and their gradients match float64', async () => {
    for (let seed = 100 * index; seed < 100 * index + 100; seed++) {
      const { fn, inputs } = randomProgram(seed);
      expect(await errorOf(fn, inputs), `seed ${seed}`).toBeLessThan(2e-4);
    }
  });

  test('a layer and its gradients are right at ragged sizes', async () => {
    const loss = ([x, w, b]) => {
      const h = T.tanh(x.matmul(w).div(Math.sqrt(w.shape[0])).add(b));
      return h.sub(h.mean(0)).square().sum().add(h.sum(1).sin().sum());
    };
    const sizes = [1, 3, 129, 1030];
    for (const [rows, depth, columns] of sizes.flatMap((a) => sizes.flatMap((b) => sizes.map((c) => [a, b, c])))) {
      if (rows * depth * columns > 4e6) continue;
      const inputs = [[rows, depth], [depth, columns], [columns]].map(noise);
      expect(await errorOf(T.valueAndGrad(loss), inputs), `${rows} x ${depth} x ${columns}`).toBeLessThan(2e-4);
    }
  });

  test('joins and reshapes are right whether their blocks are small or large', async () => {
    for (const [rows, a, b] of [
      [300, 45, 65],
      [5, 1030, 129],
      [3, 1028, 512],
      [64, 16, 48],
    ]) {
      const fn = (x, y) => [T.concat([x, y, x], 1).reshape([-1, rows]), T.concat([x, x.sin()], 0).reshape([rows, -1])];
      expect(await errorOf(fn, noise([rows, a]), noise([rows, b]))).toBeLessThan(1e-6);
    }
  });

  test('long products and sums lose no terms', async () => {
    const dot = (a) => a.matmul(a);
    for (const length of [1001, 8176]) expect((await once(dot, backend, T.ones([length]))).item()).toBe(length);
    expect((await once((x) => x.mean(), backend, T.full([2_000_000], 0.1))).item()).toBeCloseTo(0.1, 4);
  });

  const SPECIAL = [
    0,
    -0,
    1,
    -1,
    Infinity,
    -Infinity,
    Number.NaN,
    1e-40,
    1e-38,
    3e38,
    -3e38,
    88.7,
    88.8,
    -87.5,
    -103,
    -200,
  ];

  test.each([
    ['exp', () => 170 * random.uniform() - 85, (exact) => exact],
    ['log', () => (random.integer(2) ? 10 ** (76 * random.uniform() - 38) : 0.5 + random.uniform()), (exact) => exact],
    ['sin', () => 2e4 * (random.uniform() - 0.5) ** 3, () => 1],
    ['cos', () => 2e4 * (random.uniform() - 0.5) ** 3, () => 1],
  ])('%s is within a few units of the last digit', async (name, draw, scaleOf) => {
    const x = T.generate([20_000], draw);
    const errors = (await once((v) => v[name](), backend, x)).values.map((found, place) => {
      const exact = Math[name](x.values[place]);
      return Math.abs((found - exact) / scaleOf(exact));
    });
    expect(Math.max(...errors)).toBeLessThan(4e-7);
  });

  test('infinities, NaN and the ends of the range behave as in JavaScript', async () => {
    const unary = (x) => [
      x.exp(),
      x.log(),
      x.sqrt(),
      x.abs(),
      x.floor(),
      T.relu(x),
      x.abs().less(200).where(x, Infinity).sin(),
    ];
    const binary = (a, b) => [
      a.maximum(b),
      a.less(b),
      a.equal(b),
      a.where(b, 0),
      a.where(0, b),
      a.where(b, 2),
      a.add(b).max(0),
    ];
    const fn = (x) => [...unary(x), ...binary(x.reshape([-1, 1]), x)];
    const [found, expected] = await Promise.all(
      [backend, T.jsBackend()].map((each) => once(fn, each, T.tensor(SPECIAL))),
    );
    const digits = (tensors) => tensors.map(({ values }) => [...values].map((value) => value.toPrecision(4)));
    expect(digits(found)).toEqual(digits(expected));
  });

  test('random numbers have the same bits', async () => {
    const fn = (seed) => [[], [5], [3, 129], [2, 3, 17]].map((shape) => T.uniform(shape, seed, 7));
    for (const seed of [0, 2 ** 24 - 1, -5, 1e20]) expect(await errorOf(fn, T.tensor(seed))).toBe(0);
  });

  test.each([
    ['swapped', ({ a, b }) => ({ a: b, b: a })],
    ['transposed onto itself', ({ a, b }) => ({ a: a.transpose(), b: b.add(a) })],
    [
      'multiplied by itself',
      ({ a, b }) => ({ a: T.tanh(a.matmul(b).div(9)), b: T.tanh(a.matmul(b.transpose()).div(9)) }),
    ],
    ['read after it is replaced', ({ a, b }) => ({ a: a.sin(), b: a.sin().mean(1).add(a).sub(b.mean(0)) })],
    ['left alone or made constant', ({ a }) => ({ a, b: T.ones(a.shape) })],
    ['given one value twice', ({ a, b }) => ({ a: a.sub(b), b: a.sub(b) })],
  ])('state is carried rightly when it is %s', async (_, step) => {
    const state = { a: noise([70, 70]), b: noise([70, 70]) };
    const [found, expected] = await Promise.all(
      [backend, oracle].map(async (each) => {
        const loop = await T.jitLoop(step, { state, data: {} }, each);
        await loop.run(3);
        return [await loop.read('a'), await loop.read('b')];
      }),
    );
    expect(largestError(found, expected)).toBeLessThan(1e-5);
  });
});

test.each([-1, 3, 0.5, Number.NaN, 1e12])(
  'index %d is refused, and the program still runs afterwards',
  async (index) => {
    for (const fn of [(x, at) => x.gather(at), (x, at) => x.slice(0, 0, 1).scatterAdd(at, 3)]) {
      const compiled = T.jit(fn, wasmBackend());
      await expect(compiled(T.ones([3, 2]), T.tensor([index]))).rejects.toThrow(InputError);
      expect((await compiled(T.ones([3, 2]), T.tensor([2]))).sum().item()).toBe(2);
    }
  },
);

test.each([
  ['one long chain', (x) => Array.from({ length: 300 }).reduce((y) => y.add(y.sin().mul(0.01)), x)],
  ['many short ones', (x) => Array.from({ length: 600 }, (_, k) => x.add(k / 600).sin()).reduce((a, b) => a.add(b))],
])('elementwise work too long for one function compiles: %s', async (_, fn) => {
  const both = (x) => [fn(x), T.grad((y) => fn(y).sum())(x)];
  const x = noise([3, 17]);
  expect(largestError(await once(both, wasmBackend(), x), await once(both, oracle, x))).toBeLessThan(2e-4);
});

test('a program too large for WebAssembly is refused before any memory is taken', async () => {
  const outer = T.jit((x) => x.reshape([-1, 1]).mul(x), wasmBackend());
  await expect(outer(T.ones([40_000]))).rejects.toThrow(/needs 6.0 GB/);
});
