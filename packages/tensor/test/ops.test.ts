import { InputError } from '@radiograd/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as T from '../src/index.ts';

const counting = (shape) => T.generate(shape, (place) => place + 1);

// biome-ignore format: one case to a line
test.each([
  ['broadcasting', () => T.tensor([[1], [2]]).add(T.tensor([10, 20, 30])), [[11, 21, 31], [12, 22, 32]]],
  ['a sum along an axis', () => counting([2, 3]).sum(0), [5, 7, 9]],
  ['a mean along the last axis, kept', () => counting([2, 3]).mean(-1, { keepAxes: true }), [[2], [5]]],
  ['a maximum along two axes', () => counting([2, 2, 2]).max([0, 2]), [6, 8]],
  ['a minimum of everything', () => counting([2, 3]).min(), 1],
  ['a matrix product', () => counting([2, 3]).matmul(counting([3, 2])), [[22, 28], [49, 64]]],
  ['a dot product', () => counting([3]).matmul(counting([3])), 14],
  ['a vector times a batch', () => counting([2]).matmul(counting([2, 2, 1])), [[5], [11]]],
  ['a reshape with -1', () => counting([2, 3]).reshape([-1, 2]), [[1, 2], [3, 4], [5, 6]]],
  ['a transpose', () => counting([2, 1, 3]).transpose([2, 0, 1]), [[[1], [4]], [[2], [5]], [[3], [6]]]],
  ['a slice from the end', () => counting([2, 3]).slice(1, -2), [[2, 3], [5, 6]]],
  ['concat', () => T.concat([counting([2, 1]), counting([2, 2])], 1), [[1, 1, 2], [2, 3, 4]]],
  ['stack', () => T.stack([counting([2]), T.zeros([2])], -1), [[1, 0], [2, 0]]],
  ['a gather of columns', () => counting([2, 3]).gather(T.tensor([2, 0, 2]), 1), [[3, 1, 3], [6, 4, 6]]],
  ['a gather by a matrix', () => counting([3]).gather(T.tensor([[2], [0]])), [[3], [1]]],
  ['scatterAdd', () => counting([3]).scatterAdd(T.tensor([1, 1, 3]), 4), [0, 3, 0, 3]],
  ['where', () => counting([3]).greater(1.5).where(7, counting([3])), [1, 7, 7]],
  ['a whole power of a negative', () => T.pow(T.tensor([-2, 0.5]), -3), [-0.125, 8]],
  ['clip', () => T.clip(T.tensor([-5, 0.5, 5]), -1, 1), [-1, 0.5, 1]],
  ['softmax of large numbers', () => T.softmax(T.tensor([1000, 1000])), [0.5, 0.5]],
])('%s', (_, compute, expected) => expect(compute().toArray()).toEqual(expected));

