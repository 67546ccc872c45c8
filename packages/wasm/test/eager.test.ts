import { randomStream } from '@radiograd/core';
import * as T from '@radiograd/tensor';
import { apply } from '@radiograd/tensor/internals';
import { expect, test } from 'vitest';
import { speedUpEagerOps } from '../src/index.ts';

speedUpEagerOps();

const random = randomStream(3);
const ODD_VALUES = [0, -0, 1, Number.NaN, Infinity, -Infinity, 1e-40, 1e30];
const noise = (shape) => T.generate(shape, () => random.normal());
const withOddValues = (shape) => T.generate(shape, () => ODD_VALUES[random.integer(30)] ?? random.normal());

/** Float64 ops always run the plain loops. */
function expectAsInFloat64(fn, inputs, limit) {
  const found = fn(...inputs);
  const expected = fn(...inputs.map(({ values, shape }) => T.tensor(values, shape, 'float64')));
  expect(found.shape).toEqual(expected.shape);
  const isRight = (value, at) =>
    Object.is(Math.fround(value), found.values[at]) ||
    Math.abs(value - found.values[at]) <= limit * Math.max(1, Math.abs(value));
  expect(expected.values.findIndex((value, at) => !isRight(value, at))).toBe(-1);
}

test.each(Object.keys(T.scalarRules))('a large %s matches the plain loop, however it broadcasts', (name) => {
  const others = T.scalarRules[name].gradients.length - 1;
  for (const shape of [[131, 67], [67], [131, 1], []]) {
    const inputs = [withOddValues([131, 67]), ...Array.from({ length: others }, () => withOddValues(shape))];
    for (const order of [inputs, inputs.toReversed()]) {
      expectAsInFloat64((...given) => apply({ kind: 'map', name }, ...given), order, 3e-7);
    }
  }
});

test('large products match the plain loop at ragged sizes, and after one that left NaN in memory', () => {
  T.full([200, 200], Number.NaN).matmul(T.ones([200, 200]));
  const sizes = [1, 3, 17, 150];
  for (const [rows, columns] of sizes.flatMap((a) => sizes.map((b) => [a, b]))) {
    const depth = Math.ceil(2 ** 14 / rows / columns);
    expectAsInFloat64((a, b) => a.matmul(b), [noise([rows, depth]), noise([depth, columns])], 1e-3);
  }
  expectAsInFloat64((a, b) => a.matmul(b), [noise([3, 30, 31]), noise([3, 31, 33])], 1e-5);
});

test('a very long product keeps its digits', () => {
  expect(
    T.full([3_000_000], 0.1)
      .matmul(T.ones([3_000_000]))
      .item(),
  ).toBeCloseTo(300_000, 1);
});
