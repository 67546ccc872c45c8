import { randomStream } from '@radiograd/core';
import { expect, test } from 'vitest';
import * as T from '../src/index.ts';
import { scalarRules } from '../src/primitives/map.ts';
import { nodesOf } from '../src/program.ts';

const { relu, sigmoid, tanh, softplus, silu, softmax, logSoftmax } = T;
const random = randomStream(1);
const noise = (shape) => T.generate(shape, () => random.normal());
const positive = (x) => x.square().add(0.5);
const indices = T.tensor([2, 0, 2, 1]);

// biome-ignore format: one case to a line
const CASES = [
  ...['add', 'sub', 'mul', 'maximum', 'minimum', 'less', 'equal'].map((name) => [name, (a, b) => a[name](b), [2, 1, 3], [4, 1]]),
  ...['neg', 'square', 'abs', 'exp', 'sin', 'cos', 'floor', 'sign'].map((name) => [name, (x) => x[name](), [2, 3]]),
  ...['sqrt', 'log', 'reciprocal'].map((name) => [name, (x) => positive(x)[name](), [2, 3]]),
  ...Object.entries({ relu, sigmoid, tanh, softplus, silu, softmax, logSoftmax }).map((entry) => [...entry, [2, 3]]),
  ...['sum', 'mean', 'max', 'min'].flatMap((name) => [undefined, 1, [0, 2]].map((axes) => [`${name} along ${axes}`, (x) => x[name](axes), [2, 3, 4]])),
  ['div', (a, b) => a.div(positive(b)), [2, 3], [3]],
  ['where', (c, a, b) => c.greater(0).where(a, b), [4, 3], [3], [4, 1]],
  ['log1p', (x) => T.log1p(positive(x)), [3]],
  ['pow', (x) => T.pow(x, 5).add(T.pow(positive(x), -1.5)), [3]],
  ['clip', (x) => T.clip(x, -0.5, 0.5), [8]],
  ['matmul', (a, b) => a.matmul(b), [3, 4], [4, 2]],
  ['matmul of a batch by a matrix', (a, b) => a.matmul(b), [2, 3, 4], [4, 2]],
  ['matmul of batches', (a, b) => a.matmul(b), [2, 1, 3, 4], [3, 4, 2]],
  ['matmul of vectors', (a, b, c) => a.matmul(b).matmul(c), [3], [3, 2], [2]],
  ['reshape', (x) => x.reshape([3, 2]), [2, 3]],
  ['broadcastTo', (x) => x.broadcastTo([2, 3, 4]), [3, 1]],
  ['transpose', (x) => x.transpose([1, 2, 0]), [2, 3, 4]],
  ['slice', (x) => x.slice(1, 1, 3).slice(0, 0, 1).slice(2, 1), [2, 4, 3]],
  ['concat', (a, b) => T.concat([a, b, a], 1), [2, 3], [2, 1]],
  ['stack', (a, b) => T.stack([a, b], 1), [2, 3], [2, 3]],
  ['gather', (x) => x.gather(indices, 1), [2, 3, 2]],
  ['scatterAdd', (x) => x.scatterAdd(indices, 3), [4, 2]],
  ['uniform', (x) => x.mul(T.uniform(x.shape, 1)), [5]],
];

test.each(CASES.map(([name, fn, ...shapes]) => ({ name, fn, shapes })))(
  'the first and second derivatives of $name match finite differences',
  ({ fn, shapes }) => {
    const inputs = shapes.map(noise);
    expect(T.checkGradient(fn, inputs)).toBeLessThan(1e-6);
    const gradients = T.grad((xs) =>
      fn(...xs)
        .sin()
        .sum(),
    );
    const flat = (...xs) => T.concat(gradients(xs).map((gradient) => gradient.reshape([-1])));
    expect(T.checkGradient(flat, inputs)).toBeLessThan(1e-5);
  },
);