test('matmul agrees with three plain loops', () => {
  const length = fc.integer({ min: 1, max: 9 });
  const property = fc.property(length, length, length, length, (batch, rows, depth, columns) => {
    const [a, b] = [counting([batch, rows, depth]), counting([batch, depth, columns])];
    const right = b.toArray();
    const expected = a
      .toArray()
      .map((matrix, n) =>
        matrix.map((row) => right[n][0].map((_, j) => row.reduce((sum, x, k) => sum + x * right[n][k][j], 0))),
      );
    expect(a.matmul(b).toArray()).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe.each([
  ['float32', 2e-6],
  ['float64', 1e-12],
])('in %s', (dtype, tolerance) => {
  test.each([
    ['tanh', T.tanh, Math.tanh],
    ['sigmoid', T.sigmoid, (x) => 1 / (1 + Math.exp(-x))],
    ['softplus', T.softplus, (x) => Math.log1p(Math.exp(x))],
    ['log1p', T.log1p, Math.log1p],
  ])('%s keeps its digits from tiny to large arguments', (name, fn, exact) => {
    const points = [1e-20, 1e-6, 0.009, 0.011, 0.12, 0.13, 0.9, 30, 80].flatMap((x) =>
      name === 'log1p' ? [x] : [x, -x],
    );
    const x = T.tensor(points, undefined, dtype);
    for (const [place, found] of fn(x).values.entries()) {
      expect(Math.abs(found / exact(x.values[place]) - 1)).toBeLessThan(tolerance);
    }
  });
});

test.each([
  [() => T.zeros([2, 3]).add(T.zeros([4])), /^add: shapes \[2, 3\] and \[4\]/],
  [() => T.zeros([2, 3]).minimum(T.zeros([4])), /^minimum: shapes \[2, 3\] and \[4\]/],
  [() => T.zeros([2, 3]).greater(T.zeros([4])), /^greater: shapes \[2, 3\] and \[4\]/],
  [() => T.zeros([2, 3]).matmul(T.zeros([4, 5])), /^matmul: shapes \[2, 3\] and \[4, 5\]/],
  [() => T.zeros([2, 3, 4]).matmul(T.zeros([5, 4, 2])), /^matmul: shapes \[2, 3, 4\] and \[5, 4, 2\]/],
  [() => T.zeros([2, 3]).reshape([4, -1]), /^reshape: shapes \[2, 3\] and \[4, -1\]/],
  [() => T.zeros([2, 3]).broadcastTo([2, 4]), /^broadcastTo: shapes \[2, 3\] and \[2, 4\]/],
  [() => T.concat([T.zeros([2, 3]), T.zeros([2, 4])]), /^concat: shapes \[2, 3\] and \[2, 4\]/],
  [() => T.stack([T.zeros([2, 3]), T.zeros([2, 4])]), /^stack: shapes \[2, 3\] and \[2, 4\]/],
  [() => T.zeros([2, 3]).sum(2), /^sum: shape \[2, 3\] has no axis 2/],
  [() => T.zeros([2, 3]).slice(1, 2, 5), /^slice: 2 to 5/],
  [() => T.zeros([2, 3]).gather(T.tensor([2])), /^gather: index 2 /],
  [() => T.tensor([[1, 2], [3]]), /nested evenly/],
  [() => T.tensor(['1']), /nested evenly/],
  [() => T.tensor([]), /not a shape/],
  [() => T.tensor([1, 2, 3], [2, 2]), /3 numbers do not fill shape \[2, 2\]/],
  [() => T.tensor(1).add([1]), /tensor or a number/],
  [() => T.zeros(2, 3), /zeros.*list in square brackets/],
  [() => T.zeros([4]).reshape(2, 2), /^reshape: expected a list/],
  [() => T.zeros([2, 2]).transpose(1, 0), /^transpose: expected a list/],
  [() => T.concat(T.zeros([2]), T.zeros([2])), /^concat: expected a list/],
  [() => T.stack([T.zeros([1]), [1]]), /Expected a tensor, but found Array/],
  [() => T.zeros([2]).gather([0]), /Expected a tensor, but found Array/],
  [() => T.zeros([1]).matmul([[1]]), /Expected a tensor, but found Array/],
  [() => T.leavesOf({ w: new Map() }), /Expected a tensor at .w, but found Map/],
  [() => T.zeros([2, 2]).sum(0, 1), /^sum: give several axes as a list/],
  [() => T.zeros([2, 2]).sum({ keepAxes: true }), /^sum: an axis must be a number/],
  [() => T.relu(3), /^relu: each input must be a tensor/],
  [() => T.pow(T.ones([1]), T.ones([1])), /^pow: the exponent/],
  [() => T.tensor([1], [1], 'int32'), /not int32/],
  [() => T.uniform([2], 1.8e12), /whole numbers below 2\^24/],
  [() => T.uniform([2], 0.5), /whole numbers below 2\^24/],
])('a mistake is named: %s', (compute, message) => {
  expect(compute).toThrow(InputError);
  expect(compute).toThrow(message);
});

test('a tensor keeps its own copy of the data', () => {
  const data = Float32Array.of(1, 2);
  const x = T.tensor(data);
  data[0] = 9;
  expect(x.toArray()).toEqual([1, 2]);
});