test('the cases above use every scalar operation', () => {
  const used = CASES.flatMap(([, fn, ...shapes]) => nodesOf(T.trace((xs) => fn(...xs), shapes.map(noise)).program));
  const names = new Set(used.map(({ op }) => op.name));
  expect(Object.keys(scalarRules).filter((name) => !names.has(name))).toEqual(['copy']);
});

test('a tree of inputs gets a tree of gradients, with zeros for what is unused', () => {
  const loss = ({ w, rest: [b] }, x) => w.mul(x).add(b).sum();
  const inputs = { w: T.tensor([1, 2]), rest: [T.tensor(3), T.tensor([[4]])] };
  const { value, gradient } = T.valueAndGrad(loss)(inputs, T.tensor([5, 6]));
  expect(value.item()).toBe(23);
  expect([gradient.w, ...gradient.rest].map((x) => x.toArray())).toEqual([[5, 6], 2, [[0]]]);
});

test('nested gradients keep their variables apart', () => {
  // d/dx [x * d/dy (x + y) at y = x] is 1. Mixing up x and y gives 2.
  expect(T.grad((x) => x.mul(T.grad((y) => x.add(y))(x)))(T.tensor(1)).item()).toBe(1);
});

test('stopGradient makes a constant', () => {
  expect(T.grad((x) => x.mul(T.stopGradient(x)))(T.tensor(3)).item()).toBe(3);
});

test('gradients stay finite where the naive formulas overflow', () => {
  const far = T.tensor([-200, 200]);
  for (const fn of [T.sigmoid, T.tanh, T.softplus, T.silu]) {
    expect([...T.grad((x) => fn(x).sum())(far).values].every(Number.isFinite)).toBe(true);
  }
});

test('a long chain does not overflow the stack', async () => {
  const chain = (x) => Array.from({ length: 20_000 }).reduce((y) => y.add(x), x);
  expect((await T.jit(T.grad(chain), T.jsBackend())(T.tensor(1))).item()).toBe(20_001);
});

test("a user's op is checked, and a wrong gradient is caught", () => {
  const hypot = (factor) =>
    T.defineOp({
      name: 'hypot',
      forward: (a, b) => a.square().add(b.square()).sqrt(),
      gradient: (upstream, a, b, out) => [upstream.mul(a).div(out), upstream.mul(b).div(out).mul(factor)],
    });
  const inputs = [noise([2, 3]), noise([3])];
  expect(T.checkGradient(hypot(1), inputs)).toBeLessThan(1e-7);
  expect(() => T.checkGradient(hypot(1.01), inputs)).toThrow(/element \d of input 1/);
});

test('an op can be handed to Array.map', () => {
  expect(T.grad((xs) => T.stack(xs.map(T.relu)).sum())([T.tensor(2)])[0].item()).toBe(1);
});

test('mistakes in differentiating are named', () => {
  expect(() => T.grad((x) => x)(noise([2]))).toThrow(/must return one number.*\[2\]/);
  expect(() => T.grad((x) => x)(3)).toThrow(/Expected a tensor/);
  const misshapen = T.defineOp({ name: 'odd', forward: (x) => x.sum(), gradient: () => T.zeros([5]) });
  expect(() => T.grad(misshapen)(noise([2]))).toThrow(/gradient of odd: shapes \[5\] and \[2\]/);
});

test('a fractional power has its gradient at 0', () => {
  const slopes = (exponent) => T.grad((x) => T.pow(x, exponent).sum())(T.tensor([0, 1])).toArray();
  expect([slopes(1.5), slopes(0.5)]).toEqual([
    [0, 1.5],
    [Infinity, 0.5],
  ]);
});

test("a user's op may close over a constant, but not over something whose gradient it would lose", () => {
  const scale = (by) => T.defineOp({ name: 'scale', forward: (x) => x.mul(by), gradient: (up) => up.mul(by) });
  expect(T.grad(scale(T.tensor(3)))(T.tensor(2)).item()).toBe(3);
  expect(() => T.grad((by) => scale(by)(T.tensor(2)))(T.tensor(3))).toThrow(/^scale uses a tensor.*not its input/);
});
